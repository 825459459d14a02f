sources = files(
  'behaviour.c',
  'brain.c',
  'compile.c',
  'memory.c',
  'pool.c',
  'poses.c',
  'tables.c',
  'wardrobe.c',
)
