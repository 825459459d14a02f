sources = files(
  'gait.c',
  'pairing.c',
  'slip.c',
  'soles.c',
  'track.c',
)
