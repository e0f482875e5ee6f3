#include "store/slots.h"

#include "store/job-queue.h"

struct HeartsSlots {
  HeartsSlot *slots[HEARTS_N_SLOTS];
  HeartsJobQueue *jobs;
};

/* The queue's thread uses only `contents`, `index`, `save` and `outcome`. */
typedef struct {
  HeartsSlots *slots;
  HeartsSlotContents contents[HEARTS_N_SLOTS];
  int index; /* of the slot that is busy with this job, or -1 */
  HeartsSave *save;
  HeartsSlotOutcome outcome;
  HeartsSlotCallback callback;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    hearts_slot_contents_clear(&job->contents[i]);
  g_clear_pointer(&job->save, hearts_save_free);
  g_clear_pointer(&job->outcome.damage, hearts_damage_free);
  g_clear_error(&job->outcome.error);
  if (job->callback.free_data)
    job->callback.free_data(job->callback.data);
  g_free(job);
}

static void read_slots(gpointer data) {
  Job *job = data;
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    HeartsSlotContents *contents = &job->contents[i];
    g_clear_pointer(&contents->save, hearts_save_free);
    g_clear_error(&contents->error);
    contents->save = hearts_save_file_load(contents->file, &contents->error);
  }
}

static void change_slot(Job *job, int index) {
  HeartsSaveFile *file = job->contents[index].file;
  if (job->save)
    hearts_save_file_store(file, job->save, NULL, &job->outcome.error);
  else
    hearts_save_file_remove(file, &job->outcome.error);
  job->outcome.damage = hearts_save_file_take_damage(file);
  read_slots(job);
}

static void change_chosen_slot(gpointer data) {
  Job *job = data;
  change_slot(job, job->index);
}

static void fill_empty_slot(gpointer data) {
  Job *job = data;
  read_slots(job);
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    if (!job->contents[i].save && !job->contents[i].error) {
      change_slot(job, i);
      return;
    }
  }
  job->outcome.no_empty_slot = TRUE;
}

static void on_done(gpointer data) {
  Job *job = data;
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    hearts_slot_update(job->slots->slots[i], &job->contents[i]);
  if (job->index >= 0)
    hearts_slot_set_busy(job->slots->slots[job->index], FALSE);
  if (job->callback.func)
    job->callback.func(&job->outcome, job->callback.data);
}

static void push(HeartsSlots *slots, HeartsJobFunc work, int index, HeartsSave *save,
                 HeartsSlotCallback callback) {
  Job *job = g_new(Job, 1);
  *job = (Job){.slots = slots, .index = index, .save = save, .callback = callback};
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    job->contents[i].file = hearts_save_file_copy(hearts_slot_get_file(slots->slots[i]));
  hearts_job_queue_push(slots->jobs, work, on_done, job, job_free);
}

HeartsSlots *hearts_slots_new(const char *folder) {
  HeartsSlots *slots = g_new0(HeartsSlots, 1);
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    slots->slots[i] = hearts_slot_new(folder, i);
  slots->jobs = hearts_job_queue_new();
  hearts_slots_refresh(slots);
  return slots;
}

void hearts_slots_free(HeartsSlots *slots) {
  hearts_job_queue_free(slots->jobs);
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    g_object_unref(slots->slots[i]);
  g_free(slots);
}

HeartsSlot *hearts_slots_get(const HeartsSlots *slots, int index) {
  return index >= 0 && index < HEARTS_N_SLOTS ? slots->slots[index] : NULL;
}

gboolean hearts_slots_hold(const HeartsSlots *slots, const HeartsRecord *record) {
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    const HeartsSave *save = hearts_slot_get_save(slots->slots[i]);
    if (save && !hearts_slot_is_busy(slots->slots[i]) && hearts_records_equal(save->record, record))
      return TRUE;
  }
  return FALSE;
}

void hearts_slots_refresh(HeartsSlots *slots) {
  push(slots, read_slots, -1, NULL, (HeartsSlotCallback){0});
}

void hearts_slots_replace(HeartsSlots *slots, HeartsSlot *slot, HeartsSave *save,
                          HeartsSlotCallback callback) {
  hearts_slot_set_busy(slot, TRUE);
  push(slots, change_chosen_slot, hearts_slot_get_index(slot), save, callback);
}

void hearts_slots_add(HeartsSlots *slots, HeartsSave *save, HeartsSlotCallback callback) {
  push(slots, fill_empty_slot, -1, save, callback);
}

void hearts_slots_finish(HeartsSlots *slots) {
  hearts_job_queue_finish(slots->jobs);
}
