sources = files(
  'atlas.c',
  'blend.c',
  'image.c',
  'pack.c',
  'palette.c',
  'png.c',
)
