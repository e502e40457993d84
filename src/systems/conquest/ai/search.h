/* A search for cheapest ways, by Dial's algorithm. The caller says what the nodes are and where
 * each leads. Starting again costs nothing, so that every unit can have a search of its own. */
#pragma once

#include <glib.h>

#define NODE_NONE (-1)
/* No node may be reached for more than this beyond the cost of the one last taken. */
#define SEARCH_SPAN 2047

typedef struct
{
  guint32 stamp; /* of the search that last reached it */
  int cost;
  int parent;
  int load; /* whatever the caller carries along the way */
} SearchNode;

typedef struct
{
  int node;
  int earlier; /* in the same bucket, or NODE_NONE */
} SearchVisit;

typedef struct
{
  SearchNode *nodes;
  SearchVisit *visits;
  int n_visits;
  int room;
  int waiting;
  int level;
  int highest;
  guint32 stamp;
  int buckets[SEARCH_SPAN + 1];
} Search;

Search *search_new (int n_nodes);
void search_free (Search *search);
void search_begin (Search *search);
void search_grow (Search *search);
/* The cheapest node that has not been taken yet, or NODE_NONE. */
int search_next (Search *search);

static inline void
search_reach (Search *search, int node, int cost, int parent, int load)
{
  SearchNode *known = &search->nodes[node];

  cost = MIN (cost, search->level + SEARCH_SPAN);
  if (known->stamp == search->stamp && known->cost <= cost)
    return;
  if (search->n_visits == search->room)
    search_grow (search);
  *known = (SearchNode){ search->stamp, cost, parent, load };
  search->visits[search->n_visits] = (SearchVisit){ node, search->buckets[cost & SEARCH_SPAN] };
  search->buckets[cost & SEARCH_SPAN] = search->n_visits++;
  search->highest = MAX (search->highest, cost);
  search->waiting++;
}

/* Whether no step from the node last taken could improve on the way to @node. */
static inline gboolean
search_is_past (const Search *search, int node)
{
  return search->nodes[node].stamp == search->stamp && search->nodes[node].cost <= search->level;
}
