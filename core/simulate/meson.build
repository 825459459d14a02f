sources = files(
  'route.c',
  'run.c',
  'scene-player.c',
  'scene-run.c',
  'scene-simulate.c',
  'script-command.c',
  'script-read.c',
  'script.c',
  'simulate.c',
  'trace.c',
)
