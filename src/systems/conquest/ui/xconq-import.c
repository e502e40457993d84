#include "config.h"

#include "systems/conquest/ui/xconq-import.h"

#include <glib/gi18n-lib.h>

#include "core/rules/rules.h"
#include "core/scenario/files.h"
#include "widgets/labels.h"

#define IMPORT_KEY "xconq-import"

/* One attempt. Its thread has it until it ends, and its owner from then on. */
typedef struct
{
  Imported result;
  gboolean period_only;
  ImportDone done;
  GCancellable *cancellable;
  GFile **wanted; /* the part of the recipe that a file chooser is open for */
} ImportRequest;

/* @recipe must be zeroed or hold a recipe. It takes its own references. */
static void
recipe_assign (Recipe *recipe, const Recipe *from)
{
  g_set_object (&recipe->file, from->file);
  g_set_object (&recipe->options.period, from->options.period);
  g_set_object (&recipe->options.map, from->options.map);
  g_set_object (&recipe->options.library, from->options.library);
  recipe->options.plan = from->options.plan;
  recipe->options.style = from->options.style;
  recipe->options.unfinished = from->options.unfinished;
}

static void
recipe_clear (Recipe *recipe)
{
  recipe_assign (recipe, &(Recipe){ 0 });
}

char *
imported_describe (const Imported *imported)
{
  const GArray *items = imported->problems->items;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      Problems brief = *imported->problems;
      Problem problem = g_array_index (items, Problem, i);
      /* Too many sides for a map, say, is no fault of any file. */
      gboolean has_place = problem.line > 0 || problem.file != NULL;
      g_autofree char *name =
          g_path_get_basename (problem.file != NULL ? problem.file : brief.file);

      problem.file = name;

      g_autofree char *line =
          has_place ? problems_describe (&brief, &problem) : g_strdup (problem.message);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  return g_string_free (text, items->len == 0);
}

Generated
imported_as_generated (const Imported *imported, const char *problems)
{
  return (Generated){
    .scenario = imported->scenario,
    .file = imported->recipe.file,
    .n_problems = imported->problems->items->len,
    .problems = problems,
    .is_random = imported->recipe.file == NULL ||
                 (imported->scenario != NULL && !imported->findings.has_map),
    .declined = imported->declined,
  };
}

static void
import_clear (ImportRequest *import)
{
  recipe_clear (&import->result.recipe);
  g_clear_pointer (&import->result.scenario, scenario_unref);
  g_clear_pointer (&import->result.period, period_unref);
  g_clear_object (&import->result.namesake);
  g_clear_pointer (&import->result.problems, problems_free);
  g_object_unref (import->cancellable);
}

static void
import_unref (gpointer import)
{
  g_atomic_rc_box_release_full (import, (GDestroyNotify) import_clear);
}

static void
abandon (gpointer import)
{
  g_cancellable_cancel (((ImportRequest *) import)->cancellable);
  import_unref (import);
}

void
import_cancel (GtkWidget *owner)
{
  g_object_set_data (G_OBJECT (owner), IMPORT_KEY, NULL);
}

static ImportRequest *
import_of (GtkWidget *owner)
{
  return gtk_widget_get_root (owner) != NULL ? g_object_get_data (G_OBJECT (owner), IMPORT_KEY)
                                             : NULL;
}

static void
finish (GtkWidget *owner, gboolean declined)
{
  ImportRequest *import = g_object_steal_data (G_OBJECT (owner), IMPORT_KEY);

  import->result.declined = declined;
  import->done (owner, &import->result);
  import_unref (import);
}

/* Reading */

/* NULL if there is none. */
static GFile *
find_namesake (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *stem = g_file_get_basename (file);
  char *dot = strrchr (stem, '.');

  if (folder == NULL || dot == NULL)
    return NULL;
  *dot = '\0';

  g_autofree char *name = g_strconcat (stem, ".per", NULL);
  g_autoptr (GFile) period = g_file_get_child (folder, name);

  if (g_file_equal (period, file) ||
      g_file_query_file_type (period, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return NULL;
  return g_steal_pointer (&period);
}

/* A file that names no period gets its namesake, if that can be read. */
static void
read_scenario (Imported *result, ImportOptions options)
{
  GFile *file = result->recipe.file;
  g_autoptr (GFile) namesake = find_namesake (file);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  options.files_read = files;
  result->scenario = xconq_import (file, &options, result->problems);
  if (namesake == NULL ||
      (options.period == NULL &&
       g_ptr_array_find_with_equal_func (files, namesake, (GEqualFunc) g_file_equal, NULL)))
    return;
  result->namesake = g_object_ref (namesake);
  if (options.period != NULL || result->findings.has_period || result->findings.missing[0] != '\0')
    return;

  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (Period) period = xconq_read_period (namesake, options.library, ignored);

  if (period == NULL)
    return;
  g_clear_pointer (&result->scenario, scenario_unref);
  g_array_set_size (result->problems->items, 0);
  result->findings = (ImportFindings){ 0 };
  options.period = result->recipe.options.period = g_steal_pointer (&namesake);
  result->scenario = xconq_import (file, &options, result->problems);
}

static void
read_files (GTask *task,
            gpointer source G_GNUC_UNUSED,
            gpointer data,
            GCancellable *cancellable G_GNUC_UNUSED)
{
  ImportRequest *import = data;
  Imported *result = &import->result;
  GFile *file = result->recipe.file;
  ImportOptions options = result->recipe.options;
  g_autofree char *name = file_display_name (file != NULL ? file : options.period);

  if (g_task_return_error_if_cancelled (task))
    return;
  options.findings = &result->findings;
  result->problems = problems_new (name);
  if (file == NULL)
    result->period = xconq_read_period (options.period, options.library, result->problems);
  if (file == NULL && result->period == NULL)
    {
      /* Only a whole import says what is missing. */
      g_autoptr (Problems) again = problems_new (name);
      g_autoptr (Scenario) unused G_GNUC_UNUSED = xconq_import (options.period, &options, again);
    }
  else if (file != NULL)
    read_scenario (result, options);
  else if (!import->period_only)
    result->scenario =
        setup_generate_styled (result->period, options.plan, &options.style, result->problems);
  if (file != NULL && result->scenario != NULL)
    result->period = period_ref (scenario_world (result->scenario)->period);
  if (result->scenario != NULL)
    setup_translate_sides (result->scenario);
  /* The editor has its own list of problems. */
  if (result->scenario != NULL && !options.unfinished)
    {
      rules_validate (result->scenario, result->problems);
      if (problems_have_errors (result->problems))
        g_clear_pointer (&result->scenario, scenario_unref);
    }
  g_task_return_boolean (task, TRUE);
}

static void on_read (GObject *source, GAsyncResult *result, gpointer data);

static void
start (GtkWidget *owner, const Recipe *recipe, gboolean period_only, ImportDone done)
{
  ImportRequest *import = g_atomic_rc_box_new0 (ImportRequest);

  recipe_assign (&import->result.recipe, recipe);
  import->period_only = period_only;
  import->done = done;
  import->cancellable = g_cancellable_new ();

  /* The task does not hold the owner, which a thread must not be the last to let go of. */
  g_autoptr (GTask) task = g_task_new (NULL, import->cancellable, on_read, owner);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (import), import_unref);
  g_object_set_data_full (G_OBJECT (owner), IMPORT_KEY, import, abandon);
  g_task_run_in_thread (task, read_files);
}

void
import_world (GtkWidget *owner, const Recipe *recipe, ImportDone done)
{
  g_return_if_fail (recipe->file != NULL || recipe->options.period != NULL);

  start (owner, recipe, FALSE, done);
}

void
import_period (GtkWidget *owner, GFile *file, ImportDone done)
{
  start (owner, &(Recipe){ .options = { .period = file, .plan = WORLD_PLAN_USUAL } }, TRUE, done);
}

/* Asking */

void
import_choose_period (GtkWidget *owner, GFile *folder, FileChosen chosen)
{
  dialog_open_by_suffix (owner, _ ("Xconq Periods"), (const char *[]){ "per", NULL }, folder,
                         chosen);
}

void
import_choose_map (GtkWidget *owner, GFile *folder, FileChosen chosen)
{
  dialog_open_by_suffix (owner, _ ("Xconq Maps and Scenarios"),
                         (const char *[]){ "map", "scn", NULL }, folder, chosen);
}

static void
on_chosen (GtkWidget *owner, GFile *file)
{
  ImportRequest *import = import_of (owner);

  if (import == NULL || import->wanted == NULL)
    return;
  if (file == NULL)
    finish (owner, TRUE);
  else
    {
      g_set_object (import->wanted, file);
      start (owner, &import->result.recipe, import->period_only, import->done);
    }
}

static void
on_answer (GtkWidget *owner, const char *response)
{
  ImportRequest *import = import_of (owner);

  if (import == NULL)
    return;

  Recipe *recipe = &import->result.recipe;
  g_autoptr (GFile) folder =
      g_file_get_parent (recipe->file != NULL ? recipe->file : recipe->options.period);

  if (g_str_equal (response, "folder"))
    {
      import->wanted = &recipe->options.library;
      dialog_open_folder (owner, folder, on_chosen);
    }
  else if (g_str_equal (response, "cancel"))
    finish (owner, TRUE);
  else if (g_str_equal (response, "namesake"))
    {
      import->wanted = &recipe->options.period;
      on_chosen (owner, import->result.namesake);
    }
  else
    {
      gboolean period = g_str_equal (response, "period");

      import->wanted = period ? &recipe->options.period : &recipe->options.map;
      (period ? import_choose_period : import_choose_map) (owner, folder, on_chosen);
    }
}

static void
ask_for_included (GtkWidget *owner, const Imported *imported)
{
  g_autofree char *name = g_utf8_make_valid (imported->findings.missing, -1);
  g_autofree char *body = g_strdup_printf (
      /* Translators: the name of a file. */
      _ ("This file includes “%s”, which Hexfront cannot find. Choose the folder that holds it."),
      name);
  Answer answers[5] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT } };
  int count = 1;
  g_autofree char *namesake =
      imported->namesake != NULL ? file_short_name (imported->namesake) : NULL;
  g_autofree char *plain = namesake != NULL ? mnemonic_escape (namesake) : NULL;
  /* Translators: the name of a period's file. */
  g_autofree char *use = plain != NULL ? g_strdup_printf (_ ("_Use “%s”"), plain) : NULL;

  if (use != NULL && g_str_has_suffix (name, ".per"))
    answers[count++] = (Answer){ "namesake", use, ADW_RESPONSE_DEFAULT };
  if (imported->recipe.file != NULL && g_str_has_suffix (name, ".per"))
    answers[count++] = (Answer){ "period", _ ("Use Another _Period…"), ADW_RESPONSE_DEFAULT };
  else if (imported->recipe.file != NULL && g_str_has_suffix (name, ".map"))
    answers[count++] = (Answer){ "map", _ ("Use Another _Map…"), ADW_RESPONSE_DEFAULT };
  answers[count] = (Answer){ "folder", _ ("Choose _Folder…"), ADW_RESPONSE_SUGGESTED };
  dialog_ask (owner, _ ("Another File Is Needed"), body, answers, on_answer);
}

static void
ask_for_map (GtkWidget *owner)
{
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "map", _ ("Choose _Map…"), ADW_RESPONSE_SUGGESTED },
                             { 0 } };

  dialog_ask (owner, _ ("A Map Is Needed"),
              _ ("This file has units, but does not say which map they stand on."), answers,
              on_answer);
}

static void
on_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  /* Once it is cancelled, the owner may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL) || import_of (data) == NULL)
    return;

  GtkWidget *owner = data;
  const Imported *imported = &import_of (owner)->result;

  if (imported->period == NULL && imported->findings.missing[0] != '\0')
    ask_for_included (owner, imported);
  else if (imported->period == NULL && imported->findings.lacks_map)
    ask_for_map (owner);
  else
    finish (owner, FALSE);
}
