sources = files(
  'apng.c',
  'aseprite-json.c',
  'colour-tables.c',
  'contents.c',
  'count.c',
  'credits.c',
  'export.c',
  'gif.c',
  'godot.c',
  'header.c',
  'job.c',
  'json-body.c',
  'json-parts.c',
  'json-wardrobe.c',
  'json.c',
  'losses.c',
  'movies.c',
  'names.c',
  'outfits.c',
  'output-write.c',
  'output.c',
  'pchar.c',
  'record.c',
  'sheet.c',
  'sounds.c',
  'staging.c',
  'strips.c',
  'web.c',
)

# What exports include: Godot's scripts, and the web page with libpantin as WebAssembly.
web_folder = meson.project_source_root() / 'data/web'
build_wasm = find_program(web_folder / 'build-wasm')
wasm = []
if run_command(build_wasm, '--probe', check: false).returncode() == 0
  wasm_inputs = [web_folder / 'glue.c', runtime_sources, runtime_headers]
  wasm += custom_target(output: 'pantin.wasm', command: [build_wasm, '@OUTPUT@'], depend_files: wasm_inputs,
                        install: true, install_dir: package_data / 'npm', install_tag: 'bindings')
else
  warning('clang cannot build for wasm32-wasi, so this build will not export the web format.')
endif

# Never built: it tells the linter how to read glue.c.
static_library('web-glue', web_folder / 'glue.c', dependencies: runtime_dep, build_by_default: false)

sources += gnome.compile_resources('resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml',
                 configuration: {'WASM': wasm.length() > 0 ? '<file>pantin.wasm</file>' : ''}),
  source_dir: ['godot', '../../data/web'],
  dependencies: wasm,
  c_name: 'pn_export',
)
