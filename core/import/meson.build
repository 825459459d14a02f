sources = files(
  'clip-table.c',
  'detect.c',
  'import.c',
  'plan-clips.c',
  'plan-facings.c',
  'plan-layers.c',
)
