gtk_dep = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
    dependency('md4c', include_type: 'system'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

ui_sources = run_command(list_sources, meson.current_source_dir(), '.', '-name', '*.c', check: false).stdout().split()
ui_resources = run_command(list_sources, meson.current_source_dir(), '.', '(', '-name', '*.ui', '-o', '-name', '*.css', '-o', '-name', '*.svg', ')', '-printf', '%P\n', check: false).stdout().split()

# ui/pose/canvas.ui becomes the resource /io/github/pantin/Pantin/pose/canvas.ui.
entries = []
foreach resource : ui_resources
  entries += '<file>@0@</file>'.format(resource)
endforeach
manifest = configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: {'FILES': ''.join(entries)})
resources = gnome.compile_resources('resources', manifest, c_name: 'pn_ui')

ui_library = static_library('pantin-ui', ui_sources, resources, dependencies: [core_dep, gtk_dep])
ui_dep = declare_dependency(link_whole: ui_library, dependencies: [core_dep, gtk_dep])
