sources = files(
  'anchor-track.c',
  'box-fit.c',
  'drawn.c',
  'patch.c',
)
