/* The readers of play between machines, on their samples and on damaged ones. */
#include "fuzz/damage.h"
#include "fuzz/messages.h"
#include "support/private-home.h"

#define ROUNDS 120

static gboolean
is_taken (const Reader *reader, const GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) result = reader->read (bytes, TRUE, &error);

  g_assert_true ((result == NULL) != (error == NULL));
  return result != NULL;
}

static void
test_damage (gconstpointer data)
{
  const Reader *reader = data;
  int n_samples = (int) g_strv_length ((char **) reader->samples);
  int taken = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GString) text = sample_load (reader->samples[round % n_samples]);
      Rng rng = { round };

      if (round < n_samples)
        g_assert_true (is_taken (reader, text));
      damage (text, &rng);
      taken += is_taken (reader, text);
    }
  g_assert_cmpint (taken, >, ROUNDS / 10);
  g_assert_cmpint (taken, <, ROUNDS);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  for (const Reader *reader = network_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path =
          g_strdup_printf ("/messages/%s/damage-is-refused-or-usable", reader->name);

      g_test_add_data_func (path, reader, test_damage);
    }
  return g_test_run ();
}
