test(
  'layers',
  find_program('test-layers.py'),
  args: [meson.project_source_root(), meson.project_build_root()],
  protocol: 'tap',
  suite: 'source',
  timeout: 300,
)
