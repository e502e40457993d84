/* The title and the story of a skirmish. Red always attacks. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/generate/sketch.h"

static char *
write_title (const Sketch *sketch, const char *town)
{
  if (sketch->plan.kind == SKIRMISH_MEETING)
    /* Translators: in the texts of a skirmish, %s is the invented name of a town. */
    return g_strdup_printf (_ ("Encounter at %s"), town);
  return g_strdup_printf (
      sketch->plan.kind == SKIRMISH_ASSAULT ? _ ("Assault on %s") : _ ("Breakthrough at %s"), town);
}

static char *
write_summary (const Sketch *sketch, const char *town)
{
  if (sketch->plan.kind == SKIRMISH_MEETING)
    return g_strdup_printf (
        _ ("Two columns are marching on %s, and neither has had time to dig in."), town);
  return g_strdup_printf (
      sketch->plan.kind == SKIRMISH_ASSAULT
          ? _ ("Blue holds %s with a thin line, and Red means to take it before help arrives.")
          : _ ("Red has to force a way past %s, and Blue has to keep the roads closed."),
      town);
}

static const char *
describe_approach (const Sketch *sketch)
{
  if (sketch->upright)
    return sketch->reversed ? _ ("Red comes from the south.") : _ ("Red comes from the north.");
  return sketch->reversed ? _ ("Red comes from the east.") : _ ("Red comes from the west.");
}

static const char *
describe_river (const Sketch *sketch)
{
  if (sketch->river == RIVER_NONE)
    return NULL;
  if (sketch->river == RIVER_DEEP)
    return sketch->ford != HEX_NONE
               ? _ ("The river can be crossed only by the bridges and at one ford.")
               : _ ("The river can be crossed only by the bridges.");
  return sketch->age == AGE_TANKS
             ? _ ("Infantry can wade across the water, but armor needs the bridges.")
             : _ ("The stream is slow to wade, but stops nobody.");
}

static const char *
describe_scoring (const Sketch *sketch)
{
  if (sketch->plan.kind == SKIRMISH_BREAKTHROUGH)
    return sketch->cards->victory.exit_needs != HEX_NONE
               ? _ ("Red scores for objectives, and for units that leave by the far roads if it holds the town.")
               : _ ("Red scores for objectives, and for units that leave by the far roads.");
  return g_array_index (sketch->cards->objectives, Objective, 0).per_turn > 0
             ? _ ("The town scores in every turn, and the other objectives at the end.")
             : _ ("What counts is who holds the objectives at the end.");
}

/* A side's own briefing needs format 2. */
static const char *
write_orders (const Sketch *sketch, SideId side)
{
  if (sketch->plan.kind == SKIRMISH_MEETING)
    return _ (
        "Send your fastest units ahead to seize the objectives, and bring up the rest before they are overwhelmed.");
  if (sketch->plan.kind == SKIRMISH_ASSAULT)
    return side == ATTACKER
               ? _ ("You are the stronger, but time is short. Mass against one part of the line, and break it before the reserves arrive.")
               : _ ("You cannot be strong everywhere. Set up in cover, make the enemy cross open ground, and counterattack with your reserves.");
  return side == ATTACKER
             ? _ ("Open one road and push through it. A unit that has left the map no longer helps the others.")
             : _ ("Cover every road to your rear, and keep something back for whatever slips past.");
}
static void
name_turns (Sketch *sketch)
{
  int turns = sketch->cards->turns;
  int dawn = sketch_roll (sketch, 5, 8);

  for (int turn = 0; turn < turns; turn++)
    {
      int minutes = turn * (turns > 12 ? 30 : 60);

      g_ptr_array_add (sketch->cards->turn_names,
                       g_strdup_printf ("%02d:%02d", dawn + minutes / 60, minutes % 60));
    }
}

void
briefing_write (Sketch *sketch)
{
  Scenario *scenario = sketch->scenario;
  const char *town = scenario_place_at (scenario, sketch->towns[0])->name;
  int turns = sketch->cards->turns;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sketch->plan.seed);
  g_autofree char *length = g_strdup_printf (
      ngettext ("The battle lasts %d turn.", "The battle lasts %d turns.", turns), turns);
  g_autofree char *ground = g_strjoin (" ", _ (sketch->landscape), describe_river (sketch), NULL);

  text_take (&scenario->title, write_title (sketch, town));
  text_take (&scenario->summary, write_summary (sketch, town));
  text_take (&scenario->author, g_strdup_printf (_ ("Generated from seed %s"), seed));
  text_take (&scenario->briefing,
             g_strdup_printf ("%s %s %s\n%s %s %s", scenario->summary, describe_approach (sketch),
                              ground, describe_scoring (sketch),
                              sketch->plan.basic
                                  ? _ ("Red also scores for each enemy that it destroys.")
                                  : _ ("Both sides score for the units that they destroy."),
                              length));
  for (SideId side = 0; side < CARD_SIDES && !sketch->plan.basic; side++)
    text_take (&sketch->cards->briefings[side], g_strdup (write_orders (sketch, side)));
  name_turns (sketch);
}
