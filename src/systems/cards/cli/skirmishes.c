/* generate --rules cards. */
#include "core/scenario/scenario-xml.h"
#include "systems/cards/cli/card-cli.h"
#include "systems/cards/generate/skirmish.h"

static struct
{
  char *size;
  char *kind;
  gboolean fog;
  gboolean basic;
} own;

static const GOptionEntry skirmish_options[] = {
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &own.size, "Of the map, from 6x6 to 24x24 (default: 12x8)",
    "WxH" },
  { "kind", 0, 0, G_OPTION_ARG_FILENAME, &own.kind,
    "assault, meeting or breakthrough (default: any)", "KIND" },
  { "fog", 0, 0, G_OPTION_ARG_NONE, &own.fog, "With fog of war", NULL },
  { "basic", 0, 0, G_OPTION_ARG_NONE, &own.basic, "Only the basic rules, in scenario format 1",
    NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_plan (SkirmishPlan *plan, GError **error)
{
  if (own.size != NULL && (!options_read_size (own.size, &plan->width, &plan->height) ||
                           MIN (plan->width, plan->height) < SKIRMISH_MIN_SPAN ||
                           MAX (plan->width, plan->height) > SKIRMISH_MAX_SPAN))
    return bad_usage (error, "--size must be a width and a height from %d to %d, such as 12x8.",
                      SKIRMISH_MIN_SPAN, SKIRMISH_MAX_SPAN);
  while (own.kind != NULL && !g_str_equal (own.kind, skirmish_kind_words[plan->kind]))
    if (++plan->kind == N_SKIRMISH_KINDS)
      return bad_usage (error, "--kind must be assault, meeting, breakthrough or any.");
  plan->fog = own.fog;
  plan->basic = own.basic;
  return TRUE;
}

static gboolean
run_skirmish (const Options *options, GError **error)
{
  SkirmishPlan plan = SKIRMISH_PLAN_USUAL;

  plan.seed = options->seed;
  if (!read_plan (&plan, error))
    return FALSE;

  g_autoptr (Scenario) scenario = skirmish_generate (plan, NULL, error);
  g_autoptr (GBytes) bytes = scenario != NULL ? scenario_format (scenario) : NULL;
  g_autoptr (JsonObject) object = json_object_new ();

  if (bytes == NULL || !output_write (options->output, bytes, error))
    return FALSE;
  object_add_array (object, "warnings");
  if (options->json)
    print_object (object);
  return TRUE;
}

const Subcommand skirmish_command = {
  .name = "generate",
  .rules = "cards",
  .arguments = "",
  .summary = "Make a random battle that either side can win",
  .takes = TAKES_NEW_SCENARIO | TAKES_RULES,
  .run = run_skirmish,
  .own_options = skirmish_options,
};
