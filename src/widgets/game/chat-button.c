#include "config.h"

#include "widgets/game/chat-button.h"

#include <glib/gi18n-lib.h>

#include "widgets/dialogs.h"
#include "widgets/game/guest-words.h"
#include "widgets/labels.h"

#define NAME_CHARS 18

struct _HfChatButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *badge;
  GtkWidget *popover;
  GtkGrid *seats;
  GtkScrolledWindow *scroller;
  GtkBox *lines;
  GtkEditable *entry;
  GtkWidget *send;
  GtkCheckButton *to_allies;

  HfSession *session;
  GtkWidget *stage;
  AdwToast *toast; /* weak */
  int n_lines;
  int unread;
};

G_DEFINE_FINAL_TYPE (HfChatButton, hf_chat_button, ADW_TYPE_BIN)

/* Who is here */

static void
add_seat (HfChatButton *self, SideId side)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", NAME_CHARS, NULL);
  GtkWidget *presence = gtk_label_new (NULL);

  gtk_widget_add_css_class (presence, "dim-label");
  gtk_widget_set_halign (presence, GTK_ALIGN_START);
  gtk_grid_attach (self->seats,
                   g_object_new (ADW_TYPE_BIN, "css-classes", (const char *[]){ "presence", NULL },
                                 "valign", GTK_ALIGN_CENTER, NULL),
                   0, side, 1, 1);
  gtk_grid_attach (self->seats, name, 1, side, 1, 1);
  gtk_grid_attach (self->seats, presence, 2, side, 1, 1);
}

static void
update (HfChatButton *self)
{
  const Attendance *attendance = hf_session_get_attendance (self->session);
  const Frame *frame = hf_session_get_frame (self->session);
  gboolean reached = hf_session_get_contact (self->session)->contact == HOST_REACHED;
  gboolean has_allies = view_allies (frame->view) != side_bit (view_side (frame->view));

  gtk_widget_set_visible (GTK_WIDGET (self), attendance->invited != 0);
  if (attendance->invited == 0)
    return;
  /* Only now, since even a hidden SVG icon loads a large library. */
  gtk_image_set_from_icon_name (self->icon, "hf-chat-symbolic");
  for (SideId side = 0; side < (int) view_scenario (frame->view)->sides->len; side++)
    {
      gboolean away = attendance->invited & ~attendance->present & side_bit (side);

      widget_set_class (gtk_grid_get_child_at (self->seats, 0, side), "here", reached && !away);
      label_show (GTK_LABEL (gtk_grid_get_child_at (self->seats, 1, side)),
                  view_side_name (frame->view, side));
      label_show (GTK_LABEL (gtk_grid_get_child_at (self->seats, 2, side)),
                  guest_words_presence (self->session, side));
    }
  /* The entry stays on, since the host may be lost while someone is typing. */
  gtk_widget_set_sensitive (self->send, reached);
  /* It stays while it is on, so that nothing meant for an ally goes to all. */
  gtk_widget_set_visible (GTK_WIDGET (self->to_allies),
                          has_allies || gtk_check_button_get_active (self->to_allies));
}

/* The lines */

static void
set_unread (HfChatButton *self, int unread)
{
  g_autofree char *count = g_strdup_printf ("%d", unread);

  self->unread = unread;
  label_show (self->badge, unread > 0 ? count : NULL);
}

static char *
format_time (guint64 milliseconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local ((gint64) (milliseconds / 1000));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (time == NULL)
    return g_strdup ("");
  if (g_date_time_difference (now, time) < 12 * G_TIME_SPAN_HOUR)
    return g_date_time_format (time, "%R");
  return g_date_time_format (time, _ ("%B %-d, %H:%M"));
}

static GtkWidget *
line_new (const View *view, const Notice *line)
{
  g_autofree char *speaker = guest_words_speaker (view, line);
  g_autofree char *text = guest_words_line (view, line);
  g_autofree char *time = format_time (line->time);
  g_autoptr (GString) heading = g_string_new (speaker);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *body = label_new_wrapped (text, speaker != NULL ? NULL : "dim-label");

  phrases_add (heading, "%s", time);
  if (speaker != NULL)
    gtk_box_append (GTK_BOX (box), label_new_wrapped (heading->str, "caption-heading"));
  g_object_set (body, "selectable", speaker != NULL, "focusable", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), body);
  return box;
}

static void
add_line (HfChatButton *self, const Notice *line)
{
  gboolean said = line->chat <= CHAT_TO_ALLIES;
  const View *view = hf_session_get_frame (self->session)->view;
  gboolean own = line->side == view_side (view);

  gtk_box_append (self->lines, line_new (view, line));
  if (++self->n_lines > (int) hf_session_get_chat (self->session)->len)
    {
      gtk_box_remove (self->lines, gtk_widget_get_first_child (GTK_WIDGET (self->lines)));
      self->n_lines--;
    }
  if (said)
    set_unread (self, own || gtk_widget_get_visible (self->popover) ? 0 : self->unread + 1);
}

static void
forget_toast (HfChatButton *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* Each replaces the last, so that nobody can queue them up over the map. */
static void
show_toast (HfChatButton *self, const Notice *line)
{
  const View *view = hf_session_get_frame (self->session)->view;
  g_autofree char *speaker = guest_words_speaker (view, line);
  g_autofree char *text = guest_words_line (view, line);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast,
                      speaker != NULL
                          /* Translators: who says something in the chat, and what. */
                          ? dialog_toast (self->stage, C_ ("chat", "%s: %s"), speaker, text)
                          : dialog_toast (self->stage, "%s", text));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
}

static void
on_notice (HfChatButton *self, const Notice *notice)
{
  update (self);
  if (notice->kind != NOTICE_CHAT)
    return;
  add_line (self, notice);
  if (!gtk_widget_get_visible (self->popover) && !hf_session_is_catching_up (self->session) &&
      (notice->chat != CHAT_JOINED ||
       notice->side != view_side (hf_session_get_frame (self->session)->view)))
    show_toast (self, notice);
}

static void
on_lines_changed (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
on_opened (HfChatButton *self)
{
  set_unread (self, 0);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_closed (HfChatButton *self)
{
  gtk_widget_grab_focus (self->stage);
}

static void
on_send (HfChatButton *self)
{
  if (!gtk_widget_get_sensitive (self->send))
    return;
  hf_session_say (self->session, gtk_editable_get_text (self->entry),
                  gtk_check_button_get_active (self->to_allies));
  gtk_editable_set_text (self->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

/* The widget */

void
hf_chat_button_attach (HfChatButton *self, HfSession *session, GtkWidget *stage)
{
  const GArray *chat = hf_session_get_chat (session);

  self->session = session;
  self->stage = stage;
  for (SideId side = 0; side < (int) hf_session_get_scenario (session)->sides->len; side++)
    add_seat (self, side);
  for (guint i = 0; i < chat->len; i++)
    add_line (self, &g_array_index (chat, Notice, i));
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  update (self);
}

void
hf_chat_button_open (HfChatButton *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->button);
}

static void
hf_chat_button_dispose (GObject *object)
{
  g_clear_weak_pointer (&HF_CHAT_BUTTON (object)->toast);
  G_OBJECT_CLASS (hf_chat_button_parent_class)->dispose (object);
}

static void
hf_chat_button_class_init (HfChatButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_chat_button_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/chat-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, button);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, badge);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, icon);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, popover);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, seats);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, lines);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, entry);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, send);
  gtk_widget_class_bind_template_child (widget_class, HfChatButton, to_allies);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
}

static void
hf_chat_button_init (HfChatButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), MAX_CHAT_LENGTH);
  g_signal_connect (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                    G_CALLBACK (on_lines_changed), NULL);
}
