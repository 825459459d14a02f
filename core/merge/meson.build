sources = files(
  'merge-cels.c',
  'merge-clips.c',
  'merge-frames.c',
  'merge-layers.c',
  'merge-lost.c',
  'merge-marks.c',
  'merge.c',
  'playable.c',
  'recut.c',
  'replace-cut.c',
  'resize.c',
)
