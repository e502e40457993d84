/* serve: hosts a game that has no window. */
#include <glib-unix.h>
#include <signal.h>
#include <stdio.h>

#include "commands/commands.h"
#include "core/scenario/library.h"
#include "host/save.h"
#include "host/secrets.h"
#include "net/server.h"

#define STATE_FILE "game" SAVE_SUFFIX

static struct
{
  char *state;
  char *listen;
  char *name;
} own;

typedef struct
{
  const Options *options;
  Scenario *scenario;
  char *save_to;
  Link *link; /* NULL once it is closed */
  gboolean invited;
  GBytes *game; /* that has come, and waits for that */
  gboolean ended;
  Attendance attendance;
  gboolean stopped;
  GError *error;
} Serving;

/* The game */

static Match *
load_save (const Options *options, GFile *file, GError **error)
{
  if (options->settings != NULL)
    {
      bad_usage (error, "--set cannot change a saved game.");
      return NULL;
    }

  Match *match =
      output_check (options->save, file, error) ? save_load (file, PACE_BATCH, error) : NULL;

  if (match != NULL)
    match_reseed (match, options->has_seed ? options->seed : secret_seed ());
  return match;
}

/* With a person on every side, or whoever the saved game has. */
static Match *
open_game (const Options *options, GError **error)
{
  g_autoptr (GFile) file = library_resolve (options->arguments[0]);
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (GBytes) bytes = save_read_file (file, ignored);

  if (bytes != NULL && save_recognise (bytes))
    return load_save (options, file, error);

  g_autoptr (Scenario) scenario = options_scenario (options, error);
  const char *people[MAX_SIDES];

  for (SideId side = 0; side < MAX_SIDES; side++)
    people[side] = PLAYER_PERSON;
  return scenario != NULL
             ? match_new (scenario, people, options->has_seed ? options->seed : secret_seed (),
                          PACE_BATCH, error)
             : NULL;
}

static gboolean
seat_players (Match *match, Hosting *hosting, const Options *options, GError **error)
{
  g_auto (GStrv) players = options_players (options, match_scenario (match), error);

  for (SideId side = 0; players != NULL && players[side] != NULL; side++)
    {
      gboolean remote = g_str_equal (players[side], PLAYER_REMOTE);

      if (player_is_outside (players[side]))
        hosting->programs[side] = g_strdup (players[side]);
      else if (!match_set_player (match, side, remote ? PLAYER_PERSON : players[side], error) ||
               (remote && !hosting_invite (hosting, side, error)))
        return FALSE;
    }
  return players != NULL && (door_invited (hosting->door) != 0 ||
                             bad_usage (error, "At least one of --players has to be remote."));
}

static Match *
new_game (Hosting *hosting, GFile *state, const Options *options, GError **error)
{
  if (state != NULL && g_file_query_exists (state, NULL))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   "\"%s\" already holds a game. To go on with it, give only --state.", own.state);
      return NULL;
    }

  g_autoptr (Match) match = open_game (options, error);

  g_strlcpy (hosting->door->listen.host, "127.0.0.1", sizeof hosting->door->listen.host);
  return match != NULL && seat_players (match, hosting, options, error) &&
                 (state == NULL || hosting_lock (hosting, state, error))
             ? g_steal_pointer (&match)
             : NULL;
}

static Match *
old_game (Hosting *hosting, GFile *state, const Options *options, GError **error)
{
  g_autofree char *stamp = NULL;

  if (state == NULL)
    bad_usage (error, "serve needs a scenario or a saved game, or --state.");
  else if (options->players != NULL || options->has_seed || options->settings != NULL)
    bad_usage (error, "--players, --seed and --set need a scenario or a saved game.");
  else if (!hosting_exists (state))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "\"%s\" holds no game to go on with.",
                 own.state);
  else
    return hosting_resume (hosting, state, PACE_BATCH, &stamp, error);
  return NULL;
}

static gboolean
start_programs (Match *match, const Hosting *hosting, GError **error)
{
  for (SideId side = 0; side < MAX_SIDES; side++)
    if (hosting->programs[side] != NULL &&
        !match_set_player (match, side, hosting->programs[side], error))
      return FALSE;
  return TRUE;
}

/* The door */

static gboolean
parse_address (Address *address, const char *option, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return text == NULL || address_parse (address, text, &cause) ||
         bad_usage (error, "%s: %s", option, cause->message);
}

/* A game keeps its port unless it is given another. */
static gboolean
choose_address (Door *door, GError **error)
{
  guint16 port = door->listen.port;

  if (!parse_address (&door->listen, "--listen", own.listen, error) ||
      !parse_address (&door->name, "--name", own.name, error))
    return FALSE;
  if (door->listen.port == 0)
    door->listen.port = port;
  if (g_str_equal (door->listen.host, "localhost"))
    g_strlcpy (door->listen.host, "127.0.0.1", sizeof door->listen.host);
  if (!g_hostname_is_ip_address (door->listen.host))
    return bad_usage (error,
                      "--listen needs an IP address of this machine. A name goes in --name.");
  if (address_is_wildcard (door->name.host[0] != '\0' ? &door->name : &door->listen))
    return bad_usage (
        error,
        "A wildcard address needs --name, with the address at which guests find this machine.");
  return TRUE;
}

/* Serving */

static void
stop (Serving *self)
{
  g_clear_pointer (&self->link, link_close);
}

static void
fail (Serving *self, const char *message)
{
  if (self->error == NULL)
    self->error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, message);
  stop (self);
}

static void
print_invitations (const Serving *self, const Door *door)
{
  for (SideId side = 0; side < (int) self->scenario->sides->len; side++)
    {
      g_autofree char *link = door_invitation (door, side);
      g_autoptr (JsonObject) object = json_object_new ();

      json_object_set_string_member (object, "event", "invitation");
      object_set_side (object, "side", self->scenario, side);
      object_set_text (object, "link", link);
      if (link != NULL && self->options->json)
        print_object (object);
      else if (link != NULL)
        printf ("Invitation for %s: %s\n", scenario_side (self->scenario, side)->id, link);
    }
  fflush (stdout);
}

/* FALSE if the game is only adjourned. */
static gboolean
print_end (const Serving *self, const Match *match)
{
  const GArray *events = match_events (match);

  if (match_status (match).side != SIDE_NONE)
    return FALSE;
  for (guint i = 0; i < events->len; i++)
    {
      const Event *event = &g_array_index (events, Event, i);

      if (event->role == ROLE_END || event->role == ROLE_RESIGNATION)
        printers[self->scenario->rules]->event (event, self->scenario, SIDE_NONE,
                                                self->options->json);
    }
  fflush (stdout);
  return TRUE;
}

static void
take_game (Serving *self, GBytes *game)
{
  g_autoptr (Problems) problems = problems_new ("The game");
  g_autoptr (Match) match = save_parse (game, PACE_BATCH, problems);

  self->ended = problems_check (problems, &self->error) && print_end (self, match);
  /* The guests get the game even if this fails. */
  if (self->error == NULL && self->save_to != NULL)
    output_write (self->save_to, game, &self->error);
  if (!self->ended)
    stop (self);
}

static void
on_notice (const Notice *notice, gpointer data)
{
  Serving *self = data;

  if (notice->kind == NOTICE_FAILED || notice->kind == NOTICE_AUTOSAVE_FAILED)
    fail (self, notice->text);
  else if (notice->kind == NOTICE_DOOR && notice->door->failure != NULL)
    fail (self, notice->door->failure);
  else if (notice->kind == NOTICE_DOOR && notice->door->open && !self->invited)
    {
      self->invited = TRUE;
      print_invitations (self, notice->door);
    }
  else if (notice->kind == NOTICE_ATTENDANCE)
    self->attendance = notice->attendance;
  else if (notice->kind == NOTICE_GAME)
    self->game = g_bytes_ref (notice->game);

  /* The invitations come first, even for a game that is over already. */
  if (self->invited && self->game != NULL)
    {
      g_autoptr (GBytes) game = g_steal_pointer (&self->game);

      take_game (self, game);
    }
  if (self->ended && self->attendance.fetched == self->attendance.invited)
    stop (self);
}

static gboolean
on_signal (gpointer data)
{
  Serving *self = data;

  fail (self, own.state != NULL ? "Stopped. To go on with the game, give only --state."
                                : "Stopped before the guests had the end of the game.");
  return G_SOURCE_CONTINUE;
}

static void
on_stopped (gpointer data)
{
  ((Serving *) data)->stopped = TRUE;
}

/* Takes @match and @hosting. */
static gboolean
serve (Match *match, Hosting *hosting, GFile *state, const Options *options, GError **error)
{
  static const LinkListener listener = { NULL, on_notice };
  Serving self = { options, scenario_ref (match_scenario (match)),
                   .save_to = g_strdup (hosting->save_to) };
  Host *host = host_new (match, state, NULL);
  guint signals[] = { g_unix_signal_add (SIGINT, on_signal, &self),
                      g_unix_signal_add (SIGTERM, on_signal, &self) };

  host_set_hosting (host, hosting);
  self.link = host_connect (host, NO_SEAT);
  link_listen (self.link, &listener, &self);
  server_start_host (host, on_stopped, &self);
  while (!self.stopped)
    g_main_context_iteration (NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_source_remove (signals[i]);
  scenario_unref (self.scenario);
  g_free (self.save_to);
  g_bytes_unref (self.game);
  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}

static gboolean
run_serve (const Options *options, GError **error)
{
  g_autoptr (GFile) state =
      own.state != NULL ? g_file_new_build_filename (own.state, STATE_FILE, NULL) : NULL;
  g_autoptr (Hosting) hosting = hosting_new ();

  if (output_is_standard (options->save))
    return bad_usage (error,
                      "serve cannot save to standard output, where it prints the invitations.");

  g_autoptr (Match) match =
      (options->arguments != NULL ? new_game : old_game) (hosting, state, options, error);

  if (match == NULL || !choose_address (hosting->door, error) ||
      !start_programs (match, hosting, error))
    return FALSE;
  hosting->outlasts_the_game = TRUE;
  if (options->turns != G_MAXINT)
    hosting->last_turn = options->turns;
  if (options->save != NULL)
    {
      g_free (hosting->save_to);
      hosting->save_to = g_canonicalize_filename (options->save, NULL);
    }
  return serve (g_steal_pointer (&match), g_steal_pointer (&hosting), state, options, error);
}

const Subcommand serve_command = {
  .name = "serve",
  .arguments = "SCENARIO",
  .summary = "Host a scenario or a saved game for players on other machines",
  .takes = TAKES_GAME | TAKES_GUESTS | TAKES_SAVE,
  .run = run_serve,
  .own_options =
      (const GOptionEntry[]){
          { "state", 0, 0, G_OPTION_ARG_FILENAME, &own.state,
            "Keep the game in this folder; with no scenario, go on with the one there", "DIR" },
          { "listen", 0, 0, G_OPTION_ARG_FILENAME, &own.listen,
            "Where to listen (default: 127.0.0.1, at a free port)", "ADDRESS:PORT" },
          { "name", 0, 0, G_OPTION_ARG_FILENAME, &own.name,
            "The address for the invitations, if it is another", "ADDRESS" },
          G_OPTION_ENTRY_NULL,
      },
};
