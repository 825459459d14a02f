sources = files(
  'arcs.c',
  'conditions.c',
  'frame-data.c',
  'give-body.c',
  'input-edit.c',
  'jump.c',
)
