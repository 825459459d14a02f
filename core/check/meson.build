sources = files(
  'brain-check.c',
  'check-body.c',
  'check-names.c',
  'check-wardrobe.c',
  'check-warnings.c',
  'check.c',
  'problem.c',
)
