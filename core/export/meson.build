sources = files(
  'apng.c',
  'aseprite-json.c',
  'colour-tables.c',
  'contents.c',
  'count.c',
  'credits.c',
  'export.c',
  'gif.c',
  'godot-runtime.c',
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

# Godot's add-on. Its libraries go into games, so they take this build's optimisation and none of its sanitizers.
godot_folder = meson.project_source_root() / 'data/godot'
stage = find_program(godot_folder / 'stage')
godot_sources = []
foreach name : ['actor', 'character', 'class', 'doll', 'draw', 'events', 'main', 'methods', 'motion', 'riders', 'variant']
  godot_sources += godot_folder / 'source/godot-' + name + '.c'
endforeach
godot_inputs = [godot_sources, runtime_sources, runtime_headers, godot_folder / 'source/build']
foreach name : ['class', 'interface', 'pantin', 'variant']
  godot_inputs += godot_folder / 'source/godot-' + name + '.h'
endforeach
godot_compilers = {}
if build_machine.system() == 'linux'
  godot_compilers += {'linux.@0@.so'.format(build_machine.cpu_family().replace('aarch64', 'arm64')): 'cc'}
endif
mingw = find_program('x86_64-w64-mingw32-gcc', required: false, native: true)
if mingw.found()
  godot_compilers += {'windows.x86_64.dll': mingw.full_path()}
else
  warning('There is no MinGW, so Godot exports from this build will have no library for Windows.')
endif
godot_libraries = []
foreach system, compiler : godot_compilers
  godot_libraries += custom_target(output: 'libpantin.' + system, depend_files: godot_inputs,
    command: [stage, '--library', '@OUTPUT@', compiler, '-O' + get_option('optimization').replace('plain', '2')])
endforeach
sources += custom_target(output: 'godot-addon.c', command: [stage, '--resource', '@OUTPUT@', godot_libraries],
                         depend_files: [godot_inputs, godot_folder / 'pantin.gdextension'])

# Never built: it tells the linter how to read the add-on.
static_library('godot-addon', godot_sources, dependencies: runtime_dep, build_by_default: false)
