app_args = ['-DPANTIN_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir'))]

cli_sources = run_command(list_sources, meson.current_source_dir(), 'cli', '-name', '*.c', check: false).stdout().split()
pantin_cli = executable('pantin-cli', cli_sources, c_args: app_args, dependencies: core_dep, install: true)
