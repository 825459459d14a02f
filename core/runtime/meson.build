# libpantin: the runtime and the world. It uses libc and libm only.
runtime_folders = import('fs').is_dir('../world/include') ? ['.', '../world'] : ['.']
runtime_sources = run_command(list_sources, meson.current_source_dir(), runtime_folders, '-name', '*.c', check: true).stdout().split()
runtime_headers = run_command(list_sources, meson.current_source_dir(), runtime_folders, '-path', '*/include/*.h', check: true).stdout().split()
runtime_include = []
foreach folder : runtime_folders
  runtime_include += include_directories(folder / 'include')
endforeach
maths_dep = cc.find_library('m', required: false)

runtime_static = static_library('pantin', runtime_sources,
  include_directories: runtime_include,
  dependencies: maths_dep,
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: not meson.is_subproject(),
)
runtime_dep = declare_dependency(link_with: runtime_static, include_directories: runtime_include, dependencies: maths_dep)
meson.override_dependency('pantin', runtime_dep)

if meson.is_subproject() or host_machine.cpu_family().startswith('wasm')
  subdir_done()
endif

# Windows needs the functions marked for export; elsewhere the static library's objects serve.
windows = host_machine.system() == 'windows'
version_script = '-Wl,--version-script=' + meson.current_source_dir() / 'libpantin.map'
runtime_shared = shared_library('pantin', windows ? runtime_sources : [],
  objects: windows ? [] : runtime_static.extract_all_objects(recursive: false),
  include_directories: runtime_include,
  dependencies: maths_dep,
  c_args: '-DPANTIN_BUILD_SHARED',
  link_args: windows or host_machine.system() == 'darwin' ? [] : version_script,
  link_depends: 'libpantin.map',
  version: meson.project_version(),
  install: true,
)
install_headers(runtime_headers, subdir: 'pantin')
import('pkgconfig').generate(runtime_shared, description: 'Plays the 2D game characters that the Pantin editor exports')
