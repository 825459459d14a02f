# The samples are committed, so that a build need not draw them. `meson compile redraw-samples` does it afresh.
draw_samples = executable(
  'draw-samples',
  files(
    'generator/armed.c',
    'generator/bodies.c',
    'generator/coats.c',
    'generator/effects.c',
    'generator/fighter.c',
    'generator/footstep.c',
    'generator/hats.c',
    'generator/main.c',
    'generator/moves.c',
    'generator/paper.c',
    'generator/platformer.c',
    'generator/puppet.c',
    'generator/robot.c',
    'generator/sample.c',
    'generator/sheets.c',
    'generator/weapons.c',
  ),
  dependencies: [core_deps['footlock'], core_deps['pose']],
)
run_target('redraw-samples', command: [draw_samples, meson.current_source_dir()])

install_subdir('.', install_dir: package_data / 'samples', strip_directory: true,
               exclude_directories: 'generator', exclude_files: 'meson.build')
