# tests/FOLDER/test-NAME.c is a GLib test program, listed below as FOLDER/NAME.
# Python tests (test_NAME.py) need no entry: pytest finds them.
fs = import('fs')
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
# A test takes from this only the helpers that it calls.
helpers = static_library('test-helpers', 'document/written.c', 'merge/sprite-writer.c', 'runtime/puppet.c',
                         'workspace/brawler.c', 'workspace/figure.c', 'world/fixture.c', dependencies: [core_dep, support_dep])

foreach path : [
  'art/names',
  'character/character-cache',
  'compile/compile',
  'document/extends',
  'document/frozen',
  'document/json',
  'document/references',
  'document/resolve',
  'document/versions',
  'edit/facings',
  'edit/frames',
  'edit/layer-edits',
  'edit/level',
  'edit/markers',
  'edit/moves',
  'edit/palettes',
  'edit/presets',
  'edit/rule-edits',
  'export/exporting',
  'graph/graph',
  'image/pack',
  'image/pixels',
  'library/plan',
  'import/character-name',
  'merge/merge',
  'moves/frame-data',
  'moves/input-edits',
  'moves/jumps',
  'pose/joints',
  'pose/keys',
  'render/raster',
  'runtime/activities',
  'runtime/body',
  'runtime/body-properties',
  'runtime/branches',
  'runtime/context',
  'runtime/crowds',
  'runtime/doll',
  'runtime/hits',
  'runtime/input',
  'runtime/loading',
  'runtime/misuse',
  'runtime/motion',
  'runtime/palettes',
  'runtime/properties',
  'runtime/saving',
  'runtime/stick',
  'runtime/turning',
  'task/task',
  'workspace/history',
  'workspace/list-model',
  'workspace/random-edits',
  'workspace/thumbnail',
  'workspace/files/edited-file',
  'workspace/files/live-link',
  'workspace/files/project-places',
  'workspace/import/slicing',
  'workspace/play/camera',
  'workspace/play/playtest',
  'workspace/play/preview-loop',
  'workspace/play/training',
  'workspace/pose/canvas-drags',
  'workspace/pose/figure-moves',
  'workspace/pose/footlock',
  'workspace/pose/picture-choice',
  'workspace/pose/held-feet',
  'workspace/pose/tracking',
  'workspace/scene/scene-editor',
  'workspace/scene/scene-placing',
  'workspace/wardrobe/browsing',
  'workspace/wardrobe/cast',
  'workspace/wardrobe/dressing',
  'world/brains',
  'world/crowds',
  'world/meeting',
  'world/rollback',
  'world/step',
]
  suite = path.split('/')[0]
  name = path.replace('/', '-')
  source = fs.parent(path) / 'test-' + fs.name(path) + '.c'
  program = executable('test-' + name, source, link_with: helpers, dependencies: [core_dep, support_dep])
  test(name, program, suite: suite, protocol: 'tap', env: test_environment, timeout: 600)
endforeach

foreach folder, library : core_libraries
  executable('links-alone-' + folder, 'support/empty.c', link_whole: library, dependencies: core_deps[folder])
endforeach

bench_library = static_library('bench', ['bench/apart.c', 'bench/hero.c', 'bench/measure.c'], dependencies: [core_dep, support_dep])
foreach name : ['compile', 'edit', 'export', 'import', 'library', 'runtime', 'stage', 'world']
  executable('bench-' + name, 'bench/bench-@0@.c'.format(name), link_with: bench_library,
             dependencies: [name == 'stage' ? ui_dep : core_dep, support_dep])
endforeach
# The editor's own code looks for its files beside the program.
configure_file(input: '../app/editor/uninstalled.ini.in', output: 'uninstalled.ini', configuration: uninstalled_folders)
executable('bench-window', 'bench/bench-window.c', 'bench/stalls.c', application_sources, link_with: bench_library,
           link_depends: compiled_schema, dependencies: [ui_dep, support_dep])

# tests/fuzz/run builds these with libFuzzer. Elsewhere they replay the cases in tests/fixtures/fuzz/NAME.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
foreach name : ['animation', 'aseprite', 'atlas', 'brain', 'flare', 'ora', 'pchar', 'project', 'psd', 'saved', 'scene',
                'script', 'starling']
  program = executable('fuzz-' + name, 'fuzz/fuzz-@0@.c'.format(name), fuzzing ? [] : 'fuzz/replay.c',
                       dependencies: [core_dep, support_dep], link_args: fuzzing ? '-fsanitize=fuzzer' : [])
  test('fuzz-' + name, program, args: name, suite: 'fuzz', protocol: 'tap', env: test_environment, timeout: 600)
endforeach
