datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'
icon_dir = meson.project_source_root() / 'data' / 'icons' / 'app'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  data_dirs: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

man_pages = files('hexfront.6', 'hexfront-cli.6')
install_man(man_pages)

install_data(icon_dir / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(icon_dir / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

# Compiled in too, for the build tree and for prefixes that the desktop does not search.
icon_resources = gnome.compile_resources(
  'icon-resources',
  icon_dir / 'icons.gresource.xml',
  source_dir: icon_dir,
  c_name: 'app_icon',
)
