foreach name : ['engine', 'replay']
  benchmark(
    name,
    executable(
      'benchmark-' + name,
      name + '.c',
      c_args: strict_args,
      include_directories: include_directories('..'),
      dependencies: [host_dep, systems_dep, table_dep],
    ),
    timeout: 120,
    verbose: true,
  )
endforeach

benchmark(
  'network',
  executable(
    'benchmark-network',
    'network.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: party_dep,
  ),
  depends: hexfront_cli,
  env: test_env,
  timeout: 600,
  verbose: true,
)
