conquest_cli_sources = files('reports.c', 'world-info.c', 'worlds.c')
