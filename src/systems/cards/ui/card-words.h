/* The events of a card game as translated plain text. The caller frees each char *. */
#pragma once

#include "systems/cards/render/card-names.h"
#include "systems/cards/rules/outlook.h"

char *card_words_percent (int hits, int cards);

/* NULL for an event that the log leaves out. */
char *card_words_event (const Scenario *scenario, const CardEvent *event);
/* The same with the labels of counters, for a narrow line. */
char *card_words_event_briefly (const Scenario *scenario, const CardEvent *event);
/* The two lines that announce a round, a turn or the joker. */
char *card_words_banner_title (const Scenario *scenario, const CardEvent *event);
char *card_words_banner_detail (const Scenario *scenario, const CardEvent *event);
char *card_words_subtitle (const View *view);
/* How the game ended; NULL unless that is the last of @events. */
char *card_words_ending (const View *view, const GArray *events);
/* What a face card activates. */
const char *card_words_face_card (const Scenario *scenario);

/* That an event has released or withdrawn the units with these @names. */
char *card_words_orders (gboolean released, const char *names);
