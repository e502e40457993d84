#include "config.h"

#include "systems/cards/ui/card-coach.h"

#include <glib/gi18n-lib.h>

#include "base/sight.h"
#include "systems/cards/scenario/card-map.h"
#include "widgets/labels.h"

typedef enum
{
  LESSON_CARDS,
  LESSON_MOVING,
  LESSON_COVER,
  LESSON_SIGHT,
  LESSON_PASSING,
  LESSON_FIRING,
  LESSON_DECK,
  LESSON_JOKER,
  LESSON_WINNING,
  N_LESSONS,
} Lesson;

static const struct
{
  const char *title;
  const char *text;
  const char *task;
} lessons[N_LESSONS] = {
  [LESSON_CARDS] = { N_ ("Cards"),
                     N_ ("Each round starts with a card. Red cards are yours, and black ones the enemy’s. A number card gives half its value in points, and a face card lets one unit or stack act."),
                     N_ ("Click one of your green counters.") },
  [LESSON_MOVING] = { N_ ("Moving"),
                      N_ ("A point moves a unit one hex. Each unit acts only once in a round, and you can undo a move until the next card is drawn."),
                      N_ ("Click a dashed hex, or drag the counter there.") },
  [LESSON_COVER] = { N_ ("Cover"),
                     N_ ("Woods, villages and hills make a unit harder to hit. Point at a hex to read its cover in the side panel."),
                     N_ ("Move a unit into the woods or onto the hill.") },
  [LESSON_SIGHT] = { N_ ("Sight"),
                     N_ ("Units fire two hexes, or three from a hill, but never through woods, villages or hills."),
                     N_ ("Press Sight at the top, click a hex, and point at a hatched one to see what blocks the line.") },
  [LESSON_PASSING] = { N_ ("Ending the round"),
                       N_ ("You need not spend every point. A unit cannot both move and fire in one round, so whoever waits often shoots first."),
                       N_ ("Press Sight again to put it away, then press End Round.") },
  [LESSON_FIRING] = { N_ ("Firing"),
                      N_ ("A shot draws a card. It hits if the card plus the target’s cover is no more than your factor: the left number against armor, the right against soft units. Face cards miss."),
                      N_ ("Bring a unit within range, select it, and click an enemy that shows a percentage.") },
  [LESSON_DECK] = { N_ ("Counting cards"),
                    N_ ("Cards that are gone do not come back until the next turn, so the odds change as the deck runs down."),
                    N_ ("Click the number of cards in the side panel to see which are left.") },
  [LESSON_JOKER] = { N_ ("The joker"),
                     N_ ("The turn ends the moment the joker is drawn, so you never know how much time you have."),
                     N_ ("Play on until the joker comes.") },
  [LESSON_WINNING] = { N_ ("Winning"),
                       N_ ("A numbered disc marks an objective. It belongs to whoever last had a unit there, and it counts when the last turn ends."),
                       N_ ("Take the village, and hold it or destroy the enemy.") },
};

struct _HfCardCoach
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *task;
  GtkWidget *skip_button;

  HfCardBoard *board;
  Lesson lesson;
};

G_DEFINE_FINAL_TYPE (HfCardCoach, hf_card_coach, GTK_TYPE_BOX)

static void
show_lesson (HfCardCoach *self, Lesson lesson)
{
  self->lesson = lesson;
  label_printf (self->title, _ ("Lesson %d of %d: %s"), (int) lesson + 1, N_LESSONS,
                _ (lessons[lesson].title));
  label_show (self->text, _ (lessons[lesson].text));
  label_show (self->task, _ (lessons[lesson].task));
  gtk_widget_set_visible (self->skip_button, lesson != LESSON_WINNING);
}

static void
complete (HfCardCoach *self, Lesson lesson)
{
  if (self->lesson == lesson && lesson != LESSON_WINNING)
    show_lesson (self, lesson + 1);
}

static gboolean
traces_blocked_line (const HfCardBoard *board)
{
  if (!board->sight || board->sight_from == HEX_NONE || board->pointer.hex == HEX_NONE)
    return FALSE;

  g_autofree guint8 *heights = scenario_sight_heights (board->scenario);
  return sight_blocker (&board->scenario->grid, heights, board->scenario->variants[VARIANT_LOS],
                        board->sight_from, board->pointer.hex) != HEX_NONE;
}

static void
on_board_changed (HfCardCoach *self)
{
  if (card_board_owns (self->board, self->board->selected))
    complete (self, LESSON_CARDS);
  if (traces_blocked_line (self->board))
    complete (self, LESSON_SIGHT);
}

static void
on_event (HfCardCoach *self, const Event *shown)
{
  const CardEvent *event = card_event (shown);
  gboolean own = event->side == view_side (self->board->view);

  if (event->kind == EVENT_JOKER && !event->ignored)
    complete (self, LESSON_JOKER);
  else if (own && event->kind == EVENT_PASS)
    complete (self, LESSON_PASSING);
  else if (own && event->kind == EVENT_FIRE)
    complete (self, LESSON_FIRING);
  else if (own && event->kind == EVENT_MOVE && self->lesson == LESSON_MOVING)
    complete (self, LESSON_MOVING);
  else if (own && event->kind == EVENT_MOVE && event->to != HEX_NONE &&
           terrain_effects_at (self->board->scenario, event->to)->cover > 0)
    complete (self, LESSON_COVER);
}

static void
on_deck_shown (HfCardCoach *self)
{
  complete (self, LESSON_DECK);
}

static void
on_skip (HfCardCoach *self)
{
  complete (self, self->lesson);
}

GtkWidget *
hf_card_coach_new (HfCardBoard *board, GtkMenuButton *deck_button)
{
  HfCardCoach *self = g_object_new (HF_TYPE_CARD_COACH, NULL);

  self->board = board;
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->session, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_menu_button_get_popover (deck_button), "show",
                           G_CALLBACK (on_deck_shown), self, G_CONNECT_SWAPPED);
  show_lesson (self, LESSON_CARDS);
  return GTK_WIDGET (self);
}

static void
hf_card_coach_class_init (HfCardCoachClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/cards/card-coach.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCardCoach, title);
  gtk_widget_class_bind_template_child (widget_class, HfCardCoach, text);
  gtk_widget_class_bind_template_child (widget_class, HfCardCoach, task);
  gtk_widget_class_bind_template_child (widget_class, HfCardCoach, skip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_skip);
}

static void
hf_card_coach_init (HfCardCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
