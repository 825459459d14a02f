sources = files(
  'behaviour.c',
  'body.c',
  'brain.c',
  'compile.c',
  'pool.c',
  'poses.c',
  'rules.c',
  'tables.c',
  'wardrobe.c',
)
