/* These put units where they might be in a copy of the state, and ask the rules of combat. */
#include "systems/cards/rules/outlook.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/combat.h"

static gboolean
is_remembered (const CardState *state, UnitId unit)
{
  return state->units[unit].piece.where == WHERE_UNKNOWN &&
         state->units[unit].sighting.contact == CONTACT_REMEMBERED;
}

/* With @unit in @hex. The caller frees it. */
static CardState *
suppose (const View *view, UnitId unit, HexId hex)
{
  const CardState *known = card_view_state (view);
  CardState *state = state_new (known->board);

  state_copy (state, known);
  for (UnitId other = 0; other < state->board->n_ground; other++)
    if (is_remembered (known, other) && known->units[other].sighting.hex != hex)
      state_drop (state, other, known->units[other].sighting.hex);
  state_drop (state, unit, hex);
  /* The next shot is then one of the next turn. */
  if (!combat_has_card (state))
    state->deck.cards = CARD_SET_FULL;
  return state;
}

static gboolean
reaches (const CardState *state, UnitId unit, UnitId target)
{
  UnitSet targets = { 0, 0 };

  unit_set_put (&targets, target, TRUE);
  return !unit_set_is_empty (combat_within_reach (state, unit, targets));
}

guint8 *
card_view_field_of_fire (const View *view, UnitId unit, HexId from)
{
  g_autofree CardState *state = suppose (view, unit, from);
  guint8 *field = g_new (guint8, state->board->n_hexes);

  for (HexId hex = 0; hex < state->board->n_hexes; hex++)
    field[hex] =
        hex != from &&
        (ground_bears_on (state, unit, from, hex) ||
         (state->board->units[unit].indirect && combat_is_directed (state, unit, from, hex)));
  return field;
}

static gboolean
could_hit (const CardState *state, UnitId enemy, UnitId unit)
{
  return state->board->units[enemy].side != state->board->units[unit].side &&
         (enemy < state->board->n_ground || activation_support_is_ready (state, enemy)) &&
         reaches (state, enemy, unit) && combat_highest_card (state, enemy, unit) > 0;
}

static int
compare_threats (gconstpointer a, gconstpointer b)
{
  return ((const ThreatReport *) b)->hits - ((const ThreatReport *) a)->hits;
}

GArray *
card_view_threats (const View *view, UnitId unit, HexId hex)
{
  g_autofree CardState *state = suppose (view, unit, hex);
  GArray *threats = g_array_new (FALSE, FALSE, sizeof (ThreatReport));

  for (UnitId enemy = 0; enemy < state->board->n_units; enemy++)
    if (could_hit (state, enemy, unit))
      {
        ThreatReport threat = {
          .enemy = enemy,
          .from = state->units[enemy].piece.hex,
          .remembered = is_remembered (card_view_state (view), enemy),
          .hits = card_set_size (combat_hitting_cards (state, enemy, unit)),
          .cards = card_set_size (state_live_cards (state)),
        };

        g_array_append_val (threats, threat);
      }
  g_array_sort (threats, compare_threats);
  return threats;
}

gboolean
card_view_in_contact (const View *view, UnitId a, UnitId b)
{
  const CardState *state = card_view_state (view);

  return state->units[a].piece.hex != HEX_NONE && state->units[b].piece.hex != HEX_NONE &&
         state->board->units[a].side != state->board->units[b].side &&
         (reaches (state, a, b) || reaches (state, b, a));
}

gboolean
card_view_cover_would_span (const View *view, HexId centre, HexId hex)
{
  return board_cover_spans (card_view_state (view)->board, centre, hex);
}

gboolean
card_view_command_would_span (const View *view, int formation, HexId centre, HexId hex)
{
  return board_command_spans (card_view_state (view)->board, formation, centre, hex);
}

gboolean
card_view_has_units (const View *view, SideId side)
{
  return card_view_state (view)->in_play[side] > 0;
}
