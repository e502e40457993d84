#include "config.h"

#include "widgets/game/coach.h"

#include <glib/gi18n-lib.h>

#include "widgets/labels.h"

struct _HfCoach
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *task;
  GtkButton *skip_button;

  GObject *board;
  const Lesson *lessons;
  int n_lessons;
  int lesson;
  Deeds done;     /* at any time */
  Deeds on_board; /* when it last changed */
  gboolean finished;
};

G_DEFINE_FINAL_TYPE (HfCoach, hf_coach, GTK_TYPE_BOX)

/* A lesson whose task has been done is still worth reading, but asks for nothing. */
static void
show_lesson (HfCoach *self, int index)
{
  const Lesson *lesson = &self->lessons[index];
  gboolean is_done = (self->done & deeds_of (lesson->deed)) != 0;
  gboolean asks = !is_done && !self->finished;

  self->lesson = index;
  label_printf (self->title, _ ("Lesson %d of %d: %s"), index + 1, self->n_lessons,
                _ (lesson->title));
  label_show (self->text, _ (lesson->text));
  label_show (self->task,
              is_done ? _ ("You have already met this. Press Next to go on.") : _ (lesson->task));
  gtk_widget_set_visible (GTK_WIDGET (self->task), !self->finished);
  gtk_button_set_label (self->skip_button, asks ? _ ("Skip") : _ ("Next"));
  widget_set_class (GTK_WIDGET (self->skip_button), "flat", asks);
  gtk_widget_set_visible (GTK_WIDGET (self->skip_button), index < self->n_lessons - 1);
}

static void
on_skip (HfCoach *self)
{
  show_lesson (self, MIN (self->lesson + 1, self->n_lessons - 1));
}

void
hf_coach_notice (HfCoach *self, Deeds deeds)
{
  self->done |= deeds;
  if (deeds & deeds_of (self->lessons[self->lesson].deed))
    on_skip (self);
}

void
hf_coach_notice_board (HfCoach *self, Deeds deeds)
{
  Deeds before = self->on_board;

  self->on_board = deeds;
  hf_coach_notice (self, deeds & ~before);
}

void
hf_coach_skip_to (HfCoach *self, int deed)
{
  for (int i = self->lesson + 1; i < self->n_lessons; i++)
    if (self->lessons[i].deed == deed)
      show_lesson (self, i);
}

void
hf_coach_finish (HfCoach *self)
{
  self->finished = TRUE;
  show_lesson (self, self->lesson);
}

HfCoach *
hf_coach_new (const Lesson *lessons, int last_deed, GObject *board)
{
  HfCoach *self = g_object_new (HF_TYPE_COACH, NULL);

  self->lessons = lessons;
  while (lessons[self->n_lessons++].deed != last_deed)
    continue;
  self->board = board;
  show_lesson (self, 0);
  return self;
}

GObject *
hf_coach_get_board (HfCoach *self)
{
  return self->board;
}

static void
hf_coach_class_init (HfCoachClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/coach.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCoach, title);
  gtk_widget_class_bind_template_child (widget_class, HfCoach, text);
  gtk_widget_class_bind_template_child (widget_class, HfCoach, task);
  gtk_widget_class_bind_template_child (widget_class, HfCoach, skip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_skip);
}

static void
hf_coach_init (HfCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
