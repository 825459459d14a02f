sources = files(
  'atlas.c',
  'blend.c',
  'image.c',
  'islands.c',
  'pack.c',
  'palette.c',
  'png-chunk.c',
  'png.c',
)
