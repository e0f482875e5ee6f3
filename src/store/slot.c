#include "store/slot.h"

struct _HeartsSlot {
  GObject parent_instance;
  int index;
  HeartsSlotContents contents;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE(HeartsSlot, hearts_slot, G_TYPE_OBJECT)

enum {
  PROP_SAVE = 1,
  PROP_ERROR,
  PROP_BUSY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

HeartsSlot *hearts_slot_new(const char *folder, int index) {
  HeartsSlot *self = g_object_new(HEARTS_TYPE_SLOT, NULL);
  g_autofree char *stem = g_strdup_printf("table-%d", index + 1);
  self->index = index;
  self->contents.file = hearts_save_file_new(folder, stem, HEARTS_KIND_ANY);
  return self;
}

int hearts_slot_get_index(HeartsSlot *self) {
  return self->index;
}

const HeartsSaveFile *hearts_slot_get_file(HeartsSlot *self) {
  return self->contents.file;
}

const HeartsSave *hearts_slot_get_save(HeartsSlot *self) {
  return self->contents.save;
}

const GError *hearts_slot_get_error(HeartsSlot *self) {
  return self->contents.error;
}

gboolean hearts_slot_is_busy(HeartsSlot *self) {
  return self->busy;
}

void hearts_slot_contents_clear(HeartsSlotContents *contents) {
  g_clear_pointer(&contents->file, hearts_save_file_free);
  g_clear_pointer(&contents->save, hearts_save_free);
  g_clear_error(&contents->error);
}

static const char *message_of(const GError *error) {
  return error ? error->message : "";
}

void hearts_slot_update(HeartsSlot *self, HeartsSlotContents *contents) {
  gboolean same_error = g_str_equal(message_of(contents->error), message_of(self->contents.error));
  if (same_error && hearts_save_files_saw_same(contents->file, self->contents.file))
    return;
  hearts_slot_contents_clear(&self->contents);
  self->contents = *contents;
  *contents = (HeartsSlotContents){0};
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SAVE]);
  if (!same_error)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ERROR]);
}

void hearts_slot_set_busy(HeartsSlot *self, gboolean busy) {
  self->busy = busy;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
}

static void hearts_slot_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  HeartsSlot *self = HEARTS_SLOT(object);
  if (id == PROP_SAVE)
    g_value_set_pointer(value, self->contents.save);
  else if (id == PROP_ERROR)
    g_value_set_boxed(value, self->contents.error);
  else
    g_value_set_boolean(value, self->busy);
}

static void hearts_slot_finalize(GObject *object) {
  hearts_slot_contents_clear(&HEARTS_SLOT(object)->contents);
  G_OBJECT_CLASS(hearts_slot_parent_class)->finalize(object);
}

static void hearts_slot_class_init(HeartsSlotClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_slot_finalize;
  G_OBJECT_CLASS(class)->get_property = hearts_slot_get_property;
  properties[PROP_SAVE] = g_param_spec_pointer("save", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_ERROR] = g_param_spec_boxed("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE);
  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void hearts_slot_init(HeartsSlot *self) {}
