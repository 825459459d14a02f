sources = files(
  'character-cache.c',
  'character.c',
  'exported.c',
  'inputs.c',
  'wear.c',
)
