install_subdir('sdl2', install_dir: package_data / 'examples')
install_subdir('love', install_dir: package_data / 'examples')
install_data('love/pantin.lua', install_dir: get_option('datadir') / 'lua/5.1', install_tag: 'bindings')
install_subdir('godot', install_dir: package_data / 'examples')
