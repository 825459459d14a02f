app_args = ['-DPANTIN_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir'))]

cli_sources = files(
  'cli/check.c',
  'cli/command.c',
  'cli/export.c',
  'cli/footlock.c',
  'cli/frame-data.c',
  'cli/import-choices.c',
  'cli/import-cut.c',
  'cli/import.c',
  'cli/info.c',
  'cli/main.c',
  'cli/render.c',
  'cli/schema.c',
  'cli/simulate.c',
  'cli/track.c',
)
pantin_cli = executable('pantin-cli', cli_sources, c_args: app_args, dependencies: core_dep, install: true)

# Tells an editor run from the build folder where its files are; see ui/common/paths.c.
uninstalled_folders = {'SOURCE': meson.project_source_root(), 'BUILD': meson.project_build_root()}
configure_file(input: 'editor/uninstalled.ini.in', output: 'uninstalled.ini', configuration: uninstalled_folders)
application_sources = files('editor/application.c')
pantin = executable('pantin', 'editor/main.c', application_sources, link_depends: compiled_schema,
                    dependencies: ui_dep, install: true)

# What app/run builds: the programs and their translations, without the tests.
alias_target('editor', pantin, pantin_cli, translations)
