translations = i18n.gettext('pantin', preset: 'glib', args: ['--add-comments=Translators', '--add-location=file'])[0]
