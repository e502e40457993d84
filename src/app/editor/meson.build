app_sources += files(
  'balance-charts.c',
  'balance-panel.c',
  'drafting-table.c',
  'editor-actions.c',
  'editor-files.c',
  'editor-window.c',
  'field-group.c',
  'field-row.c',
  'list-line.c',
  'overlay.c',
  'palette.c',
  'problem-list.c',
  'regions.c',
  'resize-panel.c',
  'side-switch.c',
  'sight-display.c',
  'subject-list.c',
  'watch.c',
)

app_resources += gnome.compile_resources(
  'editor-resources',
  meson.project_source_root() / 'ui' / 'editor' / 'editor.gresource.xml',
  source_dir: [
    meson.project_source_root() / 'ui' / 'editor',
    meson.project_source_root() / 'data' / 'icons' / 'actions',
  ],
  c_name: 'editor',
)
