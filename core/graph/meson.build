sources = files(
  'brain-graph.c',
  'graph-layout.c',
  'graph.c',
  'moves-graph.c',
)
