#include "config.h"

#include "systems/conquest/ui/standing-orders.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-words.h"
#include "widgets/labels.h"

static GMenu *
menu_for (int type)
{
  /* By the names of their actions. */
  const char *const orders[][2] = {
    { "wake", _ ("No Standing Order") },
    { "sentry", _ ("Sentry") },
    { "go", _ ("Go To…") },
    { "attack", _ ("Attack…") },
    { "explore", _ ("Explore") },
    { "auto", _ ("Act on Its Own") },
    { "patrol", _ ("Patrol To…") },
    { "follow", _ ("Follow Unit…") },
    { "head", _ ("Keep Heading…") },
    { "coast", _ ("Follow Coast…") },
    { "embark", _ ("Board Next Transport") },
    { "join", _ ("Go and Board…") },
    { "join-filling", _ ("Join a Filling Transport") },
    { "fill", _ ("Wait Until Full") },
  };
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (orders[i][1], NULL);

      g_menu_item_set_action_and_target (item, "table.standing", "(is)", type, orders[i][0]);
      g_menu_append_item (menu, item);
    }
  return menu;
}

void
standing_orders_fill_menu (const HfConquestBoard *board, GMenu *menu)
{
  const Unit *unit = conquest_board_unit (board);

  g_menu_remove_all (menu);
  for (int type = 0; unit != NULL && type < board->period->counts[AXIS_UNIT]; type++)
    if (board->period->capacity[type][unit->type] > 0 &&
        world_tables_is_mobile (board->known->side_state->tables, type))
      {
        g_autoptr (GMenu) orders = menu_for (type);
        g_autofree char *name = conquest_words_type (board->scenario, AXIS_UNIT, type);
        g_autoptr (GString) label = g_string_new (name);

        /* A submenu's page goes by its label, which must therefore be unique. */
        if (period_find_type (board->period, AXIS_UNIT, period_unit (board->period, type)->name) !=
            type)
          g_string_append_printf (label, " (%c)", period_unit (board->period, type)->letter);

        g_autofree char *escaped = mnemonic_escape (label->str);
        g_menu_append_submenu (menu, escaped, G_MENU_MODEL (orders));
      }
}

char *
standing_orders_describe (const HfConquestBoard *board)
{
  const GArray *all = board->known->side_state->standing;
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    {
      const StandingOrder *standing = &g_array_index (all, StandingOrder, i);

      if (standing->carrier != board->selected)
        continue;

      g_autofree char *order = conquest_words_order (board->view, &standing->order);

      g_string_append (lines, lines->len > 0 ? "\n" : "");
      if (standing->type == TYPE_NONE)
        {
          /* Translators: an order, such as "Attacking Bremen". */
          g_string_append_printf (lines, _ ("New units: %s"), order);
          continue;
        }
      /* Translators: a type of unit and an order, such as "infantry" and "Exploring". */
      g_string_append_printf (lines, _ ("Standing order for %s: %s"),
                              scenario_type_name (board->scenario, AXIS_UNIT, standing->type),
                              order);
    }
  return g_string_free (lines, lines->len == 0);
}
