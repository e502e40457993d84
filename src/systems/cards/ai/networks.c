#include "systems/cards/ai/networks.h"

#include <string.h>

#include "ai-resources.h"

#define GROUP "network"
#define ROW_LENGTH (NET_HIDDEN + 1)

#define INPUT(name) #name,
static const char *const order_inputs[] = {
#include "systems/cards/ai/order-inputs.def"
};
static const char *const purpose_inputs[] = {
#include "systems/cards/ai/purpose-inputs.def"
};
static const char *const hiding_inputs[] = {
#include "systems/cards/ai/hiding-inputs.def"
};
static const char *const objective_inputs[] = {
#include "systems/cards/ai/objective-inputs.def"
};
static const char *const game_inputs[] = {
#include "systems/cards/ai/game-inputs.def"
};
#undef INPUT

G_STATIC_ASSERT (G_N_ELEMENTS (order_inputs) < NET_MAX_INPUTS);

static const struct
{
  const char *name;
  const char *const *inputs;
  int n_inputs;
} shapes[N_NETS] = {
  [NET_ORDER] = { "order", order_inputs, G_N_ELEMENTS (order_inputs) },
  [NET_PURPOSE] = { "purpose", purpose_inputs, G_N_ELEMENTS (purpose_inputs) },
  [NET_HIDING] = { "hiding", hiding_inputs, G_N_ELEMENTS (hiding_inputs) },
  [NET_OBJECTIVE] = { "objective", objective_inputs, G_N_ELEMENTS (objective_inputs) },
  [NET_GAME] = { "game", game_inputs, G_N_ELEMENTS (game_inputs) },
};

int
networks_count_inputs (NetKind kind)
{
  return shapes[kind].n_inputs;
}

char *
networks_file_name (NetKind kind)
{
  return g_strconcat (shapes[kind].name, ".ini", NULL);
}

/* Numbers that the file lacks are 0, which is how a new input begins. */
static void
read_numbers (GKeyFile *file, const char *key, int *numbers, int most)
{
  gsize length = 0;
  g_autofree int *list = g_key_file_get_integer_list (file, GROUP, key, &length, NULL);

  for (int i = 0; i < most; i++)
    numbers[i] = list != NULL && (gsize) i < length ? list[i] : 0;
}

static void
load_net (Net *net, NetKind kind)
{
  g_autofree char *name = networks_file_name (kind);
  g_autofree char *path = g_strconcat ("/org/hexfront/Hexfront/ai/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (ai_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (bytes == NULL || !g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, &error))
    g_error ("%s: %s", name, error->message);
  for (int i = 0; i < shapes[kind].n_inputs; i++)
    {
      int numbers[ROW_LENGTH];

      read_numbers (file, shapes[kind].inputs[i], numbers, ROW_LENGTH);
      net->rows[i].direct = numbers[0];
      memcpy (net->rows[i].hidden, numbers + 1, sizeof net->rows[i].hidden);
    }
  read_numbers (file, "output", net->output, NET_HIDDEN);
}

static gpointer
load (gpointer data)
{
  Networks *networks = data;

  for (NetKind kind = 0; kind < N_NETS; kind++)
    load_net (&networks->of[kind], kind);
  return networks;
}

const Networks *
networks_get (void)
{
  static GOnce once = G_ONCE_INIT;
  static Networks networks;

  return g_once (&once, load, &networks);
}

char *
networks_format (const Networks *networks, NetKind kind)
{
  const Net *net = &networks->of[kind];
  g_autoptr (GKeyFile) file = g_key_file_new ();
  int numbers[ROW_LENGTH];

  for (int i = 0; i < shapes[kind].n_inputs; i++)
    {
      numbers[0] = net->rows[i].direct;
      memcpy (numbers + 1, net->rows[i].hidden, sizeof net->rows[i].hidden);
      g_key_file_set_integer_list (file, GROUP, shapes[kind].inputs[i], numbers, ROW_LENGTH);
    }
  memcpy (numbers, net->output, sizeof net->output);
  g_key_file_set_integer_list (file, GROUP, "output", numbers, NET_HIDDEN);
  g_key_file_set_comment (file, NULL, NULL,
                          " Written by hexfront-tune. Each input has its direct weight, and then\n"
                          " one for each hidden unit: see src/systems/cards/ai/net.h.",
                          NULL);
  return g_key_file_to_data (file, NULL, NULL);
}
