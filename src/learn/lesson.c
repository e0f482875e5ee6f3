#include "config.h"

#include "learn/lesson.h"

#include "learn/position.h"
#include "rules/error.h"

#include <glib/gi18n.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

enum {
  MAX_EMBLEM_CARDS = 3
};

typedef struct {
  HeartsLesson *lesson;
  HeartsExercise *exercise; /* the open one, once it has its position */
  GString *text;            /* of the open element */
  HeartsCards pointed;      /* from its attributes */
  HeartsReply reply;
} Reader;

#define refuse(error, ...) hearts_refuse(error, HEARTS_ERROR_SYNTAX, __VA_ARGS__)

/* The open element's text with one space for each run of blanks, as xgettext extracts it. */
static char *get_words(const Reader *reader) {
  g_auto(GStrv) words = g_strsplit_set(reader->text->str, BLANKS, -1);
  GString *joined = g_string_new(NULL);
  for (char **word = words; *word; word++)
    if (**word)
      g_string_append_printf(joined, "%s%s", joined->len ? " " : "", *word);
  return g_string_free(joined, FALSE);
}

static gboolean check_placeholders(const char *text, GError **error) {
  for (const char *brace = text; (brace = strchr(brace, '{')); brace++)
    if (!g_str_has_prefix(brace, "{west}") && !g_str_has_prefix(brace, "{north}") &&
        !g_str_has_prefix(brace, "{east}"))
      return refuse(error, "The only placeholders are {west}, {north} and {east}");
  return TRUE;
}

/* The open element's text, translated. */
static char *get_sentence(const Reader *reader, GError **error) {
  g_autofree char *words = get_words(reader);
  if (!*words)
    refuse(error, "The text is missing");
  return *words && check_placeholders(words, error) ? g_strdup(_(words)) : NULL;
}

static gboolean parse_cards(const char *text, HeartsCards *cards, GError **error) {
  return !text || hearts_cards_parse(text, cards, error);
}

/* An element's name and attributes, as GMarkup gives them. */
typedef struct {
  const char *name, **keys, **values;
} Tag;

static gboolean open_lesson(Reader *reader, const Tag *tag, GError **error) {
  const char *emblem = NULL, *topics = NULL;
  if (reader->lesson->topics)
    return refuse(error, "A file holds one lesson");
  if (!g_markup_collect_attributes(tag->name, tag->keys, tag->values, error,
                                   G_MARKUP_COLLECT_STRING, "emblem", &emblem, OPTIONAL, "topics",
                                   &topics, G_MARKUP_COLLECT_INVALID))
    return FALSE;
  reader->lesson->topics = g_strsplit(topics ? topics : "", ",", -1);
  reader->lesson->emblem = g_strdup(emblem);
  HeartsCard cards[MAX_EMBLEM_CARDS];
  return hearts_card_list_parse(emblem, cards, MAX_EMBLEM_CARDS, error) >= 0;
}

static gboolean open_plain(Reader *reader, const Tag *tag, GError **error) {
  return !tag->keys[0] || refuse(error, "<%s> has no attribute “%s”", tag->name, tag->keys[0]);
}

static gboolean open_sentence(Reader *reader, const Tag *tag, GError **error) {
  const char *point = NULL;
  reader->pointed = 0;
  return g_markup_collect_attributes(tag->name, tag->keys, tag->values, error, OPTIONAL, "point",
                                     &point, G_MARKUP_COLLECT_INVALID) &&
         parse_cards(point, &reader->pointed, error);
}

static gboolean open_reply(Reader *reader, const Tag *tag, GError **error) {
  const char *cards = NULL, *with = NULL, *then = NULL;
  reader->reply = (HeartsReply){g_str_equal(tag->name, "right"), .among = G_MAXUINT64};
  return g_markup_collect_attributes(tag->name, tag->keys, tag->values, error, OPTIONAL, "cards",
                                     &cards, OPTIONAL, "with", &with, OPTIONAL, "then", &then,
                                     G_MARKUP_COLLECT_INVALID) &&
         parse_cards(cards, &reader->reply.among, error) &&
         parse_cards(with, &reader->reply.with, error) &&
         hearts_sequence_parse(then ? then : "", &reader->reply.then, error);
}

static gboolean close_lesson(Reader *reader, GError **error) {
  const HeartsLesson *lesson = reader->lesson;
  return (lesson->title && lesson->summary && lesson->exercises->len) ||
         refuse(error, "A lesson needs a <title>, a <summary> and an <exercise>");
}

static gboolean set_once(const Reader *reader, char **text, GError **error) {
  if (*text)
    return refuse(error, "This element comes twice");
  *text = get_sentence(reader, error);
  return *text != NULL;
}

static gboolean close_title(Reader *reader, GError **error) {
  return set_once(reader, &reader->lesson->title, error);
}

static gboolean close_summary(Reader *reader, GError **error) {
  return set_once(reader, &reader->lesson->summary, error);
}

static gboolean close_exercise(Reader *reader, GError **error) {
  HeartsExercise *exercise = g_steal_pointer(&reader->exercise);
  if (!exercise || !exercise->steps->len)
    return refuse(error, "An exercise needs a <position> and a step");
  return hearts_exercise_check(exercise, error);
}

static gboolean close_position(Reader *reader, GError **error) {
  HeartsHand position;
  if (reader->exercise)
    return refuse(error, "This element comes twice");
  if (!hearts_position_parse(reader->text->str, &position, error))
    return FALSE;
  reader->exercise = hearts_exercise_new(&position);
  g_ptr_array_add(reader->lesson->exercises, reader->exercise);
  return TRUE;
}

static gboolean close_tell(Reader *reader, GError **error) {
  g_autofree char *text = get_sentence(reader, error);
  if (text)
    hearts_exercise_add_tell(reader->exercise, text, reader->pointed);
  return text != NULL;
}

static gboolean close_ask(Reader *reader, GError **error) {
  g_autofree char *text = get_sentence(reader, error);
  if (text)
    hearts_exercise_add_ask(reader->exercise, text, reader->pointed);
  return text != NULL;
}

static gboolean close_play(Reader *reader, GError **error) {
  HeartsSequence plays = {0};
  if (!hearts_sequence_parse(reader->text->str, &plays, error))
    return FALSE;
  hearts_exercise_add_play(reader->exercise, &plays);
  return TRUE;
}

/* The text of the reply just before, if that is as right or as wrong. */
static char *repeat_text(const GArray *replies, gboolean right) {
  const HeartsReply *last =
      replies->len ? &g_array_index(replies, HeartsReply, replies->len - 1) : NULL;
  return last && last->right == right ? g_strdup(last->text) : NULL;
}

static gboolean close_reply(Reader *reader, GError **error) {
  const GArray *steps = reader->exercise->steps;
  const GArray *replies =
      steps->len ? g_array_index(steps, HeartsScriptStep, steps->len - 1).replies : NULL;
  if (!replies)
    return refuse(error, "A reply must follow an <ask>");
  g_autofree char *words = get_words(reader);
  g_autofree char *text = *words ? NULL : repeat_text(replies, reader->reply.right);
  if (!text && (*words || !reader->reply.right) && !(text = get_sentence(reader, error)))
    return FALSE;
  reader->reply.text = text;
  hearts_exercise_add_reply(reader->exercise, &reader->reply);
  reader->reply.text = NULL;
  return TRUE;
}

typedef struct {
  const char *name, *parent;
  gboolean (*open)(Reader *reader, const Tag *tag, GError **error);
  gboolean (*close)(Reader *reader, GError **error);
  gboolean after_position;
} Element;

static const Element elements[] = {
    {"lesson", NULL, open_lesson, close_lesson},
    {"title", "lesson", open_plain, close_title},
    {"summary", "lesson", open_plain, close_summary},
    {"exercise", "lesson", open_plain, close_exercise},
    {"position", "exercise", open_plain, close_position},
    {"tell", "exercise", open_sentence, close_tell, TRUE},
    {"play", "exercise", open_plain, close_play, TRUE},
    {"ask", "exercise", open_sentence, close_ask, TRUE},
    {"right", "exercise", open_reply, close_reply, TRUE},
    {"wrong", "exercise", open_reply, close_reply, TRUE},
};

/* The open element, or NULL if there is none such in this place. */
static const Element *find_element(GMarkupParseContext *context) {
  const GSList *stack = g_markup_parse_context_get_element_stack(context);
  for (const Element *element = elements; element < elements + G_N_ELEMENTS(elements); element++)
    if (g_str_equal(element->name, stack->data) &&
        g_strcmp0(element->parent, stack->next ? stack->next->data : NULL) == 0)
      return element;
  return NULL;
}

static void on_open(GMarkupParseContext *context, const char *name, const char **keys,
                    const char **values, gpointer data, GError **error) {
  Reader *reader = data;
  const Element *element = find_element(context);
  g_string_truncate(reader->text, 0);
  if (!element)
    refuse(error, "<%s> does not belong here", name);
  else if (element->after_position && !reader->exercise)
    refuse(error, "An exercise must begin with its <position>");
  else
    element->open(reader, &(Tag){name, keys, values}, error);
}

static void on_close(GMarkupParseContext *context, const char *name, gpointer reader,
                     GError **error) {
  find_element(context)->close(reader, error);
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  Reader *reader = data;
  const char *name = g_markup_parse_context_get_element(context);
  g_autofree char *words = g_strstrip(g_strndup(text, length));
  if (*words && (g_str_equal(name, "lesson") || g_str_equal(name, "exercise")))
    refuse(error, "Text does not belong directly in <%s>", name);
  g_string_append_len(reader->text, text, length);
}

static gboolean read_markup(Reader *reader, GBytes *bytes, GError **error) {
  static const GMarkupParser parser = {on_open, on_close, on_text};
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(
      &parser, G_MARKUP_PREFIX_ERROR_POSITION | G_MARKUP_TREAT_CDATA_AS_TEXT, reader, NULL);
  gsize size = 0, mark = strlen(BYTE_ORDER_MARK);
  const char *text = g_bytes_get_data(bytes, &size);
  gsize start = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  return g_markup_parse_context_parse(context, size ? text + start : "", size - start, error) &&
         g_markup_parse_context_end_parse(context, error) && close_lesson(reader, error);
}

HeartsLesson *hearts_lesson_parse(const char *id, GBytes *bytes, GError **error) {
  g_autoptr(HeartsLesson) lesson = g_new0(HeartsLesson, 1);
  g_autoptr(GString) text = g_string_new(NULL);
  lesson->id = g_strdup(id);
  lesson->exercises = g_ptr_array_new_with_free_func((GDestroyNotify)hearts_exercise_unref);
  if (read_markup(&(Reader){lesson, .text = text}, bytes, error))
    return g_steal_pointer(&lesson);
  g_prefix_error(error, "%s.lesson: ", id);
  return NULL;
}

void hearts_lesson_free(HeartsLesson *lesson) {
  g_free(lesson->id);
  g_free(lesson->title);
  g_free(lesson->summary);
  g_free(lesson->emblem);
  g_strfreev(lesson->topics);
  g_ptr_array_unref(lesson->exercises);
  g_free(lesson);
}
