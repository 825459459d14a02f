# One static library to a folder, each declaring only what it may use. tests/meson.build links each on its own, so a
# call in the wrong direction fails.
glib_dep = declare_dependency(
  include_directories: include_directories('..'),
  dependencies: [dependency('gio-2.0', version: '>= 2.74', include_type: 'system'), cc.find_library('m')],
  compile_args: [
    '-D_DEFAULT_SOURCE',
    '-fno-strict-aliasing', # PN_LIST reads one array through two pointer types
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
    '-DGETTEXT_PACKAGE="pantin"',
    '-DPANTIN_PROJECT_VERSION="@0@"'.format(meson.project_version()),
  ],
)
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
spng_dep = dependency('spng', include_type: 'system')
stb_dep = dependency('stb', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
zip_dep = dependency('libzip', include_type: 'system')
webp_dep = dependency('libwebpdemux', include_type: 'system')
gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
cgif_dep = dependency('cgif', include_type: 'system')

core_libraries = {}
core_deps = {}
foreach folder, uses : {
  'task': [[], []],
  'node': [[], [json_dep]],
  'document': [['node'], [runtime_dep]],
  'check': [['document'], []],
  'edit': [['document'], []],
  'pose': [['edit'], []],
  'compile': [['document'], []],
  'image': [[], [spng_dep, stb_dep, zlib_dep, gif_dep, webp_dep]],
  'render': [['image', 'task'], [runtime_dep, cairo_dep]],
  'art': [['check', 'image'], [zip_dep]],
  'tracking': [['art', 'pose', 'task'], []],
  'merge': [['art', 'edit'], []],
  'import': [['merge', 'tracking'], []],
  'library': [['import', 'task'], [csv_dep]],
  'character': [['compile', 'merge', 'render'], []],
  'footlock': [['character'], []],
  'export': [['character'], [cgif_dep, csv_dep]],
  'simulate': [['character', 'task'], []],
  'moves': [['export', 'simulate'], []],
  'gamepad': [[], [dependency('sdl2', version: '>= 2.0.14', include_type: 'system')]],
  'graph': [['document'], []],
  'workspace': [['export', 'footlock', 'graph', 'library', 'moves', 'pose', 'simulate', 'tracking'], []],
}
  deps = [glib_dep] + uses[1]
  foreach name : uses[0]
    deps += core_deps[name]
  endforeach
  subdir(folder)
  library = static_library('pantin-' + folder, sources, dependencies: deps, implicit_include_directories: false)
  core_libraries += {folder: library}
  core_deps += {folder: declare_dependency(link_with: library, dependencies: deps)}
endforeach
core_dep = core_deps['workspace']
