subdir('desktop')
subdir('examples')
subdir('samples')
subdir('settings')
subdir('web')

install_data('pantin.schema.json', install_dir: package_data)
install_subdir('docs', install_dir: package_data)
