project('pantin', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wshadow',
                             '-Wno-missing-field-initializers'),
  language: 'c',
)

subdir('core/world')
subdir('core/runtime')

# A game needs only libpantin: as a subproject, in a cross build or with -Dauto_features=disabled, that is all.
if meson.is_subproject() or meson.is_cross_build() or get_option('auto_features').disabled()
  subdir_done()
endif

gnome = import('gnome')
i18n = import('i18n')
application_id = 'io.github.pantin.Pantin'
package_data = get_option('datadir') / 'pantin'

subdir('core')
subdir('po')
subdir('data')
subdir('ui')
subdir('app')
subdir('tests')
