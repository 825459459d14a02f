sources = files(
  'paint.c',
  'raster.c',
  'smooth.c',
)
