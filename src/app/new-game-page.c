#include "config.h"

#include "app/new-game-page.h"

#include <glib/gi18n-lib.h>

#include "app/labels.h"
#include "app/player-choice.h"
#include "app/rules-window.h"
#include "app/settings.h"
#include "app/textures.h"
#include "match/match.h"

#define PICTURE_WIDTH 560
#define PICTURE_HEIGHT 360
/* A seed that we draw is short enough to pass on by word of mouth. */
#define MAX_DRAWN_SEED 1000000000

struct _HfNewGamePage
{
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkLabel *title;
  GtkLabel *author;
  GtkBox *briefing;
  AdwPreferencesGroup *players_group;
  AdwPreferencesGroup *variants_group;
  GtkEditable *seed;
  GtkWidget *seed_error;
  GtkWidget *start_button;

  Scenario *scenario;
  AdwComboRow *players[MAX_SIDES];
  GtkWidget *variants[N_VARIANTS]; /* each a GtkSwitch or an AdwComboRow */
};

G_DEFINE_FINAL_TYPE (HfNewGamePage, hf_new_game_page, GTK_TYPE_BOX)

static gboolean
read_seed (const HfNewGamePage *self, guint64 *seed)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  *seed = g_random_int_range (1, MAX_DRAWN_SEED);
  return text[0] == '\0' || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}

static void
on_seed_changed (HfNewGamePage *self)
{
  guint64 seed = 0;
  gboolean valid = read_seed (self, &seed);

  widget_set_class (GTK_WIDGET (self->seed), "error", !valid);
  gtk_widget_set_visible (self->seed_error, !valid);
  gtk_widget_set_sensitive (self->start_button, valid);
}

static int
read_variant (const HfNewGamePage *self, Variant variant)
{
  GtkWidget *control = self->variants[variant];

  if (GTK_IS_SWITCH (control))
    return gtk_switch_get_active (GTK_SWITCH (control));
  return variant_info (variant)->first + (int) adw_combo_row_get_selected (ADW_COMBO_ROW (control));
}

static Scenario *
chosen_scenario (const HfNewGamePage *self)
{
  Scenario *scenario = scenario_copy (self->scenario);

  for (Variant variant = 0; variant < N_VARIANTS; variant++)
    scenario->variants[variant] = read_variant (self, variant);
  return scenario;
}

static void
on_start (HfNewGamePage *self)
{
  g_autoptr (Scenario) scenario = chosen_scenario (self);
  const char *players[MAX_SIDES + 1] = { NULL };
  guint64 seed = 0;

  if (!read_seed (self, &seed))
    return;
  for (guint side = 0; side < scenario->sides->len; side++)
    {
      players[side] = player_row_get (self->players[side]);
      if (!g_str_equal (players[side], PLAYER_PERSON))
        g_settings_set_string (settings_get (), "opponent", players[side]);
    }
  g_signal_emit_by_name (self, "start", scenario, players, seed);
}

static void
on_rules (HfNewGamePage *self)
{
  g_autoptr (Scenario) scenario = chosen_scenario (self);

  rules_window_show (GTK_WIDGET (self), scenario);
}

static void
on_swap (HfNewGamePage *self)
{
  const char *first = player_row_get (self->players[0]);
  guint last = self->scenario->sides->len - 1;

  for (guint side = 0; side < last; side++)
    player_row_set (self->players[side], player_row_get (self->players[side + 1]));
  player_row_set (self->players[last], first);
}

static GtkWidget *
add_switch (AdwActionRow *row, const char *title, gboolean active)
{
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active", active, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  widget_set_accessible_label (toggle, title);
  return toggle;
}

static void
add_variant (HfNewGamePage *self, Variant variant)
{
  const VariantInfo *info = variant_info (variant);
  gboolean is_switch = info->names == NULL && info->first == 0;
  GtkWidget *row =
      g_object_new (is_switch ? ADW_TYPE_ACTION_ROW : ADW_TYPE_COMBO_ROW, "use-markup", FALSE,
                    "title", _ (info->title), "subtitle", _ (info->summary), NULL);
  int value = self->scenario->variants[variant] - info->first;

  adw_preferences_group_add (self->variants_group, row);
  self->variants[variant] =
      is_switch ? add_switch (ADW_ACTION_ROW (row), _ (info->title), value) : row;
  if (is_switch)
    return;

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (int i = 0; info->words[i] != NULL; i++)
    gtk_string_list_append (names, info->names != NULL ? _ (info->names[i]) : info->words[i]);
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (names));
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), value);
}

GtkWidget *
hf_new_game_page_new (const Scenario *scenario)
{
  HfNewGamePage *self = g_object_new (HF_TYPE_NEW_GAME_PAGE, NULL);
  g_auto (GStrv) paragraphs =
      g_strsplit (scenario_text (scenario, scenario->briefing[0] != '\0' ? scenario->briefing
                                                                         : scenario->summary),
                  "\n", -1);
  g_autofree char *opponent = g_settings_get_string (settings_get (), "opponent");

  self->scenario = scenario_ref (scenario);
  label_show (self->title, scenario_text (scenario, scenario->title));
  label_show (self->author,
              scenario->author[0] != '\0' ? scenario_text (scenario, scenario->author) : NULL);
  for (int i = 0; paragraphs[i] != NULL; i++)
    gtk_box_append (self->briefing, label_new_wrapped (paragraphs[i], "body"));
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      self->players[side] = player_row_new (
          scenario, side, side == scenario->cards.victory.attacker ? opponent : PLAYER_PERSON);
      adw_preferences_group_add (self->players_group, GTK_WIDGET (self->players[side]));
    }
  for (Variant variant = 0; variant < N_VARIANTS; variant++)
    add_variant (self, variant);
  return GTK_WIDGET (self);
}

static void
hf_new_game_page_realize (GtkWidget *widget)
{
  HfNewGamePage *self = HF_NEW_GAME_PAGE (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  g_autoptr (GdkTexture) map =
      texture_of_map (self->scenario, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale);

  GTK_WIDGET_CLASS (hf_new_game_page_parent_class)->realize (widget);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (map));
}

static gboolean
hf_new_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HF_NEW_GAME_PAGE (widget)->start_button);
}

static void
hf_new_game_page_finalize (GObject *object)
{
  g_clear_pointer (&HF_NEW_GAME_PAGE (object)->scenario, scenario_unref);
  G_OBJECT_CLASS (hf_new_game_page_parent_class)->finalize (object);
}

static void
hf_new_game_page_class_init (HfNewGamePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_new_game_page_finalize;
  widget_class->realize = hf_new_game_page_realize;
  widget_class->grab_focus = hf_new_game_page_grab_focus;
  g_signal_new ("start", HF_TYPE_NEW_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_UINT64);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, picture);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, author);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, briefing);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, players_group);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, variants_group);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, seed);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, seed_error);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_rules);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
}

static void
hf_new_game_page_init (HfNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
