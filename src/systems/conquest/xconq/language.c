#include "config.h"

#include "systems/conquest/xconq/language.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/xconq/assign.h"

#define MAX_STACK 4096
#define MAX_VECTOR 256
/* In table entries; a period that sets every one costs under a hundredth of this. */
#define MAX_WORK 20000000
#define TOKEN_WORK 40

struct Interpreter
{
  Period *period;
  GHashTable *dictionary; /* from name to Value */
  GPtrArray *storage;     /* the texts and vectors of values */
  GArray *stack;          /* of Value */
  Source *source;
  gboolean stumbled; /* an unknown word emptied the stack, so the next may find too little */
  gboolean ended;
  int work;
  /* In characters, with line ends. */
  glong notes_length;
  glong unit_names_length;
  glong side_names_length;
};

Interpreter *
interpreter_new (void)
{
  Interpreter *self = g_new0 (Interpreter, 1);

  self->period = period_new ();
  self->dictionary = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->storage = g_ptr_array_new_with_free_func (g_free);
  self->stack = g_array_sized_new (FALSE, FALSE, sizeof (Value), MAX_VECTOR);
  return self;
}

void
interpreter_free (Interpreter *self)
{
  period_unref (self->period);
  g_hash_table_unref (self->dictionary);
  g_ptr_array_unref (self->storage);
  g_array_unref (self->stack);
  g_free (self);
}

const Period *
interpreter_period (const Interpreter *self)
{
  return self->period;
}

static gboolean
fail_on_limit (const Interpreter *self, const char *word, int limit)
{
  return source_fail (self->source, _ ("“%s” goes past the limit of %d"), word, limit);
}

static gboolean
push (Interpreter *self, Value value)
{
  value.buried_by = NULL;
  g_array_append_val (self->stack, value);
  return TRUE;
}

static gboolean
push_number (Interpreter *self, int number)
{
  return push (self, (Value){ .kind = VALUE_NUMBER, .number = number });
}

/* @depth is 1 for the top. */
static Value *
peek (const Interpreter *self, int depth)
{
  return &g_array_index (self->stack, Value, self->stack->len - depth);
}

static int *
new_vector (Interpreter *self, int length)
{
  int *items = g_new (int, length + 1);

  g_ptr_array_add (self->storage, items);
  self->work += length;
  return items;
}

static gboolean
push_all (Interpreter *self, Axis axis)
{
  int length = self->period->counts[axis];
  int *items = new_vector (self, length);

  for (int i = 0; i < length; i++)
    items[i] = i;
  return push (self, (Value){ .kind = VALUE_VECTOR,
                              .is_unit = axis == AXIS_UNIT,
                              .length = length,
                              .items = items });
}

static gboolean
run_short (Interpreter *self, const Word *word)
{
  g_array_set_size (self->stack, 0);
  return self->stumbled ||
         source_fail (self->source, _ ("“%s” has too few values before it"), word->name);
}

static gboolean
close_vector (Interpreter *self, const Word *word)
{
  int length = 0;

  while (length < (int) self->stack->len && peek (self, length + 1)->kind == VALUE_NUMBER)
    length++;
  if (length == (int) self->stack->len)
    return run_short (self, word);
  if (peek (self, length + 1)->kind != VALUE_MARK)
    source_warn (self->source,
                 _ ("This “]” has no “[”, so it replaces the value before its numbers"));
  if (length > MAX_VECTOR)
    return fail_on_limit (self, word->name, MAX_VECTOR);

  int *items = new_vector (self, length);
  Value vector = {
    .kind = VALUE_VECTOR, .is_unit = peek (self, 1)->is_unit, .length = length, .items = items
  };

  for (int i = 0; i < length; i++)
    items[i] = peek (self, length - i)->number;
  g_array_set_size (self->stack, self->stack->len - length - 1);
  return push (self, vector);
}

static void
define (Interpreter *self, const char *name, Value value)
{
  g_hash_table_insert (self->dictionary, g_strdup (name), g_memdup2 (&value, sizeof value));
}

static gboolean
define_type (Interpreter *self, const Word *word, Axis axis, const Value *arguments)
{
  const char *letter = arguments[0].text;
  const char *name = arguments[1].text;
  int type = period_add_type (self->period, axis, name, letter, name, arguments[2].text);
  Value value = { .kind = VALUE_NUMBER, .is_unit = axis == AXIS_UNIT, .number = type };

  if (type == TYPE_NONE)
    return fail_on_limit (self, word->name, period_axis_limit (axis));
  if (self->period->types[axis][type].letter != letter[0])
    source_warn (self->source, _ ("The letter “%s” is taken or unusable, so “%s” gets “%c”"),
                 letter, name, self->period->types[axis][type].letter);
  define (self, name, value);
  if (axis == AXIS_UNIT || axis == AXIS_RESOURCE)
    define (self, letter, value);
  return TRUE;
}

static void
print_stack (Interpreter *self)
{
  g_autoptr (GString) text = g_string_new ("/*");

  for (int depth = (int) self->stack->len; depth > 0; depth--)
    {
      const Value *value = peek (self, depth);

      if (value->kind == VALUE_NUMBER)
        g_string_append_printf (text, " %d", value->number);
      else if (value->kind == VALUE_STRING)
        g_string_append_printf (text, " \"%s\"", value->text);
      else
        g_string_append (text, " [");
      for (int i = 0; i < value->length; i++)
        g_string_append_printf (text, " %d", value->items[i]);
      if (value->kind == VALUE_VECTOR)
        g_string_append (text, " ]");
    }
  self->work += (int) text->len * TOKEN_WORK;
  g_printerr ("%s */\n", text->str);
}

static gboolean
add_text (Interpreter *self, GPtrArray *list, glong *length, const char *text)
{
  const char *kept = period_keep (self->period, text);

  if (kept[0] == '\0')
    return TRUE;
  *length = (list->len > 0 ? *length + 1 : 0) + g_utf8_strlen (kept, -1);
  g_ptr_array_add (list, (char *) kept);
  return source_check_length (self->source, *length, MAX_PROSE_LENGTH);
}

static gboolean
read_notes (Interpreter *self)
{
  g_autoptr (GString) paragraph = g_string_new (NULL);
  int start = self->source->line;

  for (;;)
    {
      g_autofree char *line = source_raw_line (self->source);

      if (line == NULL)
        {
          self->source->line = start;
          return source_fail (self->source, _ ("The file ends before “%s”"), "end{notes}");
        }

      gboolean last = g_str_has_prefix (line, "end{notes}");

      if (last || line[0] == '\0')
        {
          if (!add_text (self, self->period->notes, &self->notes_length, paragraph->str))
            return FALSE;
          g_string_truncate (paragraph, 0);
        }
      if (last)
        return TRUE;
      g_string_append_printf (paragraph, " %s", line);
    }
}

static gboolean
run_verb (Interpreter *self, const Word *word, const Value *arguments)
{
  Period *period = self->period;

  switch ((Verb) word->usual)
    {
    case VERB_TRUE:
      return push_number (self, 1);
    case VERB_FALSE:
      return push_number (self, 0);
    case VERB_NOTHING:
      return push_number (self, TYPE_NONE);
    case VERB_OPEN:
      return push (self, (Value){ .kind = VALUE_MARK });
    case VERB_CLOSE:
      return close_vector (self, word);
    case VERB_ALL_UNITS:
      return push_all (self, AXIS_UNIT);
    case VERB_ALL_RESOURCES:
      return push_all (self, AXIS_RESOURCE);
    case VERB_ALL_TERRAIN:
      return push_all (self, AXIS_TERRAIN);
    case VERB_UTYPE:
      return define_type (self, word, AXIS_UNIT, arguments);
    case VERB_RTYPE:
      return define_type (self, word, AXIS_RESOURCE, arguments);
    case VERB_TTYPE:
      return define_type (self, word, AXIS_TERRAIN, arguments);
    case VERB_DTYPE:
      return define_type (self, word, AXIS_DOMAIN, arguments);
    case VERB_NOTES:
      return read_notes (self);
    case VERB_DEFINE:
      define (self, arguments[1].text, arguments[0]);
      break;
    case VERB_PRINT:
      print_stack (self);
      break;
    case VERB_UNAME:
      return add_text (self, period->unit_names, &self->unit_names_length, arguments[0].text);
    case VERB_SNAME:
      return add_text (self, period->side_names, &self->side_names_length, arguments[0].text);
    case VERB_CLEAR_UNAMES:
      g_ptr_array_set_size (period->unit_names, 0);
      break;
    case VERB_CLEAR_SNAMES:
      g_ptr_array_set_size (period->side_names, 0);
      break;
    case VERB_END:
      self->ended = TRUE;
      break;
    }
  return TRUE;
}

static int
count_arguments (const Word *word)
{
  if (word->kind != WORD_VERB)
    return word->n_indices + 1;

  int count = word->text[0] != '\0';

  for (const char *c = word->text; *c != '\0'; c++)
    count += *c == ' ';
  return count;
}

/* As in "50 u* efficiency", whose word holds one number for all types. */
static void
drop_needless_types (Interpreter *self, const Word *word)
{
  if (word->kind >= WORD_TEXT || word->n_indices > 0 || self->stack->len < 2 ||
      peek (self, 1)->kind != VALUE_VECTOR || peek (self, 2)->kind != VALUE_NUMBER ||
      peek (self, 2)->buried_by != NULL)
    return;
  source_warn (self->source, _ ("“%s” holds for all types, so those before it are skipped"),
               word->name);
  g_array_set_size (self->stack, self->stack->len - 1);
}

static gboolean
run_word (Interpreter *self, const Word *word)
{
  int count = count_arguments (word);
  Value arguments[3] = { { .text = "" }, { .text = "" }, { .text = "" } };

  drop_needless_types (self, word);
  if (count > (int) self->stack->len)
    return run_short (self, word);
  for (int i = 0; i < count; i++)
    arguments[i] = *peek (self, count - i);
  g_array_set_size (self->stack, self->stack->len - count);
  if (count > 0)
    self->stumbled = FALSE;
  for (int depth = 1;
       count > 0 && depth <= (int) self->stack->len && peek (self, depth)->buried_by == NULL;
       depth++)
    {
      peek (self, depth)->buried_by = word;
      peek (self, depth)->buried_at = self->source->line;
    }

  if (word->kind != WORD_VERB)
    {
      int work = word_assign (self->period, word, arguments, self->source);

      self->work += work;
      return work >= 0;
    }
  for (int i = word->usual == VERB_DEFINE; i < count; i++)
    if (arguments[i].kind != VALUE_STRING)
      return fail_on_arguments (word, self->source);
  return run_verb (self, word, arguments);
}

/* Xconq's words come before a period's own, which come before those that Hexfront adds. */
static gboolean
run_symbol (Interpreter *self, const char *name)
{
  static const char *const added[] = { "dtype", "is-in", "can-see", "free-transfer", NULL };
  const Value *value = g_hash_table_lookup (self->dictionary, name);
  const Word *word = word_find (name);

  if (g_str_equal (name, "free-move") && self->stack->len >= 3 && peek (self, 2)->is_unit)
    word = word_find ("free-transfer");
  if (value != NULL && (word == NULL || g_strv_contains (added, name)))
    return push (self, *value);
  if (word != NULL)
    return run_word (self, word);
  source_warn (self->source,
               _ ("The word “%s” is unknown, and is skipped with the values before it"), name);
  g_array_set_size (self->stack, 0);
  self->stumbled = TRUE;
  return TRUE;
}

static gboolean
run_token (Interpreter *self, TokenKind kind, const GString *text, int number)
{
  self->work += TOKEN_WORK;
  if (self->stack->len >= MAX_STACK || self->work > MAX_WORK)
    return source_fail (self->source, _ ("The period is too large to read"));
  if (!source_check_name (self->source, text->str))
    return FALSE;
  if (kind == TOKEN_NUMBER)
    return push_number (self, number);
  if (kind == TOKEN_SYMBOL)
    return run_symbol (self, text->str);

  char *copy = g_strdup (text->str);

  g_ptr_array_add (self->storage, copy);
  return push (self, (Value){ .kind = VALUE_STRING, .text = copy });
}

static void
warn_of_strays (Interpreter *self)
{
  Source place = *self->source;
  int last_line = 0;

  for (int depth = (int) self->stack->len; depth > 0; depth--)
    {
      const Value *value = peek (self, depth);

      place.line = value->buried_by != NULL ? value->buried_at : self->source->line;
      if (place.line != last_line)
        source_warn (&place, _ ("“%s” has more values before it than it takes"),
                     value->buried_by != NULL ? value->buried_by->name : "end");
      last_line = place.line;
    }
  g_array_set_size (self->stack, 0);
}

gboolean
interpreter_run (Interpreter *self, Source *source)
{
  g_autoptr (GString) text = g_string_new (NULL);

  self->source = source;
  self->ended = FALSE;
  while (!self->ended)
    {
      int number = 0;
      TokenKind kind = source_token (source, text, &number);

      if (kind == TOKEN_NONE && problems_have_errors (source->problems))
        return FALSE;
      if (kind == TOKEN_NONE)
        {
          source_warn (source, _ ("The file ends before “%s”"), "end");
          break;
        }
      if (!run_token (self, kind, text, number))
        return FALSE;
    }
  warn_of_strays (self);
  g_free (source_raw_line (source));
  return TRUE;
}
