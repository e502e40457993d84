#include "config.h"

#include "systems/cards/render/print-game.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/event-words.h"
#include "systems/cards/render/print-parts.h"
#include "systems/cards/render/rulebook-text.h"
#include "systems/cards/scenario/card-scenario.h"

static void
print_map (cairo_t *cr, const Scenario *scenario, Progress *progress)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  Point extent = layout_extent (&scenario->grid);
  Point page = { BODY_WIDTH / PRINT_SCALE, BODY_HEIGHT / PRINT_SCALE };
  int columns = (int) ceil (extent.x / page.x);
  int rows = (int) ceil (extent.y / page.y);

  print_overview (cr, art, print_areas);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns &&
                         progress_reach (progress, row * columns + column + 1, rows * columns + 2);
         column++)
      {
        g_autofree char *part = g_strdup_printf (
            _ ("Map sheet in row %1$d, column %2$d. Print at full size, trim along the line and join the sheets."),
            row + 1, column + 1);
        Point origin = { extent.x / 2 + (column - columns / 2.0) * page.x,
                         extent.y / 2 + (row - rows / 2.0) * page.y };

        print_heading (cr, scenario, columns * rows > 1 ? part : _ ("Print at full size."));
        print_map_part (cr, art, origin, PRINT_SCALE, FALSE);
      }
}

static void
write_briefing_and_rules (Rulebook *book, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  rulebook_prose (book, scenario, _ ("Briefing"), scenario->briefing);
  /* The rules leave these out when both are there. At a table, each reads its own. */
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("Orders for the %s Side"), scenario_side_name (scenario, side));

      if (cards->briefings[1 - side][0] != '\0')
        rulebook_prose (book, scenario, heading, cards->briefings[side]);
    }
  card_rulebook_write (book, scenario);
}

/* A sentence for each secret event that does more than show a message. */
static GPtrArray *
describe_secrets (const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  GPtrArray *secrets = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < (int) cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);
      char *text = event->secret ? scripted_event_describe (scenario, event) : NULL;

      if (text != NULL)
        g_ptr_array_add (secrets, text);
    }
  return secrets;
}

static void
write_secrets (Rulebook *book, const Scenario *scenario)
{
  g_autoptr (GPtrArray) secrets = describe_secrets (scenario);

  for (guint i = 0; i < secrets->len; i++)
    book->paragraph (book, secrets->pdata[i]);
}

void
print_game (cairo_t *cr, const Scenario *scenario, Progress *progress)
{
  g_autoptr (GPtrArray) secrets = describe_secrets (scenario);

  rulebook_print (cr, scenario, _ ("To play, you need this and a deck of cards with one joker."),
                  write_briefing_and_rules);
  print_map (cr, scenario, progress);
  print_counter_sheet (cr, scenario);
  print_turn_track (cr, scenario);
  if (secrets->len > 0)
    rulebook_print (cr, scenario,
                    _ ("Secret events, for an umpire. The players should not read this page."),
                    write_secrets);
}
