sources = files(
  'clip-table.c',
  'detect.c',
  'import.c',
  'plan-clips.c',
  'plan-cuts.c',
  'plan-facings.c',
  'plan-items.c',
  'plan-layers.c',
)
