#include "systems/conquest/ai/search.h"

Search *
search_new (int n_nodes)
{
  Search *search = g_new0 (Search, 1);

  search->nodes = g_new0 (SearchNode, n_nodes);
  search->highest = SEARCH_SPAN;
  return search;
}

void
search_free (Search *search)
{
  g_free (search->nodes);
  g_free (search->visits);
  g_free (search);
}

void
search_begin (Search *search)
{
  for (int cost = search->level; cost <= search->highest; cost++)
    search->buckets[cost & SEARCH_SPAN] = NODE_NONE;
  search->stamp++;
  search->n_visits = search->waiting = search->level = search->highest = 0;
}

void
search_grow (Search *search)
{
  search->room = 2 * search->room + 256;
  search->visits = g_renew (SearchVisit, search->visits, search->room);
}

int
search_next (Search *search)
{
  while (search->waiting > 0)
    {
      int *bucket = &search->buckets[search->level & SEARCH_SPAN];

      if (*bucket == NODE_NONE)
        {
          search->level++;
          continue;
        }

      SearchVisit visit = search->visits[*bucket];

      *bucket = visit.earlier;
      search->waiting--;
      if (search->nodes[visit.node].cost == search->level)
        return visit.node;
    }
  return NODE_NONE;
}
