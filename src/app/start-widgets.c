#include "config.h"

#include "app/start-widgets.h"

#include <glib/gi18n-lib.h>

#include "app/results.h"
#include "core/scenario/files.h"
#include "widgets/labels.h"

#define UNREAD_TITLE "…"
/* A filled card keeps its builder, to find its parts by. */
#define BUILDER_KEY "builder"

static void
set_file_action (GObject *actionable, const char *action, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (actionable), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (actionable), action);
}

/* Games */

AdwActionRow *
game_row_new (const StartItem *item)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/game-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW (builder_take_widget (builder, "row"));

  set_file_action (gtk_builder_get_object (builder, "continue"), "main.open-file", item->file);
  set_file_action (gtk_builder_get_object (builder, "discard"), "start.discard", item->file);
  game_row_update (row, item);
  return row;
}

void
game_row_update (AdwActionRow *row, const StartItem *item)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (item->played / G_USEC_PER_SEC);
  /* Translators: when a game was last played, for g_date_time_format(). */
  g_autofree char *date = time != NULL ? g_date_time_format (time, _ ("%B %-d, %H:%M")) : NULL;
  g_autoptr (GString) subtitle = g_string_new (item->preview != NULL ? item->preview->details : "");
  const char *title = item->read ? _ ("A game that cannot be read") : UNREAD_TITLE;

  if (item->hosted)
    phrases_add (subtitle, "%s", _ ("Hosted here"));
  if (date != NULL)
    phrases_add (subtitle, "%s", date);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 item->preview != NULL ? item->preview->title : title);
  adw_action_row_set_subtitle (row, subtitle->str);
}

/* Scenarios */

GtkFlowBoxChild *
scenario_card_new (void)
{
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, NULL);
}

static void
build_card (GtkFlowBoxChild *card, const StartItem *item)
{
  GtkBuilder *builder = gtk_builder_new_from_resource ("/org/hexfront/Hexfront/scenario-card.ui");
  GObject *play = gtk_builder_get_object (builder, "play");
  GObject *edit = gtk_builder_get_object (builder, "edit");
  g_autofree char *file_name = file_display_name (item->file);

  if (item->kind == PREVIEW_GENERATOR)
    {
      set_file_action (play, "main.generate", item->file);
      gtk_widget_set_visible (GTK_WIDGET (edit), FALSE);
    }
  else
    {
      set_file_action (play, "main.open-file", item->file);
      set_file_action (edit, "app.edit-file", item->file);
    }
  if (!item->bundled)
    gtk_widget_set_tooltip_text (GTK_WIDGET (play), file_name);
  gtk_flow_box_child_set_child (card, GTK_WIDGET (gtk_builder_get_object (builder, "card")));
  g_object_set_data_full (G_OBJECT (card), BUILDER_KEY, builder, g_object_unref);
}

static GObject *
card_part (GtkFlowBoxChild *card, const char *id)
{
  return gtk_builder_get_object (g_object_get_data (G_OBJECT (card), BUILDER_KEY), id);
}

/* A line may end only after the dot between two phrases. */
static void
show_phrases (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_auto (GStrv) phrases = g_strsplit (text, " · ", -1);
  guint start = 0;

  for (int i = 0; phrases[i] != NULL; i++)
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = start;
      whole->end_index = start + strlen (phrases[i]) + strlen (" ·");
      start = whole->end_index + strlen (" ");
      pango_attr_list_insert (attributes, whole);
    }
  label_show (label, text);
  gtk_label_set_attributes (label, attributes);
}

static void
show_preview (GtkFlowBoxChild *card, const Preview *preview, const GArray *record)
{
  gboolean won = FALSE;
  g_autofree char *best = results_describe_best (record, preview->own_title, &won);

  widget_set_class (GTK_WIDGET (card_part (card, "best")), "won", won);
  label_show (GTK_LABEL (card_part (card, "best")), best);
  if (preview->thumbnail != NULL)
    gtk_picture_set_paintable (GTK_PICTURE (card_part (card, "thumbnail")),
                               GDK_PAINTABLE (preview->thumbnail));
  label_show (GTK_LABEL (card_part (card, "summary")), preview->summary);
  show_phrases (GTK_LABEL (card_part (card, "size")), preview->details);
}

void
scenario_card_fill (GtkFlowBoxChild *card, const StartItem *item, const GArray *record)
{
  const Preview *preview = item->preview;
  g_autofree char *file_name = file_short_name (item->file);
  const char *title = preview != NULL && preview->title[0] != '\0' ? preview->title : file_name;

  if (!scenario_card_is_filled (card))
    build_card (card, item);
  label_show (GTK_LABEL (card_part (card, "title")),
              item->read || preview != NULL ? title : UNREAD_TITLE);
  widget_set_accessible_label (GTK_WIDGET (card_part (card, "play")), title);
  if (preview != NULL)
    show_preview (card, preview, record);
  else if (item->read)
    label_show (GTK_LABEL (card_part (card, "summary")),
                _ ("This file cannot be read. Click to see why."));
}

gboolean
scenario_card_is_filled (GtkFlowBoxChild *card)
{
  return gtk_flow_box_child_get_child (card) != NULL;
}

void
scenario_card_empty (GtkFlowBoxChild *card)
{
  gtk_flow_box_child_set_child (card, NULL);
  g_object_set_data (G_OBJECT (card), BUILDER_KEY, NULL);
}

void
scenario_card_focus (GtkFlowBoxChild *card)
{
  gtk_widget_grab_focus (GTK_WIDGET (card_part (card, "play")));
}
