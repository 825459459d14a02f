# tests/FOLDER/test-NAME.c is a GLib test program that links only what FOLDER may use.
# Python tests (test_NAME.py) need no entry: pytest finds them.
test_environment = {
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_SLICE': 'always-malloc',
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
}
support_dep = declare_dependency(
  link_with: static_library('test-support', 'support/support.c', dependencies: glib_dep),
  dependencies: glib_dep,
)
# The runtime's tests build their characters with the compiler.
test_deps = core_deps + {'runtime': core_dep, 'world': core_dep, 'compile': [core_deps['compile'], runtime_dep]}

foreach folder, suite : {
  'runtime': {
    'tests': ['activities', 'branches', 'context', 'crowds', 'doll', 'loading', 'motion', 'properties', 'saving', 'turning'],
    'helpers': ['puppet.c'],
  },
  'world': {
    'tests': ['brains', 'crowds', 'meeting', 'scene-editor', 'step'],
    'helpers': ['fixture.c'],
  },
  'document': {
    'tests': ['frames', 'frozen', 'json', 'moves', 'presets', 'references', 'resolve', 'rule-edits'],
    'helpers': ['written.c'],
  },
  'compile': {
    'tests': ['compile'],
  },
  'image': {
    'tests': ['pack', 'pixels'],
  },
  'render': {
    'tests': ['raster'],
  },
  'import': {
    'tests': ['merge', 'names', 'room'],
    'helpers': ['sprite-writer.c'],
  },
  'export': {
    'tests': ['exporting'],
  },
  'workspace': {
    'tests': ['camera', 'canvas-drags', 'clip-table', 'dressing', 'facings', 'figure-moves', 'footlock', 'graph',
              'history', 'layer-edits', 'live-link', 'markers', 'picture-choice', 'playtest', 'project-file',
              'project-places', 'random-edits', 'rehearsal', 'scene-placing', 'study'],
    'helpers': ['brawler.c', 'figure.c'],
  },
}
  deps = [test_deps[folder], support_dep]
  helpers = []
  foreach helper : suite.get('helpers', [])
    helpers += folder / helper
  endforeach
  linked = helpers.length() > 0 ? static_library('test-' + folder, helpers, dependencies: deps) : []
  foreach subject : suite['tests']
    name = folder + '-' + subject
    program = executable('test-' + name, folder / 'test-' + subject + '.c', link_with: linked, dependencies: deps)
    test(name, program, suite: folder, protocol: 'tap', env: test_environment, timeout: 600)
  endforeach
endforeach

foreach folder, library : core_libraries
  executable('links-alone-' + folder, 'support/empty.c', link_whole: library, dependencies: core_deps[folder])
endforeach

bench_library = static_library('bench', ['bench/apart.c', 'bench/hero.c', 'bench/measure.c'], dependencies: [core_dep, support_dep])
foreach name : ['compile', 'edit', 'export', 'import', 'runtime', 'stage', 'world']
  executable('bench-' + name, 'bench/bench-@0@.c'.format(name), link_with: bench_library,
             dependencies: [name == 'stage' ? ui_dep : core_dep, support_dep])
endforeach
# The editor's own code looks for its files beside the program.
configure_file(input: '../app/editor/uninstalled.ini.in', output: 'uninstalled.ini', configuration: uninstalled_folders)
executable('bench-window', 'bench/bench-window.c', 'bench/stalls.c', application_sources, link_with: bench_library,
           link_depends: compiled_schema, dependencies: [ui_dep, support_dep])

# tests/fuzz/run builds these with libFuzzer. Elsewhere they replay the cases in tests/fixtures/fuzz/NAME.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
foreach name : ['aseprite', 'atlas', 'brain', 'flare', 'ora', 'pchar', 'project', 'saved', 'scene', 'script']
  program = executable('fuzz-' + name, 'fuzz/fuzz-@0@.c'.format(name), fuzzing ? [] : 'fuzz/replay.c',
                       dependencies: [core_dep, support_dep], link_args: fuzzing ? '-fsanitize=fuzzer' : [])
  test('fuzz-' + name, program, args: name, suite: 'fuzz', protocol: 'tap', env: test_environment, timeout: 600)
endforeach
