sources = files(
  'brain-graph.c',
  'graph-layout.c',
  'graph-route.c',
  'graph.c',
  'moves-graph.c',
)
