install_subdir('sdl2', install_dir: package_data / 'examples')
