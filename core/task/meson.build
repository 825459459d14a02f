sources = files(
  'parallel.c',
  'task.c',
)
