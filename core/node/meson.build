sources = files(
  'field.c',
  'file.c',
  'json-parse.c',
  'json-read.c',
  'json-schema.c',
  'json-write.c',
  'node.c',
)
