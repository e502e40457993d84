#include "net/party.h"

#include "conquest/lab.h"
#include "net/times.h"
#include "rules/table.h"
#include "support/private-home.h"

#define LOOPBACK "127.0.0.1"

/* The limits are long, so that a busy machine never meets one that a test has not asked for. */
void
net_test_init (int *argc, char ***argv)
{
  private_home_make ();
  g_test_init (argc, argv, NULL);
  net_times.first_retry = 1;
  net_times.last_retry = 20;
  net_times.silence = net_times.handshake = 300000;
}

static void
on_stopped (gpointer data)
{
  ((Party *) data)->stopped = TRUE;
}

static gboolean
has_tried_to_listen (const Party *self)
{
  const Door *door = self->owner->door;

  return door != NULL && (door->open || door->failure != NULL);
}

static Party *
start (Match *match, Hosting *hosting, GFile *autosave, const char *stamp)
{
  Party *self = g_new0 (Party, 1);
  Host *host = host_new (match, autosave, stamp);
  gboolean listens = door_invited (hosting->door) != 0;

  host_set_hosting (host, hosting);
  self->owner = screen_new (host_connect (host, EVERY_SEAT));
  server_start_host (host, on_stopped, self);
  WAIT_UNTIL (listens ? has_tried_to_listen (self) : self->owner->frame != NULL);
  return self;
}

Party *
party_open (Match *match, SideMask guests, GFile *autosave)
{
  Hosting *hosting = hosting_new ();

  for (SideId side = 0; side < MAX_SIDES; side++)
    if (guests & side_bit (side))
      g_assert_true (hosting_invite (hosting, side, NULL));
  g_assert_true (address_parse (&hosting->door->listen, LOOPBACK, NULL));
  return start (match, hosting, autosave, NULL);
}

Party *
party_resume (GFile *autosave)
{
  Hosting *hosting = hosting_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *stamp = NULL;
  Match *match = hosting_resume (hosting, autosave, PACE_BATCH, &stamp, &error);

  g_assert_no_error (error);

  Party *self = start (match, hosting, autosave, stamp);

  /* Another test's connection may have the port for a moment. */
  while (!self->owner->door->open)
    {
      g_autofree char *address = address_format (&self->owner->door->listen);

      wait_for_milliseconds (100);
      party_listen (self, address);
    }
  return self;
}

void
party_close (Party *self)
{
  screen_free (self->owner);
  WAIT_UNTIL (self->stopped);
  g_free (self);
}

void
party_listen (Party *self, const char *address)
{
  Request request = { .kind = REQUEST_LISTEN };
  guint attempt = self->owner->door->attempt;

  g_assert_true (address_parse (&request.listen, address, NULL));
  screen_send (self->owner, request);
  WAIT_UNTIL (self->owner->door->attempt > attempt && has_tried_to_listen (self));
}

void
party_set_player (const Party *self, SideId side, const char *name)
{
  screen_send (self->owner, (Request){ REQUEST_SET_PLAYER, side, .text = (char *) name });
}

void
party_invite (Party *self, SideId side)
{
  party_set_player (self, side, PLAYER_REMOTE);
  WAIT_UNTIL (has_tried_to_listen (self) && (door_invited (self->owner->door) & side_bit (side)));
}

Invitation
party_invitation (const Party *self, SideId side)
{
  g_autofree char *link = door_invitation (self->owner->door, side);
  Invitation invitation;

  g_assert_nonnull (link);
  g_assert_true (invitation_parse (&invitation, link, NULL));
  return invitation;
}

Screen *
party_join (const Party *self, SideId side)
{
  Invitation invitation = party_invitation (self, side);
  Screen *guest = screen_join (&invitation);

  WAIT_UNTIL (self->owner->attendance.present & side_bit (side));
  return guest;
}

char *
party_result (const Party *self)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "result.hexsave", NULL);
  g_autofree char *uri = g_file_get_uri (file);
  int saves = self->owner->n_saves;

  WAIT_UNTIL (screen_is_finished (self->owner));
  g_file_delete (file, NULL, NULL);
  screen_send (self->owner, (Request){ REQUEST_SAVE, .text = uri });
  WAIT_UNTIL (self->owner->n_saves > saves);
  return read_text (file);
}

/* Games */

static Match *
match_of (const Scenario *scenario, const char *players, guint64 seed)
{
  g_auto (GStrv) names = g_strsplit (players, ",", -1);
  g_autoptr (GError) error = NULL;
  Match *match = match_new (scenario, (const char *const *) names, seed, PACE_BATCH, &error);

  g_assert_no_error (error);
  return match;
}

Match *
small_battle (const char *players, guint64 seed)
{
  g_autoptr (Table) table = table_new ();

  table->scenario->variants[VARIANT_FOG] = TRUE;
  add_unit (table, GERMAN, "tank", "1603");
  add_unit (table, GERMAN, "truck", "set-up");
  add_unit (table, US, "gun", "1403");
  add_unit (table, US, "rifles", "set-up");
  return match_of (table->scenario, players, seed);
}

Match *
small_world (const char *players, guint64 seed)
{
  g_autoptr (Period) period = lab_period ("50 s s hit 1 s s damage 9 s hp");
  gboolean three = strchr (players, ',') != strrchr (players, ',');
  g_autofree char *units =
      g_strconcat ("s0@0202 s0@0203 s1@0303 s1@0302", three ? " s2@0903" : "", NULL);
  g_autoptr (Scenario) scenario = lab_scenario (period, units);

  return match_of (scenario, players, seed);
}

static void
run_with_battle (gconstpointer test)
{
  (*(void (*const *) (GameMaker)) test) (small_battle);
}

static void
run_with_world (gconstpointer test)
{
  (*(void (*const *) (GameMaker)) test) (small_world);
}

void
add_test_for_each_system (const char *path, void (*test) (GameMaker make))
{
  g_autofree char *cards = g_strconcat (path, "/cards", NULL);
  g_autofree char *conquest = g_strconcat (path, "/conquest", NULL);

  g_test_add_data_func_full (cards, g_memdup2 (&test, sizeof test), run_with_battle, g_free);
  g_test_add_data_func_full (conquest, g_memdup2 (&test, sizeof test), run_with_world, g_free);
}

/* Texts */

char *
read_text (GFile *file)
{
  char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return text;
}

char *
text_of (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
assert_has (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” is not in: %s", part, text);
}
