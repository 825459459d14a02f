sources = files(
  'atlas.c',
  'image.c',
  'pack.c',
  'palette.c',
  'png.c',
  'soles.c',
  'track.c',
)
