# The editor reads its own compiled copy, which works under any prefix. The desktop's copy is for the gsettings tool.
schema = files(application_id + '.gschema.xml')
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  build_by_default: true,
  install: true,
  install_dir: package_data,
)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
