/* What a rule system implements. Only the rules include this; everyone else calls rules.h. */
#pragma once

#include "core/rules/result.h"
#include "core/rules/troops.h"

typedef struct RuleSystem RuleSystem;

/* Each system's game starts with this. */
struct Game
{
  const RuleSystem *system;
  const Scenario *scenario; /* kept alive by the system's own part */
};

/* Each system's view starts with this, and is freed by g_free(). */
struct View
{
  const RuleSystem *system;
  const Scenario *scenario;
  char *const *side_names; /* NULL, or for each side NULL or the name that its player gave it */
  SideId side;
  Status status;
  gatomicrefcount refs; /* the system starts it with g_atomic_ref_count_init() */
};

/* Each does what its namesake in rules.h says. */
struct RuleSystem
{
  guint max_events;

  void (*validate) (const Scenario *scenario, Problems *problems);
  Game *(*blank) (const Scenario *scenario, guint64 seed);
  Game *(*blank_like) (const Game *model, guint64 seed);
  void (*start) (Game *blank, GArray *events);
  Game *(*copy) (const Game *game);
  void (*free) (Game *game);
  Status (*status) (const Game *game);
  View *(*observe) (const Game *game, SideId side);
  gboolean (*apply) (Game *game, SideId side, Action action, GArray *events, GError **error);
  Action (*pass) (void);
  ActionRole (*action_role) (Action action);
  gboolean (*must_pass) (const Game *game);
  GBytes *(*checkpoint) (const Game *game);
  gboolean (*revealed) (GBytes *checkpoint, const Game *game, SideId side);
  gboolean (*recall) (Game *game, const Event *event);
  gboolean (*same_position) (const Game *past, const Game *game);
  void (*write) (const Game *game, XmlWriter *writer);
  gboolean (*read) (Game *blank, xmlNode *element);
  void (*write_event) (const Event *event, const Scenario *scenario, XmlWriter *writer);
  gboolean (*read_event) (Event *event, const Scenario *scenario, xmlNode *element);
  gboolean (*filter_event) (const Event *event, SideId side, Event *seen);
  void (*write_action) (Action action, const Scenario *scenario, XmlWriter *writer);
  Action (*read_action) (const Scenario *scenario, xmlNode *element);

  void (*clear_view) (View *view);
  void (*choices) (const View *view, UnitId unit, GArray *actions);
  gboolean (*check) (const View *view, Action action, GError **error);
  Game *(*sample) (const View *view, guint64 seed);
  void (*write_view) (const View *view, XmlWriter *writer);
  View *(*read_view) (const Scenario *scenario, const View *model, SideId side, xmlNode *element);

  /* Each of these may be NULL. */
  void (*write_view_since) (const View *view, const View *before, XmlWriter *writer); /* all goes */
  void (*reseed) (Game *game, guint64 seed, GArray *events);         /* nothing is left to chance */
  void (*take_side_names) (Game *past, const Game *game);            /* no side can be renamed */
  SideMask (*allies) (const View *view);                             /* a side has none */
  Action (*time_out) (void);                                         /* then there are no clocks */
  gboolean (*is_resumable) (const Game *game);                       /* no game is */
  int (*score) (const Game *game);                                   /* there is none */
  gboolean (*needs_person) (const View *view, const View *since);    /* one is always needed */
  gboolean (*needs_attention) (const View *view, const Event *seen); /* no event does */
  Action (*random_choice) (const View *view, guint64 seed); /* it is drawn from choices() */
  GameEnd (*measure_end) (const Event *end, const Scenario *scenario); /* there are no margins */
  const TroopRules *troops;                                            /* there are no campaigns */
};
