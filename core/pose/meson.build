sources = files(
  'joint-edit.c',
  'keys.c',
  'limb.c',
  'pose-copy.c',
)
