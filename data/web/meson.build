# The npm package. core/export builds and installs its pantin.wasm.
if wasm.length() > 0
  install_data('../../LICENSE', 'package.json', 'actor.js', 'character.js', 'crowd.js', 'host.js', 'layout.js', 'native.js',
               'painter.js', 'pantin.js', 'phaser.js', 'pixi.js', 'view.js', 'world.js',
               install_dir: package_data / 'npm', install_tag: 'bindings')
  install_subdir('types', install_dir: package_data / 'npm', install_tag: 'bindings')
endif
