benchmark(
  'engine',
  executable(
    'benchmark-engine',
    'engine.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: [ai_dep, table_dep],
  ),
  timeout: 120,
  verbose: true,
)
