/* What a screen can ask of a view about the rounds to come: who could fire where, and the way to a
 * far hex. An enemy that is only remembered counts as if it were still there. */
#pragma once

#include "systems/cards/rules/card-view.h"

typedef struct
{
  UnitId enemy;
  HexId from; /* HEX_NONE for a support */
  gboolean remembered;
  int hits;  /* with the deck as it is, the chance is this many ... */
  int cards; /* ... of this many cards */
} ThreatReport;

typedef struct
{
  HexId hex;
  int round; /* of the unit's moves, from 1 */
} RouteStep;

/* A flag for each hex at which the ground @unit could fire from @from. The caller frees it. */
guint8 *card_view_field_of_fire (const View *view, UnitId unit, HexId from);
/* An array of ThreatReport, the worst first: the known enemies that could hit the ground @unit in
 * @hex, which holds none that is seen. It takes for granted that they would see it there. */
GArray *card_view_threats (const View *view, UnitId unit, HexId hex);
/* Whether either of two enemies on the map could fire at the other, were it its round. */
gboolean card_view_in_contact (const View *view, UnitId a, UnitId b);
/* Whether air cover that is flown over @centre would span @hex. */
gboolean card_view_cover_would_span (const View *view, HexId centre, HexId hex);

/* Whether the leader of @formation, in @centre, would command a unit in @hex. */
gboolean card_view_command_would_span (const View *view, int formation, HexId centre, HexId hex);
/* An array of RouteStep: the way on which @unit gets to @goal in the fewest rounds, round the
 * enemies that are seen. It is empty if there is none, or if the unit is there. */
GArray *card_view_route (const View *view, UnitId unit, HexId goal);

/* Rule 6.4: whether @side has a ground unit on the map or still to enter. */
gboolean card_view_has_units (const View *view, SideId side);
