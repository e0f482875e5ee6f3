#include "app/saves/saves.h"

struct _HeartsSaves {
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE(HeartsSaves, hearts_saves, G_TYPE_OBJECT)

static void hearts_saves_class_init(HeartsSavesClass *class) {}
static void hearts_saves_init(HeartsSaves *self) {}

HeartsSaves *hearts_saves_new(HeartsWindow *window, HeartsGame *game) {
  return g_object_new(HEARTS_TYPE_SAVES, NULL);
}

gboolean hearts_saves_resume(HeartsSaves *self) {
  return FALSE;
}

gboolean hearts_saves_match_is_under_way(HeartsSaves *self) {
  return FALSE;
}

void hearts_saves_open_file(HeartsSaves *self, GFile *file) {}
void hearts_saves_flush(HeartsSaves *self) {}

int hearts_saves_check_file(const char *path) {
  return 1;
}
