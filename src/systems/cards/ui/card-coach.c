#include "systems/cards/ui/card-coach.h"

#include "systems/cards/ui/card-deeds.h"

static void
on_board_changed (HfCoach *coach, const HfCardBoard *board)
{
  hf_coach_notice_board (coach, card_deeds_on_board (board));
  if (hf_session_is_over (board->session))
    hf_coach_finish (coach);
}

static void
on_event (HfCoach *coach)
{
  const HfCardBoard *board = HF_CARD_BOARD (hf_coach_get_board (coach));
  Deeds deeds = card_deeds_in_event (board, hf_session_get_events (board->session));

  if (hf_session_is_replay (board->session))
    return;
  /* What belongs to the set-up cannot be done after it. */
  if (deeds & deeds_of (DEED_FINISH_SET_UP))
    hf_coach_skip_to (coach, DEED_FINISH_SET_UP);
  hf_coach_notice (coach, deeds);
}

static void
on_deck_shown (HfCoach *coach)
{
  hf_coach_notice (coach, deeds_of (DEED_COUNT_CARDS));
}

GtkWidget *
card_coach_new (HfCardBoard *board, GtkMenuButton *deck_button, const Tutorial *tutorial)
{
  HfCoach *coach = hf_coach_new (card_lessons_of (tutorial), DEED_WIN, G_OBJECT (board));

  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), coach,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->session, "event", G_CALLBACK (on_event), coach,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_menu_button_get_popover (deck_button), "show",
                           G_CALLBACK (on_deck_shown), coach, G_CONNECT_SWAPPED);
  return GTK_WIDGET (coach);
}
