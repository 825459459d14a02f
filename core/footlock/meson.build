sources = files(
  'backdrop.c',
  'gait.c',
  'pairing.c',
  'slip.c',
  'soles.c',
  'track.c',
)
