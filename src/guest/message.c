#include "guest/message.h"

#include "rules/options.h"
#include <stdlib.h>

enum {
  FEWEST_SEATS = 3,
  MOST_FIELDS = 2 * HEARTS_MAX_SEATS,
};

/* n number, s seat, c cards, k key, w refusal, g a game's levels and rules, t name. The last two
 * take the rest of the line. K and C are a key and cards for each seat. */
static const struct {
  const char *word;
  const char *fields;
} layouts[HEARTS_N_MESSAGE_TYPES] = {
    [HEARTS_MESSAGE_DEALT] = {"dealt", "sc"},
    [HEARTS_MESSAGE_PASSED] = {"passed", "sc"},
    [HEARTS_MESSAGE_OPENED] = {"opened", "sc"},
    [HEARTS_MESSAGE_PLAYED] = {"played", "sc"},
    [HEARTS_MESSAGE_SETUP] = {"table", "kg"},
    [HEARTS_MESSAGE_PLAYERS] = {"players", "k"},
    [HEARTS_MESSAGE_SEATED] = {"seated", "skt"},
    [HEARTS_MESSAGE_REPLACED] = {"replaced", "s"},
    [HEARTS_MESSAGE_LEFT] = {"left", "s"},
    [HEARTS_MESSAGE_LIST] = {"list", "nK"},
    [HEARTS_MESSAGE_VOID] = {"void", "s"},
    [HEARTS_MESSAGE_FORGED] = {"forged", "s"},
    [HEARTS_MESSAGE_SHOWN] = {"shown", "KC"},
    [HEARTS_MESSAGE_HELLO] = {"hello", "nkkk"},
    [HEARTS_MESSAGE_SIT] = {"sit", "t"},
    [HEARTS_MESSAGE_COMMIT] = {"commit", "nk"},
    [HEARTS_MESSAGE_REVEAL] = {"reveal", "nk"},
    [HEARTS_MESSAGE_MOVE] = {"move", "nnc"},
    [HEARTS_MESSAGE_REPLACE] = {"replace", "s"},
    [HEARTS_MESSAGE_WELCOME] = {"welcome", "snkkk"},
    [HEARTS_MESSAGE_STATUS] = {"status", "nn"},
    [HEARTS_MESSAGE_REFUSED] = {"refused", "w"},
    [HEARTS_MESSAGE_BYE] = {"bye", ""},
    [HEARTS_MESSAGE_EXTRAS] = {"extras", "n"},
    [HEARTS_MESSAGE_PORTRAIT] = {"portrait", "sn"},
    [HEARTS_MESSAGE_SAY] = {"say", "sn"},
    [HEARTS_MESSAGE_STALLED] = {"stalled", "n"},
    [HEARTS_MESSAGE_SECRETS] = {"secrets", "K"},
};

static const char *const seat_words[] = {"south", "west", "north", "east", "fifth", "sixth", NULL};
static const char *const refusal_words[] = {"malformed", "out-of-turn", "illegal",
                                            "too-fast",  "taken",       "withdrawn",
                                            "mismatch",  "displaced",   NULL};

/* By number, not by Unicode's tables, so that every version agrees on what a name may hold. */
static gboolean disturbs_layout(gunichar c) {
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x61c || c == 0x200e || c == 0x200f ||
         (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

void hearts_name_clean(char name[HEARTS_NAME_SIZE], const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  char *end = name;
  int count = 0;
  for (const char *at = valid; *at && count < HEARTS_MAX_NAME; at = g_utf8_next_char(at)) {
    gunichar c = g_utf8_get_char(at);
    if (!disturbs_layout(c) && (count || c != ' ')) {
      end += g_unichar_to_utf8(c, end);
      count++;
    }
  }
  *end = '\0';
  g_strchomp(name);
}

const char *hearts_seat_word(HeartsSeat seat) {
  return seat_words[seat];
}

/* The kind of each field of a message, with every list spelt out. */
static void spell_fields(const HeartsMessage *message, char fields[MOST_FIELDS + 1]) {
  for (const char *kind = layouts[message->type].fields; *kind; kind++) {
    char single = g_ascii_tolower(*kind);
    for (int i = 0; i < (single == *kind ? 1 : message->n_seats); i++)
      *fields++ = single;
  }
  *fields = '\0';
}

/* Finds the length of a message's lists, if it has any, from the number of fields in `text`. */
static gboolean count_seats(HeartsMessage *message, const char *text) {
  int lists = 0, listed = 1;
  for (const char *kind = layouts[message->type].fields; *kind; kind++) {
    lists += g_ascii_tolower(*kind) != *kind;
    listed -= g_ascii_tolower(*kind) == *kind;
  }
  if (!lists)
    return TRUE;
  for (; text && *text; text++)
    listed += *text == ' ';
  message->n_seats = listed / lists;
  return message->n_seats >= FEWEST_SEATS && message->n_seats <= HEARTS_MAX_SEATS;
}

/* How many fields of the same kind come before field number `index`. */
static int slot_of(const char *fields, int index) {
  int slot = 0;
  for (int i = 0; i < index; i++)
    slot += fields[i] == fields[index];
  return slot;
}

char *hearts_text_split(char **text, char separator) {
  char *piece = *text;
  *text = piece ? strchr(piece, separator) : NULL;
  if (*text)
    *(*text)++ = '\0';
  return piece;
}

gboolean hearts_number_parse(const char *text, guint32 *number) {
  unsigned long value = strtoul(text, NULL, 10);
  if (!*text || text[strspn(text, "0123456789")] || value > HEARTS_MAX_EVENTS)
    return FALSE;
  *number = value;
  return TRUE;
}

/* Unlike hearts_rules_parse(), it takes options that do not go together, so that the reader can
 * refuse them with the reason. */
static gboolean parse_rules(HeartsRules *rules, char *text) {
  *rules = hearts_rules_default();
  for (char *value; (value = hearts_text_split(&text, ','));) {
    const char *key = hearts_text_split(&value, '=');
    if (!value || !hearts_rules_set(rules, key, value, NULL))
      return FALSE;
  }
  return TRUE;
}

static gboolean parse_setup(HeartsSetup *setup, char *text) {
  const char *levels = hearts_text_split(&text, ' ');
  return text && !strchr(text, ' ') && parse_rules(&setup->rules, text) &&
         hearts_lineup_parse(levels, hearts_rules_shape(&setup->rules), &setup->lineup, NULL);
}

static gboolean parse_field(HeartsMessage *message, char kind, int slot, char *text) {
  int index = 0;
  gboolean valid = FALSE;
  switch (kind) {
  case 'n':
    return hearts_number_parse(text, &message->numbers[slot]);
  case 's':
    return hearts_word_parse(text, seat_words, &message->seat, NULL);
  case 'c':
    return hearts_cards_parse(text, &message->cards[slot], NULL);
  case 'k':
    return hearts_key_parse(text, &message->keys[slot], NULL);
  case 'w':
    valid = hearts_word_parse(text, refusal_words, &index, NULL);
    message->refusal = index;
    return valid;
  case 'g':
    return parse_setup(&message->setup, text);
  default:
    hearts_name_clean(message->name, text);
    return *text && g_str_equal(message->name, text);
  }
}

static gboolean parse_fields(HeartsMessage *message, char *rest) {
  char fields[MOST_FIELDS + 1];
  if (!count_seats(message, rest))
    return FALSE;
  spell_fields(message, fields);
  for (int i = 0; fields[i]; i++) {
    char *field = hearts_text_split(&rest, strchr("gt", fields[i]) ? '\n' : ' ');
    if (!field || !parse_field(message, fields[i], slot_of(fields, i), field))
      return FALSE;
  }
  return !rest;
}

gboolean hearts_message_parse(HeartsMessage *message, const char *text, gsize length) {
  if (!length || length > HEARTS_MAX_MESSAGE || !g_utf8_validate(text, (gssize)length, NULL))
    return FALSE;
  char line[HEARTS_MAX_MESSAGE + 1] = "";
  char *rest = memcpy(line, text, length);
  const char *word = hearts_text_split(&rest, ' ');
  for (int type = 0; type < HEARTS_N_MESSAGE_TYPES; type++) {
    if (g_str_equal(word, layouts[type].word)) {
      *message = (HeartsMessage){.type = type};
      return parse_fields(message, rest);
    }
  }
  return FALSE;
}

static char *format_setup(const HeartsSetup *setup) {
  g_autofree char *levels = hearts_lineup_format(setup->lineup, hearts_rules_shape(&setup->rules));
  g_autofree char *rules = hearts_rules_format(&setup->rules);
  return g_strconcat(levels, " ", rules, NULL);
}

static char *format_field(const HeartsMessage *message, char kind, int slot) {
  switch (kind) {
  case 'n':
    return g_strdup_printf("%u", message->numbers[slot]);
  case 's':
    return g_strdup(seat_words[message->seat]);
  case 'c':
    return hearts_cards_format(message->cards[slot]);
  case 'k':
    return hearts_key_format(&message->keys[slot]);
  case 'w':
    return g_strdup(refusal_words[message->refusal]);
  case 'g':
    return format_setup(&message->setup);
  default:
    return g_strdup(message->name);
  }
}

char *hearts_message_format(const HeartsMessage *message) {
  char fields[MOST_FIELDS + 1];
  spell_fields(message, fields);
  GString *line = g_string_new(layouts[message->type].word);
  for (int i = 0; fields[i]; i++) {
    g_autofree char *field = format_field(message, fields[i], slot_of(fields, i));
    g_string_append_printf(line, " %s", field);
  }
  return g_string_free(line, FALSE);
}

const char *hearts_message_word(const HeartsMessage *message) {
  return layouts[message->type].word;
}
