sources = files(
  'paint.c',
  'raster.c',
)
