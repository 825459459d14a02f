sources = files(
  'apng-decode.c',
  'atlas.c',
  'blend.c',
  'gif-decode.c',
  'image.c',
  'islands.c',
  'pack.c',
  'palette.c',
  'picture.c',
  'png.c',
  'sparse.c',
)
