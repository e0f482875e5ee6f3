#include "config.h"

#include "ui/table/narration.h"

#include "rules/names.h"
#include "rules/score.h"

#include <glib/gi18n.h>

static gboolean is_closed(const GString *text) {
  return !text->len || strchr(".!", text->str[text->len - 1]);
}

/* Appends `sentence` and frees it. */
static void add(GString *text, char *sentence) {
  g_string_append_printf(text, "%s%s%s", is_closed(text) ? "" : ".", text->len ? " " : "",
                         sentence);
  g_free(sentence);
}

static char *guide_pass(const HeartsView *view, HeartsCards picked, HeartsNames names) {
  const char *name =
      names[hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, view->seat)];
  int missing = HEARTS_PASS_SIZE - hearts_cards_count(picked);
  /* Translators: in this file, a %s without a note of its own is a player's name. */
  if (!missing)
    return g_strdup_printf(_("Ready to pass these three to %s"), name);
  if (picked)
    return g_strdup_printf(
        ngettext("Pick %d more card for %s", "Pick %d more cards for %s", missing), missing, name);
  if (view->stakes.direction == HEARTS_PASS_LEFT)
    return g_strdup_printf(_("Pick three cards to pass left to %s"), name);
  if (view->stakes.direction == HEARTS_PASS_RIGHT)
    return g_strdup_printf(_("Pick three cards to pass right to %s"), name);
  return g_strdup_printf(_("Pick three cards to pass across to %s"), name);
}

static const char *guide_opening(const HeartsShape *shape) {
  static const char *const by_rank[] = {N_("You open: lead the two of clubs"),
                                        N_("You open: lead the three of clubs"),
                                        N_("You open: lead the four of clubs")};
  return _(by_rank[hearts_card_rank(shape->opening_card)]);
}

static const char *guide_first_discard(const HeartsShape *shape) {
  HeartsCards others = shape->penalty_cards & ~HEARTS_SUIT(HEARTS_HEARTS);
  return others == HEARTS_CARD(HEARTS_QUEEN_OF_SPADES)
             ? _("You cannot follow suit: play any card but a heart or the queen of spades")
             : _("You cannot follow suit: play any card that costs no points");
}

static const char *guide_play(const HeartsView *view) {
  static const char *const follow[] = {
      N_("Your turn: follow clubs"), N_("Your turn: follow diamonds"),
      N_("Your turn: follow spades"), N_("Your turn: follow hearts")};
  gboolean any = hearts_view_legal(view) == view->held;
  HeartsSuit led = hearts_card_suit(view->tricks.winning);

  if (view->tricks.count == 0)
    return guide_opening(hearts_view_shape(view));
  if (!view->tricks.trick)
    return any ? _("Your lead: play any card") : _("Your lead: play any card but a heart");
  if (view->held & HEARTS_SUIT(led))
    return _(follow[led]);
  return any ? _("You cannot follow suit: play any card")
             : guide_first_discard(hearts_view_shape(view));
}

static char *tell_trick_taken(const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsCards cards = hearts_trick_cards(hearts_scene_last_trick(scene), shape->n_seats);
  int points = scene->hides_points ? 0 : hearts_shape_points(shape, cards);
  g_autofree char *number = hearts_words_number(points);
  gboolean own = view->tricks.winner == view->seat;
  const char *name = names[view->tricks.winner];

  if (!points)
    return own ? g_strdup(_("You take the trick")) : g_strdup_printf(_("%s takes the trick"), name);
  if (own)
    /* Translators: %s is a number, which may be negative. */
    return g_strdup_printf(ngettext("You take the trick and %s point",
                                    "You take the trick and %s points", abs(points)),
                           number);
  return g_strdup_printf(
      /* Translators: a player's name, then a number, which may be negative. */
      ngettext("%s takes the trick and %s point", "%s takes the trick and %s points", abs(points)),
      name, number);
}

static char *tell_received(const HeartsView *view, HeartsNames names,
                           const char *(*name_card)(HeartsCard)) {
  const char *cards[HEARTS_PASS_SIZE] = {"", "", ""};
  int count = 0;
  HEARTS_FOR_EACH_CARD (card, view->got)
    cards[count++] = name_card(card);
  return g_strdup_printf(
      /* Translators: a player's name, then three cards. */
      _("%s passes you %s, %s and %s"),
      names[hearts_direction_giver(hearts_view_shape(view), view->stakes.direction, view->seat)],
      cards[0], cards[1], cards[2]);
}

char *hearts_narrate_guidance(const HeartsScene *scene, HeartsCards picked, HeartsNames names) {
  const HeartsView *view = &scene->view;
  if (hearts_scene_is_picking(scene))
    return guide_pass(view, picked, names);
  if (scene->step == HEARTS_STEP_RECEIVE)
    return tell_received(view, names, hearts_card_label);
  if (scene->live)
    return g_strdup(guide_play(view));
  if (view->phase == HEARTS_PHASE_PASSING)
    return g_strdup(view->gave ? _("Passing…") : _("Dealing…"));
  if (view->phase == HEARTS_PHASE_OVER || hearts_scene_trick_is_full(scene))
    return tell_trick_taken(scene, names);
  return g_strdup_printf(view->tricks.trick ? _("%s to play") : _("%s to lead"),
                         names[view->tricks.turn]);
}

char *hearts_narrate_wait(const HeartsScene *scene, const HeartsPresence *presence) {
  GString *text = g_string_new(presence->holdup);
  if (scene->live && presence->pending) {
    g_autofree char *cards = hearts_cards_label(presence->pending);
    g_string_append(text, text->len ? "\n" : "");
    /* Translators: %s is one card or three, such as Q♠. */
    g_string_append_printf(text, _("Your move is on its way: %s"), cards);
  } else if (!scene->live && scene->step == HEARTS_STEP_IDLE) {
    g_string_append(text, presence->waiting);
  }
  return g_string_free(text, text->len == 0);
}

static char *tell_play(const HeartsView *view, HeartsPlay play, HeartsNames names) {
  if (play.seat == view->seat)
    /* Translators: spoken by a screen reader; %s is a card's name, such as Queen of Spades. */
    return g_strdup_printf(_("You play %s"), hearts_card_name(play.card));
  /* Translators: spoken by a screen reader; a player's name, then a card's. */
  return g_strdup_printf(_("%s plays %s"), names[play.seat], hearts_card_name(play.card));
}

static HeartsSeats shooters_of(const HeartsView *view) {
  return hearts_score_shooters(hearts_view_shape(view), view->tricks.taken);
}

char *hearts_narrate_moon(const HeartsView *view, HeartsNames names) {
  gboolean own = (shooters_of(view) & HEARTS_SEAT(view->seat)) != 0;
  gboolean sun = hearts_view_has_sun(view);
  HeartsSeat shooter = own ? view->seat : hearts_seats_first(shooters_of(view));
  HeartsSeat partner = hearts_shape_partner(hearts_view_shape(view), shooter);
  if (partner == HEARTS_NO_SEAT && own)
    return g_strdup(sun ? _("You shot the sun!") : _("You shot the moon!"));
  if (partner == HEARTS_NO_SEAT)
    return g_strdup_printf(sun ? _("%s shot the sun!") : _("%s shot the moon!"), names[shooter]);
  if (own)
    return g_strdup_printf(sun ? _("You and %s shot the sun!") : _("You and %s shot the moon!"),
                           names[partner]);
  return g_strdup_printf(sun ? _("%s and %s shot the sun!") : _("%s and %s shot the moon!"),
                         names[shooter], names[partner]);
}

char *hearts_narrate_outcome(const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  HeartsSeats winners = hearts_result_of(view).winners;
  if (winners)
    return hearts_words_winners(&view->stakes.rules, winners, view->stakes.in_match, view->seat,
                                names);
  if (shooters_of(view))
    return hearts_narrate_moon(view, names);
  return g_strdup_printf(_("Hand %d is over"), scene->hand_number);
}

/* Explains the rules that made a finished hand's scores or totals other than they seem. */
static void add_rules_that_struck(GString *text, const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  const HeartsStakes *stakes = &view->stakes;
  HeartsResult result = hearts_result_of(view);
  if (hearts_view_has_sun(view))
    add(text, g_strdup(_("Taking every trick doubles the moon")));
  if (stakes->rules.moon == HEARTS_MOON_SAFE && hearts_score_moon_subtracts(stakes, result.taken))
    add(text, g_strdup(_("The moon is subtracted, since adding it to the others would have lost "
                         "the shooter the match")));
  for (int side = 0; side < hearts_view_shape(view)->n_sides; side++) {
    int sum = stakes->totals[side] + result.scores[side];
    g_autofree char *name =
        hearts_words_side(&stakes->rules, hearts_scene_seat_of_side(scene, side), names);
    if (sum != result.totals[side])
      /* Translators: one name or two, which may be “You”; the match's target; and half of it. */
      add(text, g_strdup_printf(_("%s: a total of exactly %d is halved to %d"), name, sum,
                                result.totals[side]));
  }
}

static char *tell_what_follows(const HeartsScene *scene, HeartsNames names) {
  const HeartsRules *rules = &scene->view.stakes.rules;
  HeartsResult result = hearts_result_of(&scene->view);
  HeartsRules shared = *rules;
  shared.ties_play_on = FALSE;
  if (result.winners)
    return shooters_of(&scene->view) ? hearts_narrate_moon(&scene->view, names)
                                     : g_strdup(_("The lowest score wins"));
  if (hearts_score_winners(&shared, result.totals))
    return g_strdup(_("The lead is tied, so another hand decides"));
  return hearts_words_next_pass(rules, scene->hand_number);
}

char *hearts_narrate_detail(const HeartsScene *scene, HeartsNames names) {
  GString *text = g_string_new(NULL);
  add_rules_that_struck(text, scene, names);
  gboolean several = text->len > 0;
  add(text, tell_what_follows(scene, names));
  if (several && !is_closed(text))
    g_string_append_c(text, '.');
  return g_string_free(text, FALSE);
}

static void add_event(GString *text, const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  if (scene->step == HEARTS_STEP_DEAL && !scene->guided)
    add(text, g_strdup_printf(_("Hand %d is dealt"), scene->hand_number));
  else if (scene->step == HEARTS_STEP_RECEIVE)
    add(text, tell_received(view, names, hearts_card_name));
  else if (scene->step == HEARTS_STEP_PLAY)
    add(text, tell_play(view, view->plays[view->tricks.count - 1], names));
  else if (scene->step == HEARTS_STEP_HOLD)
    add(text, tell_trick_taken(scene, names));
  else if (scene->step == HEARTS_STEP_MOON && (scene->guided || hearts_result_of(view).winners))
    add(text, hearts_narrate_moon(view, names));
  if (hearts_scene_breaks_hearts(scene))
    add(text, g_strdup(_("Hearts are broken")));
}

/* How the hand ended, or what the player is to do. */
static void add_standing(GString *text, const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  if (hearts_scene_is_summary(scene)) {
    add(text, hearts_narrate_outcome(scene, names));
    add_rules_that_struck(text, scene, names);
    add(text, hearts_narrate_scores(scene, names));
  } else if (scene->live) {
    add(text, view->phase == HEARTS_PHASE_PASSING ? guide_pass(view, 0, names)
                                                  : g_strdup(guide_play(view)));
  }
}

char *hearts_narrate_step(const HeartsScene *scene, HeartsNames names) {
  GString *text = g_string_new(NULL);
  add_event(text, scene, names);
  if (scene->step != HEARTS_STEP_IDLE && !scene->guided)
    add_standing(text, scene, names);
  return g_string_free(text, text->len == 0);
}

char *hearts_narrate_trick(const HeartsScene *scene, HeartsNames names) {
  const HeartsView *view = &scene->view;
  GString *text = g_string_new(NULL);
  int count = 0;
  const HeartsPlay *plays = hearts_scene_trick(scene, &count);
  for (int i = 0; i < count; i++)
    add(text, tell_play(view, plays[i], names));
  if (count)
    /* Translators: spoken by a screen reader; %s is a card's name. */
    add(text, g_strdup_printf(_("The winning card is %s"), hearts_card_name(view->tricks.winning)));
  else
    add(text, g_strdup(_("No card is on the table")));
  gboolean broken = hearts_tricks_hearts_broken(&view->tricks, &view->stakes.rules);
  add(text, g_strdup(broken ? _("Hearts are broken") : _("Hearts are not broken")));
  return g_string_free(text, FALSE);
}

char *hearts_narrate_score(const HeartsScene *scene, HeartsSeat seat, HeartsNames names) {
  g_autofree char *name = hearts_words_side(&scene->view.stakes.rules, seat, names);
  int total = hearts_scene_total(scene, seat);
  if (scene->hides_points && !hearts_scene_is_summary(scene))
    /* Translators: spoken by a screen reader; a player's name and a number of points. */
    return g_strdup_printf(_("%s: total %d"), name, total);
  /* Translators: spoken by a screen reader; a player's name and two numbers of points. */
  return g_strdup_printf(_("%s: this hand %d, total %d"), name, hearts_scene_points(scene, seat),
                         total);
}

char *hearts_narrate_scores(const HeartsScene *scene, HeartsNames names) {
  GString *text = g_string_new(NULL);
  for (int side = 0; side < hearts_scene_shape(scene)->n_sides; side++)
    add(text, hearts_narrate_score(scene, hearts_scene_seat_of_side(scene, side), names));
  return g_string_free(text, FALSE);
}
