sources = files(
  'atlas.c',
  'backdrop.c',
  'image.c',
  'pack.c',
  'pairing.c',
  'palette.c',
  'png.c',
  'soles.c',
  'track.c',
)
