# build-aux/translations updates POTFILES, the template and the catalogues.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: '.')[0]
