#include "config.h"

#include "app/new-game-page.h"

#include <glib/gi18n-lib.h>

#include "app/launch.h"
#include "host/secrets.h"
#include "widgets/choices.h"
#include "widgets/game/game-ui.h"
#include "widgets/labels.h"
#include "widgets/map-picture.h"
#include "widgets/player-choice.h"
#include "widgets/rules-window.h"

/* More than these are folded away, as are all those of a ready-made scenario. */
#define FEW_WARNINGS 5
#define TABLE_HEIGHT 340
/* With no map on it, the table makes room for a briefing. */
#define LOW_TABLE_HEIGHT 190
/* Under the map, for the buttons that lie on the table. */
#define BUTTON_ROOM 50

/* As listed in the template. */
static const int clock_minutes[] = { 0, 10, 30, 60, 120, 240 };

struct _HfNewGamePage
{
  GtkBox parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *table;
  HfMapPicture *picture;
  GtkWidget *cover;
  GtkButton *peek_button;
  GtkWidget *failure_icon;
  GtkWidget *spinner;
  GtkWidget *another_button;
  GtkExpander *problems_box;
  GtkLabel *problems;
  GtkBox *choices;
  GtkWidget *two_games_row;
  GtkSwitch *two_games;
  AdwComboRow *clock_row;
  GtkWidget *rules_button;
  GtkLabel *title;
  GtkLabel *author;
  GtkBox *briefing;
  AdwPreferencesGroup *players_group;
  AdwPreferencesGroup *variants_group;
  GtkEditable *seed;
  GtkWidget *seed_error;
  GtkLabel *guest_note;
  GtkWidget *start_button;

  Scenario *scenario;         /* NULL while none has been made */
  const Generator *generator; /* and its chooser; or NULL */
  GtkWidget *chooser;
  gboolean peeking; /* the user has asked to see a map that fog would hide */
  gboolean making;
  gboolean start_when_made;
  gboolean secret; /* what is being made is for a game with guests, and is not to be seen */
  NewGame sequel;  /* how it follows the last game, if it does */
  guint n_players;
  AdwComboRow *players[MAX_SIDES];
  GtkWidget *variants[MAX_VARIANTS]; /* each a GtkSwitch or an AdwComboRow, or NULL */
};

G_DEFINE_FINAL_TYPE (HfNewGamePage, hf_new_game_page, GTK_TYPE_BOX)

static const SetupUi *
setup_of (const HfNewGamePage *self)
{
  return &game_ui_for (self->scenario)->setup;
}

static guint
count_guests (const HfNewGamePage *self)
{
  guint count = 0;

  for (guint side = 0; side < self->n_players; side++)
    count += g_str_equal (player_row_get (self->players[side]), PLAYER_REMOTE);
  return count;
}

static gboolean
read_seed (const HfNewGamePage *self, guint64 *seed)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  *seed = launch_draw_seed ();
  return text[0] == '\0' || count_guests (self) > 0 ||
         g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}

static gboolean
hides_map (const HfNewGamePage *self)
{
  return self->generator != NULL && self->generator->hides_map;
}

static const char *
describe_guests (const HfNewGamePage *self, guint guests)
{
  if (guests == 0)
    return NULL;
  if (guests == self->n_players)
    return _ ("One side has to stay on this machine.");
  return hides_map (self)
             ? _ ("With a guest the seed is a secret. The picture is only an example of the world that you will play.")
             : _ ("With a guest the seed is a secret.");
}

static void
update_buttons (HfNewGamePage *self)
{
  guint guests = count_guests (self);
  guint64 seed = 0;
  gboolean valid = read_seed (self, &seed);

  gtk_widget_set_sensitive (GTK_WIDGET (self->seed), guests == 0);
  gtk_widget_set_visible (self->seed_error, !valid);
  label_show (self->guest_note, describe_guests (self, guests));
  gtk_widget_set_sensitive (self->start_button, valid &&
                                                    (guests == 0 || guests < self->n_players) &&
                                                    (self->scenario != NULL || self->making));
  gtk_widget_set_sensitive (self->rules_button, self->scenario != NULL);
}

static void
on_seed_changed (HfNewGamePage *self)
{
  guint64 seed = 0;
  gboolean valid = read_seed (self, &seed);

  widget_set_class (GTK_WIDGET (self->seed), "error", !valid);
  update_buttons (self);
  if (valid && self->chooser != NULL)
    self->generator->set_seed (self->chooser, seed);
}

static int
read_variant (const HfNewGamePage *self, const VariantInfo *info)
{
  GtkWidget *control = self->variants[info->variant];

  if (GTK_IS_SWITCH (control))
    return gtk_switch_get_active (GTK_SWITCH (control));
  return info->first + (int) adw_combo_row_get_selected (ADW_COMBO_ROW (control));
}

static Scenario *
chosen_scenario (const HfNewGamePage *self)
{
  Scenario *scenario = scenario_copy (self->scenario);

  for (const VariantInfo *const *info = rules_variants (scenario->rules); *info != NULL; info++)
    if (self->variants[(*info)->variant] != NULL)
      scenario->variants[(*info)->variant] = read_variant (self, *info);
  return scenario;
}

static void
on_start (HfNewGamePage *self)
{
  self->start_when_made = self->making;
  if (self->making || self->scenario == NULL)
    return;
  if (hides_map (self) && count_guests (self) > 0 && !self->secret)
    {
      self->secret = self->start_when_made = TRUE;
      self->generator->set_seed (self->chooser, secret_seed ());
      return;
    }

  g_autoptr (Scenario) scenario = chosen_scenario (self);
  NewGame game = self->sequel;

  game.scenario = scenario;
  game.clock = 60 * clock_minutes[adw_combo_row_get_selected (self->clock_row)];
  if (gtk_switch_get_active (self->two_games))
    game.two_games.game = 1;
  if (!read_seed (self, &game.seed))
    return;
  for (guint side = 0; side < scenario->sides->len; side++)
    {
      game.players[side] = player_row_get (self->players[side]);
      player_remember (scenario, game.players[side]);
    }
  g_signal_emit_by_name (self, "start", &game);
}

static void
on_rules (HfNewGamePage *self)
{
  g_autoptr (Scenario) scenario = chosen_scenario (self);

  rules_window_show (GTK_WIDGET (self), scenario, NULL);
}

static void
on_swap (HfNewGamePage *self)
{
  const char *first = player_row_get (self->players[0]);
  guint last = self->n_players - 1;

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
add_variant (HfNewGamePage *self, const VariantInfo *info)
{
  gboolean is_switch = info->names == NULL && info->first == 0;
  GtkWidget *row =
      g_object_new (is_switch ? ADW_TYPE_ACTION_ROW : ADW_TYPE_COMBO_ROW, "use-markup", FALSE,
                    "title", _ (info->title), "subtitle", _ (info->summary), NULL);
  int value = self->scenario->variants[info->variant] - info->first;

  adw_preferences_group_add (self->variants_group, row);
  self->variants[info->variant] =
      is_switch ? add_switch (ADW_ACTION_ROW (row), _ (info->title), value) : row;
  if (is_switch)
    return;

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (int i = 0; info->words[i] != NULL; i++)
    gtk_string_list_append (names, info->names != NULL ? _ (info->names[i]) : info->words[i]);
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (names));
  choices_keep_readable (row);
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), value);
}

/* Showing a scenario */

static void
on_drawn (HfNewGamePage *self)
{
  gtk_widget_set_visible (self->spinner, FALSE);
}

static gboolean
is_under_fog (const HfNewGamePage *self)
{
  if (self->scenario == NULL || setup_of (self)->fog_hides_map == NULL ||
      !setup_of (self)->fog_hides_map (self->scenario))
    return FALSE;
  return self->variants[VARIANT_FOG] != NULL ? read_variant (self, &fog_variant)
                                             : self->scenario->variants[VARIANT_FOG];
}

static void
show_picture (HfNewGamePage *self)
{
  gboolean covered = is_under_fog (self) && !self->peeking;
  gboolean ready_made = !gtk_widget_get_visible (self->another_button);

  gtk_widget_set_visible (self->cover, covered);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->picture),
                                !ready_made || is_under_fog (self) ? BUTTON_ROOM : 0);
  gtk_widget_set_size_request (self->table, -1,
                               covered && ready_made ? LOW_TABLE_HEIGHT : TABLE_HEIGHT);
  gtk_widget_set_visible (GTK_WIDGET (self->peek_button), is_under_fog (self));
  gtk_button_set_label (self->peek_button, covered ? _ ("S_how World") : _ ("_Hide World"));
  if (covered || self->scenario == NULL)
    {
      hf_map_picture_show (self->picture, NULL, 0);
      gtk_widget_set_visible (self->spinner, self->making);
    }
  else if (!self->secret && !self->making)
    hf_map_picture_show (self->picture, self->scenario, setup_of (self)->least_scale);
}

static void
on_peek (HfNewGamePage *self)
{
  self->peeking = !self->peeking;
  show_picture (self);
}

static void
show_briefing (HfNewGamePage *self)
{
  const Scenario *scenario = self->scenario;
  const char *text = scenario->briefing[0] != '\0' ? scenario->briefing : scenario->summary;

  label_show (self->title, scenario_text (scenario, scenario->title));
  label_show (self->author,
              scenario->author[0] != '\0' ? scenario_text (scenario, scenario->author) : NULL);
  box_empty (self->briefing);
  box_add_paragraphs (self->briefing, scenario_text (scenario, text));
  if (setup_of (self)->brief != NULL)
    setup_of (self)->brief (self->briefing, scenario);
}

/* Sides that were there before keep their players. */
static void
show_players (HfNewGamePage *self)
{
  const Scenario *scenario = self->scenario;
  g_autofree char *opponent = player_remembered (scenario);
  const char *players[MAX_SIDES] = { NULL };

  for (guint side = 0; side < self->n_players; side++)
    {
      players[side] = player_row_get (self->players[side]);
      adw_preferences_group_remove (self->players_group, GTK_WIDGET (self->players[side]));
    }
  self->n_players = scenario->sides->len;
  for (SideId side = 0; side < (int) self->n_players; side++)
    {
      if (players[side] == NULL)
        players[side] = setup_of (self)->is_opponent (scenario, side) ? opponent : PLAYER_PERSON;
      self->players[side] = player_row_new (scenario, side, players[side]);
      adw_preferences_group_add (self->players_group, GTK_WIDGET (self->players[side]));
      g_signal_connect_swapped (self->players[side], "notify::selected",
                                G_CALLBACK (update_buttons), self);
    }
}

static void
show_variants (HfNewGamePage *self)
{
  if (self->generator != NULL && self->generator->sets_variants)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->variants_group), TRUE);

  gboolean is_new = self->variants[VARIANT_FOG] == NULL;

  for (const VariantInfo *const *info = rules_variants (self->scenario->rules); *info != NULL;
       info++)
    if (self->variants[(*info)->variant] == NULL)
      add_variant (self, *info);
  if (is_new && setup_of (self)->fog_hides_map != NULL)
    g_signal_connect_swapped (self->variants[VARIANT_FOG], "notify::active",
                              G_CALLBACK (show_picture), self);
  if (setup_of (self)->describe_fog != NULL)
    setup_of (self)->describe_fog (
        ADW_ACTION_ROW (gtk_widget_get_ancestor (self->variants[VARIANT_FOG], ADW_TYPE_ACTION_ROW)),
        self->scenario);
}

/* With NULL, there is nothing to play. */
static void
show_scenario (HfNewGamePage *self, const Scenario *scenario)
{
  g_clear_pointer (&self->scenario, scenario_unref);
  self->scenario = scenario != NULL ? scenario_ref (scenario) : NULL;
  update_buttons (self);
  gtk_widget_set_visible (self->failure_icon, scenario == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->players_group), scenario != NULL);
  if (scenario == NULL)
    {
      show_picture (self);
      label_show (self->title, _ (self->generator->failure_title));
      label_show (self->author, NULL);
      box_empty (self->briefing);
      return;
    }
  show_briefing (self);
  show_players (self);
  update_buttons (self);
  show_variants (self);
  gtk_widget_set_visible (GTK_WIDGET (self->clock_row), rules_have_clocks (scenario));
  gtk_widget_set_visible (self->two_games_row, rules_have_margins (scenario));
  show_picture (self);
}

GtkWidget *
hf_new_game_page_new (const Scenario *scenario)
{
  HfNewGamePage *self = g_object_new (HF_TYPE_NEW_GAME_PAGE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seed),
                                 _ (game_ui_for (scenario)->setup.seed_title));
  show_scenario (self, scenario);
  return GTK_WIDGET (self);
}

GtkWidget *
hf_new_game_page_new_rematch (const Frame *frame)
{
  HfNewGamePage *self = HF_NEW_GAME_PAGE (hf_new_game_page_new (view_scenario (frame->view)));

  for (guint side = 0; side < self->n_players; side++)
    player_row_set (self->players[side], frame->players[side]);
  return GTK_WIDGET (self);
}

GtkWidget *
hf_new_game_page_new_second_game (const Frame *frame, const GArray *events)
{
  HfNewGamePage *self = HF_NEW_GAME_PAGE (hf_new_game_page_new_rematch (frame));

  on_swap (self);
  self->sequel = (NewGame){ .two_games = { 2, view_end (frame->view, events) },
                            .follows = TRUE,
                            .last_seed = frame->seed };
  adw_window_title_set_title (self->heading, _ ("Second Game of Two"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->variants_group), FALSE);
  gtk_widget_set_visible (adw_preferences_group_get_header_suffix (self->players_group), FALSE);
  gtk_widget_set_visible (self->two_games_row, FALSE);
  return GTK_WIDGET (self);
}

/* A scenario made to order */

static void
show_problems (HfNewGamePage *self, const Generated *made)
{
  guint count = made->n_problems;
  gboolean failed = made->scenario == NULL;
  g_autofree char *label = g_strdup_printf (failed ? ngettext ("%u problem", "%u problems", count)
                                                   : ngettext ("%u warning", "%u warnings", count),
                                            count);

  label_show (self->problems, made->problems);
  gtk_expander_set_label (self->problems_box, label);
  gtk_expander_set_expanded (self->problems_box,
                             failed || (made->is_random && count <= FEW_WARNINGS));
  widget_set_class (GTK_WIDGET (self->problems_box), "error", failed);
  widget_set_class (GTK_WIDGET (self->problems_box), "warning", !failed);
  gtk_widget_set_visible (GTK_WIDGET (self->problems_box), made->problems != NULL);
}

static void
on_making (HfNewGamePage *self)
{
  self->making = TRUE;
  gtk_widget_set_visible (self->failure_icon, FALSE);
  gtk_widget_set_visible (self->cover, FALSE);
  hf_map_picture_stop (self->picture);
  gtk_widget_set_visible (self->spinner, TRUE);
  update_buttons (self);
}

static void
on_made (HfNewGamePage *self, const Generated *made)
{
  self->making = FALSE;
  adw_window_title_set_title (self->heading, made->file != NULL && !made->is_random
                                                 ? _ ("New Game")
                                                 : _ (self->generator->heading));
  gtk_widget_set_visible (self->another_button, made->is_random);
  show_scenario (self, made->scenario);
  show_problems (self, made);
  if (self->start_when_made)
    on_start (self);
  self->secret &= self->making;
}

static void
on_another (HfNewGamePage *self)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, launch_draw_seed ());

  gtk_editable_set_text (self->seed, text);
}

GtkWidget *
hf_new_game_page_new_generated (const Generator *generator, GFile *file)
{
  HfNewGamePage *self = g_object_new (HF_TYPE_NEW_GAME_PAGE, NULL);
  guint64 seed = 0;

  adw_window_title_set_title (self->heading, _ (generator->heading));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seed), _ (generator->seed_title));
  gtk_button_set_label (GTK_BUTTON (self->another_button), _ (generator->another_label));
  gtk_widget_set_visible (GTK_WIDGET (self->players_group), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->variants_group), FALSE);
  on_another (self);
  read_seed (self, &seed);
  self->generator = generator;
  self->chooser = generator->chooser_new ();
  gtk_box_prepend (self->choices, self->chooser);
  g_signal_connect_object (self->chooser, "started", G_CALLBACK (on_making), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->chooser, "made", G_CALLBACK (on_made), self, G_CONNECT_SWAPPED);
  generator->begin (self->chooser, file, seed);
  return GTK_WIDGET (self);
}

/* The widget */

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
  widget_class->grab_focus = hf_new_game_page_grab_focus;
  g_signal_new ("start", HF_TYPE_NEW_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  g_type_ensure (HF_TYPE_MAP_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, table);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, picture);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, cover);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, peek_button);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, author);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, briefing);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, players_group);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, variants_group);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, seed);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, seed_error);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, guest_note);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, heading);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, failure_icon);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, another_button);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, problems_box);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, problems);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, choices);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, clock_row);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, two_games_row);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, two_games);
  gtk_widget_class_bind_template_child (widget_class, HfNewGamePage, rules_button);
  gtk_widget_class_bind_template_callback (widget_class, on_another);
  gtk_widget_class_bind_template_callback (widget_class, on_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_peek);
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
