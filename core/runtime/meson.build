# libpantin: the runtime and the world. It uses libc and libm only.
runtime_include = [include_directories('include'), world_include]
runtime_headers = world_headers + files(
  'include/pantin/actor.h',
  'include/pantin/base.h',
  'include/pantin/body.h',
  'include/pantin/character.h',
  'include/pantin/context.h',
  'include/pantin/doll.h',
  'include/pantin/hits.h',
  'include/pantin/input.h',
  'include/pantin/level.h',
  'include/pantin/pantin.h',
  'include/pantin/tween.h',
)
runtime_sources = world_sources + files(
  'actions.c',
  'activities.c',
  'actor.c',
  'base.c',
  'branches.c',
  'buttons.c',
  'commands.c',
  'conditions.c',
  'contacts.c',
  'draw-wide.c',
  'draw.c',
  'effects.c',
  'extras.c',
  'flight.c',
  'hits.c',
  'inspect.c',
  'level.c',
  'load.c',
  'marks.c',
  'maths.c',
  'motion.c',
  'palettes.c',
  'properties.c',
  'random.c',
  'report.c',
  'restore.c',
  'rules.c',
  'save.c',
  'saved-extras.c',
  'stick.c',
  'swing.c',
  'turning.c',
  'tween.c',
  'update.c',
  'verify-details.c',
  'verify.c',
  'wardrobe.c',
)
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
