sources = files(
  'apply.c',
  'cels.c',
  'credits.c',
  'dress.c',
  'library.c',
  'listing.c',
  'naming.c',
  'parts.c',
  'recolours.c',
  'rules.c',
  'words.c',
)
