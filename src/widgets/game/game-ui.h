/* What a rule system brings to the window. */
#pragma once

#include <adwaita.h>

#include "link/link.h"
#include "widgets/sound.h"

typedef struct _HfSession HfSession;
typedef struct _HfStage HfStage;

/* A bundled scenario that starts with no choices, and with a coach. */
typedef struct
{
  const char *id;   /* of the scenario */
  const char *next; /* that of the one to offer at its end */
  guint64 seed;
  const char *opponent; /* the computer player of every side but the learner's */
  SideId (*learner) (const Scenario *scenario);
} Tutorial;

/* What is heard while an event is shown. */
typedef struct
{
  Sound start;
  Sound impact;
  int impact_percent; /* of the way through */
} EventSounds;

/* Where the start screen lists a bundled scenario. */
typedef struct
{
  const char *heading; /* a msgid */
  int rank;            /* of the heading among the system's own, from the top */
  int year;            /* the earlier come first under it, and then the smaller maps */
} StartPlace;

/* For the start screen and the new-game page. */
typedef struct
{
  const char *opponent_key; /* the setting that holds the computer player last chosen */
  const char *seed_title;   /* a msgid */
  int least_scale;          /* of the map's picture */
  /* Whether the computer plays @side until the person says otherwise. */
  gboolean (*is_opponent) (const Scenario *scenario, SideId side);
  /* Adds its size and the like with phrases_add(). Any thread may call it. */
  void (*describe) (const Scenario *scenario, GString *phrases);
  StartPlace (*place) (const Scenario *scenario); /* any thread may call it */

  /* Each of these may be NULL. */
  const Tutorial *tutorials; /* in order, and ended by one with no id */
  /* The counter of one of a campaign's troops, with so many @steps left. */
  GtkWidget *(*troop_icon_new) (const Scenario *scenario, const char *id, int steps);
  /* One of the scenario's own texts, for when it has no summary. Any thread may call it. */
  const char *(*stand_in_summary) (const Scenario *scenario);
  void (*brief) (GtkBox *briefing, const Scenario *scenario); /* after the scenario's own words */
  GtkWidget *(*side_icon_new) (const Scenario *scenario, SideId side);
  void (*describe_fog) (AdwActionRow *row, const Scenario *scenario);
  gboolean (*fog_hides_map) (const Scenario *scenario); /* and not only units */
} SetupUi;

typedef struct
{
  SetupUi setup;

  /* Takes charge of @stage, puts the "table" actions on @page, and returns the side panel.
   * @tutorial is one of its own, or NULL. */
  GtkWidget *(*panel_new) (HfSession *session,
                           HfStage *stage,
                           GtkWidget *page,
                           const Tutorial *tutorial);
  /* The end screen's heading, for a system in which sides can share a win. The caller frees it. */
  char *(*verdict) (const View *view);
  /* The figures of the end screen, and a sentence on how the game ended. */
  GtkWidget *(*summary_new) (const Frame *frame, const GArray *events);
  /* Appends the rules to a vertical box. @view may be NULL. */
  void (*write_rules) (GtkBox *box, const Scenario *scenario, const View *view);

  /* Its section of the shortcuts window. */
  const char *shortcuts;
  /* Puts buttons for its "table" actions after Undo and Redo. May be NULL. */
  void (*add_buttons) (AdwHeaderBar *header);
  /* Whether its panel can show the view of SIDE_NONE, which has everything. */
  gboolean shows_onlookers;
  /* How much of what others do is shown at a time. */
  Stride stride;
  /* Milliseconds at normal speed; @own is for what the watching person just did. */
  int (*duration) (const Event *event, gboolean own);
  EventSounds (*sounds) (const Event *event);
  /* A line of the log, or NULL for none. The caller frees it. */
  char *(*describe) (const View *view, const Event *event);
  /* One line for a run of @events from @first on, such as a fight, with @end set to the index after
   * it; NULL if none starts there. Both this and the next may be NULL. */
  char *(*describe_run) (const View *view, const GArray *events, guint first, guint *end);
  /* The start of the run that the event at @index goes on with, or that ends with the last if
   * @index is their number. Otherwise @index. */
  guint (*run_start) (const GArray *events, guint index);
  /* What stands before that line, with its tooltip as its name for screen readers. */
  GtkWidget *(*mark_new) (const View *view, const Event *event);
  /* Or else the whole line in short, with a tooltip that has it in full. The first @n_before of
   * @events came before @event. */
  GtkWidget *(*line_new) (const View *view,
                          const Event *event,
                          const GArray *events,
                          guint n_before);
  /* Appends to @news, an array of Event, what the log should say of a change between two views that
   * @events from @first on do not. May be NULL. */
  void (*infer) (const View *before,
                 const View *after,
                 const GArray *events,
                 guint first,
                 GArray *news);
  /* The way for the view's side to give up. */
  Action (*resignation) (const View *view);
  /* Under the title: the turn, and whose decision it is. The caller frees it. */
  char *(*subtitle) (const View *view);
} GameUi;

/* By RulesKind. The program defines it. */
extern const GameUi *const game_uis[];

static inline const GameUi *
game_ui_for (const Scenario *scenario)
{
  return game_uis[scenario->rules];
}
