#include "widgets/wing.h"

#include <math.h>

#include "widgets/counter-icon.h"
#include "widgets/labels.h"

#define DRAG_THRESHOLD 8

/* Buttons are reused rather than rebuilt, so that a drag and the focus survive an update. */
typedef struct
{
  UnitId unit;
  GtkWidget *button;
  HfCounterIcon *icon;
  GtkLabel *caption;
} Slot;

struct _HfWing
{
  GtkBox parent_instance;

  GtkInscription *title; /* not a label, which a long name would widen */
  GtkBox *list;
  GtkWidget *empty;

  GArray *slots;
  UnitId pressed;
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE (HfWing, hf_wing, GTK_TYPE_BOX)

static UnitId
unit_of (const HfWing *self, GtkWidget *widget)
{
  for (guint i = 0; widget != NULL && i < self->slots->len; i++)
    {
      const Slot *slot = &g_array_index (self->slots, Slot, i);

      if (widget == slot->button || gtk_widget_is_ancestor (widget, slot->button))
        return slot->unit;
    }
  return UNIT_NONE;
}

static void
on_clicked (HfWing *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, "picked", unit_of (self, button));
}

static void
on_drag_begin (HfWing *self, double x, double y)
{
  self->pressed = unit_of (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT));
  self->dragging = FALSE;
}

static void
emit_drag (HfWing *self, const char *signal, GtkGestureDrag *gesture, double dx, double dy)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  g_signal_emit_by_name (self, signal, self->pressed, x + dx, y + dy);
}

static void
on_drag_update (HfWing *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->pressed == UNIT_NONE || (!self->dragging && fabs (dx) < DRAG_THRESHOLD))
    return;
  self->dragging = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  emit_drag (self, "dragged", gesture, dx, dy);
}

static void
on_drag_end (HfWing *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->dragging)
    emit_drag (self, "dropped", gesture, dx, dy);
  self->dragging = FALSE;
}

static void
add_slot (HfWing *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Slot slot = { UNIT_NONE, gtk_button_new (), HF_COUNTER_ICON (hf_counter_icon_new ()),
                GTK_LABEL (gtk_label_new (NULL)) };

  gtk_label_set_ellipsize (slot.caption, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (slot.caption, 1);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (slot.icon));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (slot.caption));
  gtk_button_set_child (GTK_BUTTON (slot.button), box);
  gtk_button_set_has_frame (GTK_BUTTON (slot.button), FALSE);
  gtk_widget_set_focus_on_click (slot.button, FALSE);
  g_signal_connect_swapped (slot.button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (self->list, slot.button);
  g_array_append_val (self->slots, slot);
}

static void
fill_slot (Slot *slot, const WingItem *item)
{
  slot->unit = item != NULL ? item->unit : UNIT_NONE;
  gtk_widget_set_visible (slot->button, item != NULL);
  if (item == NULL)
    return;

  hf_counter_icon_set (slot->icon, &item->counter);
  label_show (slot->caption, item->caption);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (slot->button), item->name) != 0)
    gtk_widget_set_tooltip_text (slot->button, item->name);
  widget_set_accessible_label (slot->button, item->name);
  widget_set_class (slot->button, "picked", item->selected);
}

void
hf_wing_set_items (HfWing *self, const WingItem *items, guint count)
{
  gtk_widget_set_visible (self->empty, count == 0);
  while (self->slots->len < count)
    add_slot (self);
  for (guint i = 0; i < self->slots->len; i++)
    fill_slot (&g_array_index (self->slots, Slot, i), i < count ? &items[i] : NULL);
}

void
hf_wing_set_title (HfWing *self, const char *title)
{
  if (g_strcmp0 (title, gtk_inscription_get_text (self->title)) == 0)
    return;
  gtk_inscription_set_text (self->title, title);
  control_set_name (GTK_WIDGET (self->title), title);
}

GtkWidget *
hf_wing_get_button (HfWing *self, UnitId unit)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).unit == unit)
      return g_array_index (self->slots, Slot, i).button;
  return NULL;
}

static void
hf_wing_finalize (GObject *object)
{
  g_array_unref (HF_WING (object)->slots);
  G_OBJECT_CLASS (hf_wing_parent_class)->finalize (object);
}

static void
hf_wing_class_init (HfWingClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_wing_finalize;
  g_signal_new ("picked", HF_TYPE_WING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("dragged", HF_TYPE_WING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  g_signal_new ("dropped", HF_TYPE_WING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/wing.ui");
  gtk_widget_class_bind_template_child (widget_class, HfWing, title);
  gtk_widget_class_bind_template_child (widget_class, HfWing, list);
  gtk_widget_class_bind_template_child (widget_class, HfWing, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
}

static void
hf_wing_init (HfWing *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  gtk_widget_init_template (GTK_WIDGET (self));
}
