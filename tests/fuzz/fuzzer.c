/* libFuzzer's way into the reader that HEXFRONT_READER names. Run it with build-aux/fuzz. */
#include <stdint.h>
#include <string.h>

#include "fuzz/damage.h"
#include "fuzz/messages.h"
#include "support/private-home.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned int seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t room);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const Reader *reader;

  if (reader == NULL)
    {
      private_home_make ();
      reader = reader_find (g_getenv ("HEXFRONT_READER"));
      for (const Reader *other = network_readers; other->name != NULL; other++)
        if (g_strcmp0 (other->name, g_getenv ("HEXFRONT_READER")) == 0)
          reader = other;
      if (reader == NULL)
        g_error ("Set HEXFRONT_READER to one of the readers that build-aux/fuzz names");
    }

  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_bytes_unref (reader->read (bytes, TRUE, NULL));
  return 0;
}

/* libFuzzer's own changes seldom leave XML well-formed, so they are one in four. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned int seed)
{
  Rng rng = { seed };

  if (rng_below (&rng, 4) == 0)
    return LLVMFuzzerMutate (data, size, room);

  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);

  damage (text, &rng);
  size = MIN (text->len, room);
  memcpy (data, text->str, size);
  return size;
}
