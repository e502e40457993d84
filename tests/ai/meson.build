foreach name : ['recruit', 'veteran', 'deploy', 'players', 'balance', 'format-2', 'plan', 'general']
  test_programs += {
    'ai-' + name: {
      'sources': files('test-@0@.c'.format(name), 'play.c'),
      'dependencies': [card_ai_dep, table_dep],
      'timeout': 1200, # the sanitizers slow the networks down a great deal
    },
  }
endforeach

# The shares of wins take thousands of games, which come out the same under the sanitizers. So they
# are in a suite that is not repeated there; the other half has `veteran` play each battle too.
battles_test = { 'sources': files('test-battles.c', 'play.c'), 'dependencies': [card_ai_dep, table_dep] }
test_programs += {
  'ai-battles': battles_test + { 'args': ['--run-prefix', '/battles'] },
  'ai-battles-balance': battles_test + { 'args': ['--run-prefix', '/balance'], 'suite': 'statistics' },
}
