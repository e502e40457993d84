#include "designer.h"

#include "app/window.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "widgets/editor/field-row.h"
#include "widgets/editor/resize-panel.h"
#include "widgets/editor/watch.h"
#include "widgets/game/game-page.h"
#include "widgets/widget-tree.h"

void
designer_await_files (GtkWindow *editor)
{
  DRIVER_WAIT (gtk_widget_get_cursor (GTK_WIDGET (editor)) == NULL);
}

GtkWindow *
designer_open (const char *scenario)
{
  g_autoptr (GFile) file = scenario != NULL ? library_resolve (scenario) : NULL;
  GtkWindow *editor = hf_editor_window_new (GTK_APPLICATION (driver_application ()), file);

  gtk_window_present (editor);
  driver_enter (editor);
  designer_await_files (editor);
  return editor;
}

HfMapView *
designer_map (GtkWindow *editor)
{
  return HF_MAP_VIEW (driver_find_type (editor, HF_TYPE_MAP_VIEW));
}

HfDocument *
designer_document (GtkWindow *editor)
{
  return hf_toolbox_get_document (toolbox_of (GTK_WIDGET (editor)));
}

const Scenario *
designer_scenario (GtkWindow *editor)
{
  return hf_document_get_scenario (designer_document (editor));
}

char *
designer_xml (GtkWindow *editor)
{
  g_autoptr (GBytes) bytes = scenario_format (designer_scenario (editor));

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
xml_contains (GtkWindow *editor, const char *text)
{
  g_autofree char *xml = designer_xml (editor);

  return strstr (xml, text) != NULL;
}

void
designer_await_xml (GtkWindow *editor, const char *text)
{
  for (gint64 deadline = driver_deadline (); !xml_contains (editor, text);)
    driver_iterate (deadline, text);
}

void
designer_click_field (GtkWindow *editor, const char *title)
{
  DRIVER_WAIT (driver_find (editor, title) != NULL);

  GtkWidget *row = gtk_widget_get_ancestor (driver_find (editor, title), HF_TYPE_FIELD_ROW);
  GtkWidget *control = gtk_widget_get_last_child (gtk_widget_get_first_child (row));
  driver_click_widget (GTK_IS_SPIN_BUTTON (control) ? driver_find_type (control, GTK_TYPE_TEXT)
                                                    : control);
}

void
designer_type (GtkWindow *editor, const char *title, const char *text)
{
  designer_click_field (editor, title);
  driver_keys ("ctrl+a");
  driver_type (text);
  driver_keys ("Return");
}

void
designer_choose (GtkWindow *editor, const char *title, const char *choice)
{
  designer_click_field (editor, title);
  DRIVER_WAIT (driver_find_type (editor, GTK_TYPE_POPOVER) != NULL);
  driver_click (driver_find_type (editor, GTK_TYPE_POPOVER), choice);
  DRIVER_WAIT (driver_find_type (editor, GTK_TYPE_POPOVER) == NULL);
}

/* In map units. */
static Point
hexside_middle (GtkWindow *editor, const char *name)
{
  const Grid *grid = &designer_scenario (editor)->grid;
  g_auto (GStrv) hexes = g_strsplit (name, "/", 2);

  return point_mix (layout_centre (grid, grid_parse (grid, hexes[0])),
                    layout_centre (grid, grid_parse (grid, hexes[1])), 0.5);
}

void
designer_click_hexside (GtkWindow *editor, const char *name, int button)
{
  HfMapView *map = designer_map (editor);

  driver_click_at (GTK_WIDGET (map), hf_map_view_to_widget (map, hexside_middle (editor, name)),
                   button);
}

void
designer_drag_hexsides (GtkWindow *editor, const char *names)
{
  HfMapView *map = designer_map (editor);
  g_auto (GStrv) sides = g_strsplit (names, " ", -1);
  Point last = hexside_middle (editor, sides[0]);
  Point corner = last;

  driver_press_at (GTK_WIDGET (map), hf_map_view_to_widget (map, last), GDK_BUTTON_PRIMARY);
  for (int i = 1; sides[i] != NULL; i++)
    {
      Point next = hexside_middle (editor, sides[i]);

      /* Like a hand, it cuts the corner a little. */
      corner = point_mix (last, next, 0.5);
      driver_hover_at (GTK_WIDGET (map), hf_map_view_to_widget (map, corner));
      last = next;
    }
  driver_hover_at (GTK_WIDGET (map), hf_map_view_to_widget (map, point_mix (corner, last, 1.8)));
  driver_release (GDK_BUTTON_PRIMARY);
}

static void
type_number (GtkWindow *editor, const char *id, int number)
{
  GtkWidget *panel = driver_find_type (editor, HF_TYPE_RESIZE_PANEL);
  g_autofree char *text = g_strdup_printf ("%d", number);

  driver_click_widget (driver_find_type (driver_find (panel, id), GTK_TYPE_TEXT));
  driver_keys ("ctrl+a");
  driver_type (text);
  driver_keys ("Tab");
}

void
designer_grow_map (GtkWindow *editor, int east, int south)
{
  int size = grid_size (&designer_scenario (editor)->grid);

  type_number (editor, "east", east);
  type_number (editor, "south", south);
  driver_click (editor, "Resize Map");
  DRIVER_WAIT (grid_size (&designer_scenario (editor)->grid) > size);
}

void
designer_answer (const char *text, const char *button)
{
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);

  /* Weak, since the next dialog may get the same address. */
  GtkWindow *dialog = NULL;
  g_set_weak_pointer (&dialog, (GtkWindow *) driver_window (ADW_TYPE_MESSAGE_DIALOG));
  driver_enter (dialog);
  g_assert_true (driver_shows (dialog, text));
  driver_click (dialog, button);
  DRIVER_WAIT (dialog == NULL || driver_window (ADW_TYPE_MESSAGE_DIALOG) != dialog);
  g_clear_weak_pointer (&dialog);
}

static void
check_choices_are_whole (GtkWidget *root)
{
  for (GtkWidget *widget = root; widget != NULL;
       widget = widget_tree_next (root, widget, gtk_widget_get_mapped (widget)))
    if (GTK_IS_DROP_DOWN (widget))
      driver_check_whole (widget);
}

void
designer_check_pages (GtkWindow *editor)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (editor));
  GtkRequisition strip;

  gtk_widget_get_preferred_size (driver_find (editor, "tool_strip"), &strip, NULL);
  g_assert_cmpint (strip.height + gtk_widget_get_allocated_height (
                                      driver_find_type (editor, ADW_TYPE_HEADER_BAR)),
                   <=, 640);
  for (Tool tool = 0; tool < MAX_TOOLS; tool++)
    {
      const ToolInfo *info = tool_info (designer_scenario (editor)->rules, tool);
      GtkRequisition least;

      if (info == NULL)
        continue;
      driver_keys (info->key);
      DRIVER_WAIT (hf_toolbox_get_settings (toolbox)->tool == tool);
      if (!g_str_equal (info->name, "period"))
        hf_toolbox_select (toolbox, info->subject, 0);
      driver_settle ();
      g_assert_true (driver_shows (editor, info->hint));
      driver_check_names (editor);
      check_choices_are_whole (GTK_WIDGET (editor));
      gtk_widget_get_preferred_size (GTK_WIDGET (editor), &least, NULL);
      g_assert_cmpint (least.width, <=, 1024);
      g_assert_cmpint (least.height, <=, 640);
    }
}

HfSession *
designer_play_through (GtkWindow *editor, const char *button)
{
  driver_click (editor, "Play");
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) != NULL);

  GtkWindow *game = driver_window (HF_TYPE_WINDOW);
  driver_enter (game);
  driver_click (game, "start_button");
  DRIVER_WAIT (driver_find_type (game, HF_TYPE_GAME_PAGE) != NULL);

  HfSession *session =
      hf_game_page_get_session (HF_GAME_PAGE (driver_find_type (game, HF_TYPE_GAME_PAGE)));
  while (!hf_session_is_over (session))
    {
      DRIVER_WAIT (hf_session_is_over (session) || hf_session_can_act (session));
      if (hf_session_can_act (session))
        driver_click_widget (driver_find (game, button));
    }
  return session;
}
