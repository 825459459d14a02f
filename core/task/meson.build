sources = files(
  'task.c',
)
