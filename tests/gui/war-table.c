#include "gui/war-table.h"

#include "host/save.h"
#include "systems/conquest/ui/conquest-panel.h"

HfConquestBoard *
war_find (GtkWindow *window)
{
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_CONQUEST_PANEL) != NULL);
  driver_settle ();
  return hf_conquest_panel_get_board (
      HF_CONQUEST_PANEL (driver_find_type (window, HF_TYPE_CONQUEST_PANEL)));
}

HfConquestBoard *
war_start (Scenario *scenario, const char *players, int clock_seconds)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "start.hexsave", NULL);
  g_auto (GStrv) names = g_strsplit (players, ",", -1);
  g_autoptr (Match) match = match_new (scenario, (const char *const *) names, 1, PACE_BATCH, NULL);
  GtkWindow *window = table_open_window ();

  scenario_unref (scenario);
  g_assert_nonnull (match);
  match_set_clock (match, clock_seconds);
  g_assert_true (save_write (match, file, NULL));
  hf_application_open (driver_application (), file);
  if (strstr (players, "person") != g_strrstr (players, "person"))
    driver_click (window, "Show My Map");
  return war_find (window);
}

GtkWindow *
war_window (const HfConquestBoard *board)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board->map)));
}

void
war_wait (const HfConquestBoard *board)
{
  DRIVER_WAIT (hf_session_can_act (board->session) && board->timer == 0);
  driver_settle ();
}

void
war_await (const HfConquestBoard *board, const char *text)
{
  DRIVER_WAIT (driver_shows (war_window (board), text));
}

static guint
revision (const HfConquestBoard *board)
{
  return hf_session_get_frame (board->session)->revision;
}

void
war_keys (const HfConquestBoard *board, const char *keys)
{
  guint before = revision (board);

  driver_keys (keys);
  DRIVER_WAIT (revision (board) != before);
  war_wait (board);
}

void
war_click (const HfConquestBoard *board, HexId hex, int button)
{
  hf_map_view_reveal (board->map, hex);
  driver_click_at (GTK_WIDGET (board->map), driver_hex_point (board->map, hex), button);
}

void
war_send (const HfConquestBoard *board, HexId hex, int button)
{
  guint before = revision (board);

  war_click (board, hex, button);
  DRIVER_WAIT (revision (board) != before);
  war_wait (board);
}

HexId
war_hex (const HfConquestBoard *board, const char *name)
{
  return grid_parse (&board->scenario->grid, name);
}

const Unit *
war_unit (const HfConquestBoard *board, const char *name)
{
  return side_state_top (board->known->side_state, war_hex (board, name));
}

void
war_point (const HfConquestBoard *board, const char *name)
{
  driver_hover_at (GTK_WIDGET (board->map), driver_hex_point (board->map, war_hex (board, name)));
}
