sources = files(
  'contacts.c',
  'doubt.c',
  'gait.c',
  'pairing.c',
  'slip.c',
  'soles.c',
  'track.c',
)
