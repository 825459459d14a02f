# tests/FOLDER/test-NAME.c is a GLib test program that links only what FOLDER may use. The other C files there are its
# helpers. Python tests (test_NAME.py) need no entry: pytest finds them.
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

foreach folder, dep : test_deps
  here = meson.current_source_dir()
  helpers = run_command(list_sources, here, folder, '-maxdepth', '1', '-name', '*.c', '!', '-name', 'test-*', check: false).stdout().split()
  linked = helpers.length() > 0 ? [static_library('test-' + folder, helpers, dependencies: [dep, support_dep])] : []
  foreach source : run_command(list_sources, here, folder, '-maxdepth', '1', '-name', 'test-*.c', check: false).stdout().split()
    name = folder + '-' + fs.stem(source).substring(5)
    program = executable('test-' + name, source, link_with: linked, dependencies: [dep, support_dep])
    test(name, program, suite: folder, protocol: 'tap', env: test_environment, timeout: 300)
  endforeach
endforeach

foreach folder, library : core_libraries
  executable('links-alone-' + folder, 'support/empty.c', link_whole: library, dependencies: core_deps[folder])
endforeach

bench_helpers = run_command(list_sources, meson.current_source_dir(), 'bench', '-name', '*.c', '!', '-name', 'bench-*', check: false).stdout().split()
bench_library = static_library('bench', bench_helpers, dependencies: [core_dep, support_dep])
foreach source : run_command(list_sources, meson.current_source_dir(), 'bench', '-name', 'bench-*.c', check: false).stdout().split()
  executable(fs.stem(source), source, link_with: bench_library,
             dependencies: [source.contains('stage') or source.contains('window') ? ui_dep : core_dep, support_dep])
endforeach

# tests/fuzz/run builds these with libFuzzer. Elsewhere they replay the cases in tests/fixtures/fuzz/NAME.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
foreach source : run_command(list_sources, meson.current_source_dir(), 'fuzz', '-name', 'fuzz-*.c', check: false).stdout().split()
  name = fs.stem(source)
  program = executable(name, source, fuzzing ? [] : 'fuzz/replay.c', dependencies: [core_dep, support_dep],
                       link_args: fuzzing ? '-fsanitize=fuzzer' : [])
  test(name, program, args: name.substring(5), suite: 'fuzz', protocol: 'tap', env: test_environment, timeout: 300)
endforeach
