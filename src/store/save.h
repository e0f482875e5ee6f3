/* A saved game and its text, which docs/save-format.md defines. */
#pragma once

#include "rules/record.h"
#include "store/error.h"

#define HEARTS_SAVE_SUFFIX ".hearts"

enum {
  HEARTS_SAVE_FORMAT = 3, /* the highest that this version reads */
  HEARTS_SAVE_MAX_BYTES = 1 << 20
};

typedef enum {
  HEARTS_KIND_MATCH,
  HEARTS_KIND_PRACTICE,
  HEARTS_N_KINDS,
  HEARTS_KIND_ANY = HEARTS_N_KINDS
} HeartsKind;

static inline HeartsKind hearts_kind_of(const HeartsRecord *record) {
  return hearts_record_get_setup(record)->practice ? HEARTS_KIND_PRACTICE : HEARTS_KIND_MATCH;
}

typedef struct {
  HeartsRecord *record;
  char *name;  /* any UTF-8 text, or empty */
  gint64 time; /* when it was saved, as g_get_real_time() counts; 0 if the file does not say */
} HeartsSave;

/* A save of a copy of `record`, which has at least one hand. `name` may be NULL. */
HeartsSave *hearts_save_new(const HeartsRecord *record, const char *name, gint64 time);

void hearts_save_free(HeartsSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsSave, hearts_save_free)

/* A seat as saves name it: "south", "northwest". */
const char *hearts_save_seat_code(const HeartsShape *shape, HeartsSeat seat);

/* The text of a save, in the oldest format that has its options. */
GBytes *hearts_save_write(const HeartsSave *save);

/* Replays a text through the rules. Unless all of it is valid, it is DAMAGED or NEWER. */
HeartsSave *hearts_save_parse(GBytes *bytes, GError **error);

/* Reads and replays a file, anywhere. */
HeartsSave *hearts_save_read(const char *path, GError **error);

/* Whether two records are the same game at the same point. Picked cards do not count, nor which
 * turns of the latest hand are assisted. */
gboolean hearts_records_equal(const HeartsRecord *one, const HeartsRecord *other);
