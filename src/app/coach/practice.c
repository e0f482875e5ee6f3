#include "app/coach/private.h"

#include "coach/retry.h"
#include "ui/pages/new-game-dialog.h"

/* Takes `practice`. The match keeps its own autosave. */
static void begin(HeartsCoach *self, HeartsRecord *practice) {
  hearts_window_show_table(self->window);
  hearts_game_load(self->game, practice);
  hearts_record_free(practice);
}

void hearts_coach_retry(HeartsCoach *self, int count, HeartsReviewPage *page) {
  HeartsReview *review = hearts_review_page_get_review(page);
  if (hearts_game_is_online(self->game))
    hearts_window_explain(self->window, _("That is not available in an online game"));
  else
    begin(self, hearts_retry_from(hearts_review_get_hand(review), count,
                                  hearts_review_get_lineup(review)));
}

/* Only a finished hand has a code to give: that of a live one would show every card. */
static const HeartsRecordedHand *hand_to_copy(HeartsCoach *self) {
  if (self->review_page && gtk_widget_get_mapped(GTK_WIDGET(self->review_page)))
    return hearts_review_get_hand(hearts_review_page_get_review(self->review_page));
  int number = hearts_coach_latest_reviewable(self);
  return number ? hearts_match_review_get_hand(self->match, number) : NULL;
}

void hearts_coach_copy_code(HeartsCoach *self) {
  const HeartsRecordedHand *hand = hand_to_copy(self);
  if (!hand)
    return;
  g_autofree char *code = hearts_deal_code_write(hand);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), code);
  hearts_window_add_toast(self->window, adw_toast_new(_("Deal code copied")));
}

static HeartsRecord *parse_entry(AdwMessageDialog *dialog, GError **error) {
  GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
  return hearts_deal_code_parse(gtk_editable_get_text(entry), hearts_last_setup().lineup, error);
}

static const char *invitation(void) {
  return _("Paste a code to play the same cards as practice. Your match stays as it is.");
}

static void on_code_changed(AdwMessageDialog *dialog, GtkEditable *entry) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsRecord) practice = parse_entry(dialog, &error);
  gboolean wrong = !practice && *gtk_editable_get_text(entry);
  adw_message_dialog_set_response_enabled(dialog, "accept", practice != NULL);
  adw_message_dialog_set_body(dialog, wrong ? error->message : invitation());
  hearts_widget_set_class(entry, "error", wrong);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 adw_message_dialog_get_body(dialog), -1);
}

static void on_code_accepted(HeartsCoach *self, const char *response, AdwMessageDialog *dialog) {
  g_autoptr(HeartsRecord) practice = parse_entry(dialog, NULL);
  if (practice && self->window && !hearts_game_is_online(self->game))
    begin(self, g_steal_pointer(&practice));
}

static void on_enter_code(HeartsCoach *self) {
  AdwMessageDialog *dialog = hearts_dialog_new(self->window, _("Play a Deal Code"), invitation());
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Play a Deal Code"), -1);
  adw_message_dialog_set_extra_child(dialog, entry);
  hearts_dialog_add(dialog, _("_Play"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_code_accepted), self);
  g_signal_connect_object(entry, "changed", G_CALLBACK(on_code_changed), dialog, G_CONNECT_SWAPPED);
  on_code_changed(dialog, GTK_EDITABLE(entry));
  hearts_dialog_present(dialog);
  gtk_widget_grab_focus(entry);
}

static void on_reset(HeartsCoach *self) {
  if (self->window)
    hearts_window_enable_action(self->window, "play-deal-code", !hearts_game_is_online(self->game));
}

void hearts_coach_add_practice(HeartsCoach *self) {
  hearts_window_add_action(self->window, "copy-deal-code", NULL, G_CALLBACK(hearts_coach_copy_code),
                           self);
  hearts_window_add_action(self->window, "play-deal-code", NULL, G_CALLBACK(on_enter_code), self);
  hearts_coach_follow(self, self->game, "reset", G_CALLBACK(on_reset));
}
