#include "config.h"

#include "widgets/player-choice.h"

#include <glib/gi18n-lib.h>

#include "core/ai/player.h"
#include "link/frame.h"
#include "widgets/choices.h"
#include "widgets/game/game-ui.h"
#include "widgets/settings.h"

static const PlayerInfo person = { PLAYER_PERSON, N_ ("Person"), N_ ("Someone at this screen") };
static const PlayerInfo guest = { PLAYER_REMOTE, N_ ("Someone on Another Machine"),
                                  N_ ("Someone on another machine, by invitation") };

static const PlayerInfo *
computers_of (AdwComboRow *row)
{
  return g_object_get_data (G_OBJECT (row), "computers");
}

static const PlayerInfo *
chosen (AdwComboRow *row)
{
  guint selected = adw_combo_row_get_selected (row);

  if (selected == 0 || selected == GTK_INVALID_LIST_POSITION)
    return &person;
  return computers_of (row)[selected - 1].name != NULL ? &computers_of (row)[selected - 1] : &guest;
}

static void
update_subtitle (AdwComboRow *row)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ (chosen (row)->summary));
}

void
side_row_set_name (AdwPreferencesRow *row, const char *name)
{
  /* Translators: the name of a side, such as "German". */
  g_autofree char *title = g_strdup_printf (_ ("%s side"), name);

  adw_preferences_row_set_title (row, title);
}

AdwComboRow *
player_row_new (const Scenario *scenario, SideId side, const char *player)
{
  const SetupUi *setup = &game_ui_for (scenario)->setup;
  const PlayerInfo *computers = player_list (scenario->rules);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_string_list_append (titles, _ (person.title));
  for (const PlayerInfo *info = computers; info->name != NULL; info++)
    gtk_string_list_append (titles, _ (info->title));
  gtk_string_list_append (titles, _ (guest.title));
  choices_set_short_name (titles, g_list_model_get_n_items (G_LIST_MODEL (titles)) - 1,
                          _ ("Guest"));

  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title-lines", 1,
                                   "model", titles, NULL);

  choices_keep_readable (row);
  side_row_set_name (ADW_PREFERENCES_ROW (row), scenario_side_name (scenario, side));
  if (setup->side_icon_new != NULL)
    adw_action_row_add_prefix (ADW_ACTION_ROW (row), setup->side_icon_new (scenario, side));
  g_object_set_data (G_OBJECT (row), "computers", (gpointer) computers);
  player_row_set (row, player);
  update_subtitle (row);
  g_signal_connect (row, "notify::selected", G_CALLBACK (update_subtitle), NULL);
  return row;
}

const char *
player_row_get (AdwComboRow *row)
{
  return chosen (row)->name;
}

void
player_row_set (AdwComboRow *row, const char *player)
{
  const PlayerInfo *computers = computers_of (row);
  guint selected = 0;

  /* A name may carry a budget after a colon. */
  for (guint i = 0; computers[i].name != NULL; i++)
    if (g_str_has_prefix (player, computers[i].name))
      selected = i + 1;
  if (g_str_equal (player, guest.name))
    selected = g_list_model_get_n_items (adw_combo_row_get_model (row)) - 1;
  adw_combo_row_set_selected (row, selected);
}

const char *
player_title (const char *player)
{
  if (g_str_equal (player, guest.name))
    return _ ("Person");
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    for (const PlayerInfo *info = player_list (rules); info->name != NULL; info++)
      if (g_str_equal (player, info->name))
        return _ (info->title);
  return player;
}

void
player_remember (const Scenario *scenario, const char *player)
{
  if (!g_str_equal (player, person.name) && !g_str_equal (player, guest.name))
    g_settings_set_string (settings_get (), game_ui_for (scenario)->setup.opponent_key, player);
}

char *
player_remembered (const Scenario *scenario)
{
  return g_settings_get_string (settings_get (), game_ui_for (scenario)->setup.opponent_key);
}
