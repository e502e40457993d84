#include "systems/cards/ai/weights.h"

#include "systems/cards/ai/data-file.h"

static const char *const table_groups[N_ROLES] = { "attacker table", "defender table" };
static const char *const threat_words[N_THREATS] = {
  "quiet", "shot-next", "crossfire-next", "kill-next", "objective-next",
  "shot",  "crossfire", "kill",           "objective", "decisive"
};
static const char *const term_words[N_TERMS] = {
  [TERM_WAIVED] = "waived",
  [TERM_OPENS_WAIVER] = "opens-waiver",
  [TERM_FACE_STACK] = "face-stack",
  [TERM_MOVE] = "move",
  [TERM_ENTER] = "enter",
  [TERM_ENTER_DETOUR] = "enter-detour",
  [TERM_ENTER_HURRY] = "enter-hurry",
  [TERM_SURCHARGE] = "surcharge",
  [TERM_INTO_AIR_COVER] = "into-air-cover",
  [TERM_MARCH_TO_TAKE] = "march-to-take",
  [TERM_MARCH_TO_HOLD] = "march-to-hold",
  [TERM_MARCH_FAR] = "march-far",
  [TERM_MARCH_HURRY] = "march-hurry",
  [TERM_MARCH_POWER] = "march-power",
  [TERM_MARCH_ODDS] = "march-odds",
  [TERM_MARCH_BACK] = "march-back",
  [TERM_PULL_EMPTY] = "pull-empty",
  [TERM_PULL_GUARDED] = "pull-guarded",
  [TERM_PULL_EXPOSED] = "pull-exposed",
  [TERM_PULL_BESIEGED] = "pull-besieged",
  [TERM_PULL_SAFE] = "pull-safe",
  [TERM_GROUND_LEFT] = "ground-left",
  [TERM_GROUND_GAINED] = "ground-gained",
  [TERM_COVER_GAINED] = "cover-gained",
  [TERM_RANGE_GAINED] = "range-gained",
  [TERM_DANGER_THERE] = "danger-there",
  [TERM_DANGER_HERE] = "danger-here",
  [TERM_DANGER_FRAGILE] = "danger-fragile",
  [TERM_DANGER_HURRY] = "danger-hurry",
  [TERM_DANGER_INITIATIVE] = "danger-initiative",
  [TERM_GUNS_THERE] = "guns-there",
  [TERM_GUNS_HERE] = "guns-here",
  [TERM_SHOT_THERE] = "shot-there",
  [TERM_SHOT_HERE] = "shot-here",
  [TERM_UNANSWERED] = "unanswered",
  [TERM_OUTRANGED] = "outranged",
  [TERM_SUPPORT] = "support",
  [TERM_CLOSE_IN] = "close-in",
  [TERM_CLOSE_IN_POINTS] = "close-in-points",
  [TERM_CLOSE_IN_MASSED] = "close-in-massed",
  [TERM_FRIENDS_THERE] = "friends-there",
  [TERM_FRIENDS_HERE] = "friends-here",
  [TERM_STACK] = "stack",
  [TERM_UNSTACK] = "unstack",
  [TERM_JOIN_FREE] = "join-free",
  [TERM_LEAVE_FREE] = "leave-free",
  [TERM_CAPTURE_WORTH] = "capture-worth",
  [TERM_CAPTURE_LATE] = "capture-late",
  [TERM_GARRISON] = "garrison",
  [TERM_REINFORCE] = "reinforce",
  [TERM_THIN_OUT] = "thin-out",
  [TERM_ABANDON] = "abandon",
  [TERM_ABANDON_THREAT] = "abandon-threat",
  [TERM_ABANDON_DECISIVE] = "abandon-decisive",
  [TERM_SCOUT] = "scout",
  [TERM_PROBE] = "probe",
  [TERM_EXIT] = "exit",
  [TERM_EXIT_LATE] = "exit-late",
  [TERM_EXIT_AHEAD] = "exit-ahead",
  [TERM_FIRE] = "fire",
  [TERM_CHANCE] = "chance",
  [TERM_CHANCE_KILL] = "chance-kill",
  [TERM_CHANCE_POWER] = "chance-power",
  [TERM_CHANCE_OBJECTIVE] = "chance-objective",
  [TERM_CHANCE_OBJECTIVE_LATE] = "chance-objective-late",
  [TERM_CHANCE_NEAR_OBJECTIVE] = "chance-near-objective",
  [TERM_CHANCE_THREAT] = "chance-threat",
  [TERM_OTHER_TARGETS] = "other-targets",
  [TERM_OTHER_GUNS] = "other-guns",
  [TERM_FIRE_HURRY] = "fire-hurry",
  [TERM_BREAK_COVER] = "break-cover",
  [TERM_ARTILLERY] = "artillery",
  [TERM_AIR_STRIKE] = "air-strike",
  [TERM_SUPPORT_EARLY] = "support-early",
  [TERM_COVER] = "cover",
  [TERM_COVER_UNITS] = "cover-units",
  [TERM_COVER_GUNS] = "cover-guns",
  [TERM_COVER_EARLY] = "cover-early",
  [TERM_COVER_ENTRY] = "cover-entry",
  [TERM_FACE_FORMATION] = "face-formation",
  [TERM_FACE_FOLLOW] = "face-follow",
  [TERM_MOVE_PRIZE] = "move-prize",
  [TERM_DISENGAGE] = "disengage",
  [TERM_STRIDE] = "stride",
  [TERM_STRIDE_HURRY] = "stride-hurry",
  [TERM_ENTER_STRIDE] = "enter-stride",
  [TERM_MARCH_FAST] = "march-fast",
  [TERM_MARCH_TO_HUNT] = "march-to-hunt",
  [TERM_MARCH_WORTH] = "march-worth",
  [TERM_MARCH_TO_EARN] = "march-to-earn",
  [TERM_DANGER_PRIZE] = "danger-prize",
  [TERM_AIM_PRIZE] = "aim-prize",
  [TERM_TOO_CLOSE] = "too-close",
  [TERM_CHARGE] = "charge",
  [TERM_HEIGHT_GAINED] = "height-gained",
  [TERM_COMMAND_GAINED] = "command-gained",
  [TERM_CHANCE_PRIZE] = "chance-prize",
  [TERM_FIRE_UNANSWERED] = "fire-unanswered",
  [TERM_FIRE_MELEE] = "fire-melee",
};

const char *
weights_file_name (gboolean extended)
{
  return extended ? "veteran-2.ini" : "veteran.ini";
}

static void
load_file (Weights *weights, gboolean extended)
{
  g_autoptr (GKeyFile) file = data_file_load (weights_file_name (extended));

  for (int role = 0; role < N_ROLES; role++)
    for (int threat = 0; threat < N_THREATS; threat++)
      data_file_get (file, table_groups[role], threat_words[threat],
                     &weights->of[role][weights_cell ((Threat) threat, COLUMN_OFFENCE)], N_COLUMNS);
  for (int term = 0; term < (extended ? N_TERMS : N_USUAL_TERMS); term++)
    {
      int by_role[N_ROLES];

      data_file_get (file, "terms", term_words[term], by_role, N_ROLES);
      for (int role = 0; role < N_ROLES; role++)
        weights->of[role][term] = by_role[role];
    }
}

static gpointer
load (gpointer data)
{
  Weights *both = data;

  load_file (&both[FALSE], FALSE);
  load_file (&both[TRUE], TRUE);
  return both;
}

const Weights *
weights_get (gboolean extended)
{
  static GOnce once = G_ONCE_INIT;
  static Weights weights[2];
  const Weights *both = g_once (&once, load, weights);

  return &both[extended != FALSE];
}

char *
weights_format (const Weights *weights, gboolean extended)
{
  GString *text =
      g_string_new ("# The numbers of the computer player `veteran`, written by hexfront-tune.\n"
                    "# A table gives each class of threat a priority for offence and for defence;\n"
                    "# 0 keeps the first layer. A term has a weight for the attacker and for the\n"
                    "# defender, in hundredths: see src/systems/cards/ai/weights.h.\n");

  for (int role = 0; role < N_ROLES; role++)
    {
      g_string_append_printf (text, "\n[%s]\n", table_groups[role]);
      for (int threat = 0; threat < N_THREATS; threat++)
        data_file_put (text, threat_words[threat],
                       &weights->of[role][weights_cell ((Threat) threat, COLUMN_OFFENCE)],
                       N_COLUMNS);
    }
  g_string_append (text, "\n[terms]\n");
  for (int term = 0; term < (extended ? N_TERMS : N_USUAL_TERMS); term++)
    {
      const int by_role[N_ROLES] = { weights->of[ROLE_ATTACKER][term],
                                     weights->of[ROLE_DEFENDER][term] };
      data_file_put (text, term_words[term], by_role, N_ROLES);
    }
  return g_string_free (text, FALSE);
}
