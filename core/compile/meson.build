sources = files(
  'behaviour.c',
  'brain.c',
  'compile.c',
  'pool.c',
  'poses.c',
  'tables.c',
  'wardrobe.c',
)
