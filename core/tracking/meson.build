sources = files(
  'anchor-track.c',
  'body-names.c',
  'box-fit.c',
  'drawn.c',
  'joint-guess.c',
  'patch.c',
)
