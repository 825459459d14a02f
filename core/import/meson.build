sources = files(
  'clip-table.c',
  'detect.c',
  'import.c',
  'plan-clips.c',
  'plan-cuts.c',
  'plan-doubts.c',
  'plan-facings.c',
  'plan-join.c',
  'plan-items.c',
  'plan-layers.c',
  'plan-names.c',
  'plan-things.c',
)
