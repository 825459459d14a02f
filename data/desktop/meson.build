datadir = get_option('datadir')

foreach suffix, entry : {'desktop': ['desktop', 'applications'], 'metainfo.xml': ['xml', 'metainfo']}
  name = application_id + '.' + suffix
  i18n.merge_file(input: name + '.in', output: name, type: entry[0], po_dir: meson.project_source_root() / 'po',
                  install: true, install_dir: datadir / entry[1])
endforeach

install_data(application_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('man/pantin.1', 'man/pantin-cli.1')
install_data('completion/pantin-cli.bash', rename: 'pantin-cli', install_dir: datadir / 'bash-completion/completions')
install_data('completion/pantin-cli.zsh', rename: '_pantin-cli', install_dir: datadir / 'zsh/site-functions')

# The desktop's caches, for an install that is not going into a package. A missing tool is no error.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
