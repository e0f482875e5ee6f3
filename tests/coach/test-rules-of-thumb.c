/* Every reason must be true of its position. A claim about hidden cards is checked against the real
 * hands, by trying every way in which the trick can end. */
#include "ai/outlook.h"
#include "coach/rule-of-thumb.h"
#include "coach/support.h"
#include "rules/score.h"

#include <string.h>

static const char *const names[HEARTS_MAX_SEATS] = {"Sue", "Walt", "Nora", "Emil", "Fay", "Gus"};

typedef struct {
  const HeartsHand *hand;
  const HeartsView *view;
  const HeartsShape *shape;
  HeartsRuleOfThumb thumb;
  HeartsCards cards; /* passed or played */
  HeartsCards kept;
  HeartsCards legal;
  HeartsCards out;    /* in the other hands */
  HeartsCards suit;   /* of the reason's card */
  HeartsCards trick;  /* with the card in it */
  HeartsSeats takers; /* who can end up with the trick */
  int place;
} Claim;

static int count(HeartsCards cards) {
  return hearts_cards_count(cards);
}

static HeartsSeats takers(const HeartsHand *hand, HeartsTricks tricks, HeartsCard card) {
  hearts_tricks_play(&tricks, card);
  if (!tricks.trick)
    return HEARTS_SEAT(tricks.winner);
  const HeartsView *next = &hand->views[tricks.turn];
  HeartsCards legal = hearts_tricks_legal(&tricks, &next->stakes.rules, next->held);
  /* The lowest and the highest card between them show who can win. */
  return takers(hand, tricks, hearts_cards_lowest(legal)) |
         takers(hand, tricks, hearts_cards_highest(legal));
}

static gboolean wins(const Claim *c) {
  return c->takers == HEARTS_SEAT(c->view->seat);
}

static gboolean loses(const Claim *c) {
  return !(c->takers & HEARTS_SEAT(c->view->seat));
}

static gboolean goes_ahead(const Claim *c) {
  return hearts_tricks_beaten_by(&c->view->tricks, c->thumb.card);
}

static gboolean follows(const Claim *c) {
  return c->place > 0 &&
         hearts_cards_has(c->suit, c->view->plays[c->view->tricks.count - c->place].card);
}

static gboolean ducks(const Claim *c) {
  return follows(c) && loses(c) && c->thumb.other == c->view->tricks.winning &&
         c->thumb.card < c->thumb.other;
}

static gboolean discards(const Claim *c) {
  return c->place > 0 && !follows(c) && loses(c);
}

static gboolean alone_has_points(const Claim *c, HeartsSeat scorer) {
  HEARTS_FOR_EACH_SEAT (seat, c->shape)
    if ((hearts_shape_penalty(c->shape, hearts_shape_pool(c->shape, c->view->tricks.taken, seat)) >
         0) != (seat % c->shape->n_sides == scorer % c->shape->n_sides))
      return FALSE;
  return TRUE;
}

static gboolean keeps_winner(const Claim *c) {
  return hearts_cards_has(c->kept, c->thumb.other) && !(c->out & hearts_cards_over(c->thumb.other));
}

static gboolean always_wins(const Claim *c) {
  HEARTS_FOR_EACH_CARD (card, c->legal)
    if (takers(c->hand, c->view->tricks, card) != HEARTS_SEAT(c->view->seat))
      return FALSE;
  return TRUE;
}

static int count_courts(HeartsCards cards) {
  int courts = 0;
  HEARTS_FOR_EACH_CARD (card, cards)
    courts += hearts_card_rank(card) > HEARTS_TEN;
  return courts;
}

static gboolean pass_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  gboolean queen = r.card == HEARTS_QUEEN_OF_SPADES;
  int guards = count(c->view->dealt & hearts_cards_under(HEARTS_QUEEN_OF_SPADES));
  switch (r.kind) {
  case HEARTS_THUMB_PASS_MOON:
    return count_courts(c->cards) == 0 && count_courts(c->kept) >= count(c->kept) / 2;
  case HEARTS_THUMB_PASS_BARE_QUEEN:
    return queen && guards == 0;
  case HEARTS_THUMB_PASS_THIN_QUEEN:
    return queen && guards == r.count && guards <= 3;
  case HEARTS_THUMB_PASS_QUEEN:
    return queen && r.count == c->shape->points[r.card];
  case HEARTS_THUMB_PASS_COSTLY:
    return hearts_cards_has(test_cards("KS,AS"), r.card) && r.count > 0 &&
           r.count == c->shape->points[r.card];
  case HEARTS_THUMB_PASS_CATCHER:
    return hearts_cards_has(test_cards("KS,AS"), r.card) && (c->out & HEARTS_THE_QUEEN);
  case HEARTS_THUMB_PASS_VOID:
    return !(c->kept & c->suit);
  case HEARTS_THUMB_PASS_KEEP_QUEEN:
    return (c->kept & HEARTS_THE_QUEEN) &&
           count(c->kept & HEARTS_SUIT(HEARTS_SPADES) & ~c->shape->penalty_cards) == r.count;
  case HEARTS_THUMB_PASS_HEART:
    return r.card >= hearts_card(HEARTS_HEARTS, HEARTS_TEN);
  case HEARTS_THUMB_PASS_HIGH:
    return hearts_card_rank(r.card) >= HEARTS_TEN;
  case HEARTS_THUMB_PASS_SHORTEN:
    return r.count > 0 && count(c->kept & c->suit) == r.count;
  default:
    return FALSE;
  }
}

static gboolean goal_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  HeartsCards jack = c->view->stakes.rules.omnibus ? HEARTS_THE_JACK : 0;
  gboolean points = hearts_shape_penalty(c->shape, c->trick) > 0;
  switch (r.kind) {
  case HEARTS_THUMB_OPENING:
    return c->view->tricks.count == 0;
  case HEARTS_THUMB_LAST_CARD:
    return !c->kept;
  case HEARTS_THUMB_ONLY_OF_SUIT:
    return follows(c) && !(c->kept & c->suit);
  case HEARTS_THUMB_ONLY_LEGAL:
    return c->legal == c->cards;
  case HEARTS_THUMB_NO_POINTS:
    return !((c->out | c->kept | c->trick) & (c->shape->penalty_cards | jack));
  case HEARTS_THUMB_MOON_RUN:
    return wins(c) && alone_has_points(c, c->view->seat);
  case HEARTS_THUMB_MOON_KEEP:
    return !points && keeps_winner(c) && alone_has_points(c, c->view->seat);
  case HEARTS_THUMB_MOON_STOP:
    return points && wins(c) && alone_has_points(c, r.seat);
  case HEARTS_THUMB_MOON_CONTEST:
    return points && goes_ahead(c) && alone_has_points(c, r.seat);
  case HEARTS_THUMB_MOON_SPLIT:
    return (c->cards & HEARTS_SUIT(HEARTS_HEARTS)) &&
           !(c->takers & hearts_shape_side(c->shape, r.seat)) && alone_has_points(c, r.seat);
  case HEARTS_THUMB_MOON_GUARD:
    return keeps_winner(c) && alone_has_points(c, r.seat);
  case HEARTS_THUMB_JACK_WIN:
    return (c->trick & jack) && wins(c);
  case HEARTS_THUMB_JACK_CHASE:
    return (c->trick & jack) && goes_ahead(c);
  case HEARTS_THUMB_JACK_KEEP:
    return (c->legal & c->kept & jack) != 0;
  default:
    return FALSE;
  }
}

static gboolean match_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  const HeartsStakes *stakes = &c->view->stakes;
  if (!stakes->in_match || r.seat == HEARTS_NO_SEAT || !(c->legal & HEARTS_THE_QUEEN) ||
      takers(c->hand, c->view->tricks, HEARTS_QUEEN_OF_SPADES) != HEARTS_SEAT(r.seat))
    return FALSE;
  int totals[HEARTS_MAX_SEATS], lowest_other = G_MAXINT;
  HEARTS_FOR_EACH_SEAT (seat, c->shape) {
    totals[seat] =
        stakes->totals[seat] +
        hearts_shape_points(c->shape, hearts_shape_pool(c->shape, c->view->tricks.taken, seat));
    if (hearts_shape_side(c->shape, r.seat) & HEARTS_SEAT(seat))
      totals[seat] += hearts_shape_points(c->shape, c->view->tricks.trick | HEARTS_THE_QUEEN);
    if (stakes->rules.exact_target && totals[seat] == stakes->rules.target)
      totals[seat] /= 2;
    if (!(hearts_shape_side(c->shape, c->view->seat) & HEARTS_SEAT(seat)))
      lowest_other = MIN(lowest_other, totals[seat]);
  }
  int lead = lowest_other - totals[c->view->seat];
  return totals[r.seat] >= stakes->rules.target &&
         (c->cards == HEARTS_THE_QUEEN ? r.kind == HEARTS_THUMB_MATCH_END && lead > 0
                                       : r.kind == HEARTS_THUMB_MATCH_SPARE && lead < 0);
}

static gboolean lead_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  int over = count(c->out & hearts_cards_over(r.card));
  int under = count(c->out & hearts_cards_under(r.card));
  switch (r.kind) {
  case HEARTS_THUMB_LEAD_QUEEN:
    return c->cards == HEARTS_THE_QUEEN && under == 0 && loses(c);
  case HEARTS_THUMB_LEAD_FLUSH:
    return (c->out & hearts_cards_over(r.card) & HEARTS_THE_QUEEN) != 0;
  case HEARTS_THUMB_LEAD_EXIT:
    return under == 0 && loses(c);
  case HEARTS_THUMB_LEAD_VOID:
    return !(c->kept & c->suit) && (c->out & c->suit);
  case HEARTS_THUMB_LEAD_LOW:
    return over == r.count && over > under;
  case HEARTS_THUMB_LEAD_STUCK:
    return always_wins(c);
  case HEARTS_THUMB_LEAD_LOWEST:
    return over == r.count && over > 0 &&
           under == count(c->out & hearts_cards_under(hearts_cards_lowest(c->legal & c->suit)));
  default:
    return FALSE;
  }
}

static gboolean follow_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  const HeartsTricks *tricks = &c->view->tricks;
  int points = hearts_shape_penalty(c->shape, c->trick);
  gboolean last = c->place == c->shape->n_seats - 1;
  HeartsCards losers = c->legal & hearts_cards_under(tricks->winning);
  switch (r.kind) {
  case HEARTS_THUMB_QUEEN_UNDER:
    return ducks(c) && c->cards == HEARTS_THE_QUEEN;
  case HEARTS_THUMB_DUCK_QUEEN_TO:
    return ducks(c) && (c->trick & HEARTS_THE_QUEEN) && c->takers == HEARTS_SEAT(r.seat);
  case HEARTS_THUMB_DUCK_QUEEN:
    return ducks(c) && (c->trick & HEARTS_THE_QUEEN);
  case HEARTS_THUMB_DUCK_POINTS:
    return ducks(c) && points == r.count && points > 0;
  case HEARTS_THUMB_DUCK_HIGH:
    return ducks(c) && count(losers) > 1 && hearts_cards_highest(losers) == r.card;
  case HEARTS_THUMB_DUCK:
    return ducks(c);
  case HEARTS_THUMB_FIRST_TRICK:
    return tricks->count < c->shape->n_seats && !c->view->stakes.rules.first_trick_points &&
           !points;
  case HEARTS_THUMB_WIN_CLEAN:
    return last && wins(c) && !points;
  case HEARTS_THUMB_SPARE_QUEEN:
    return (c->kept & c->legal & HEARTS_THE_QUEEN) && tricks->winning < HEARTS_QUEEN_OF_SPADES;
  case HEARTS_THUMB_BELOW_QUEEN:
    return (c->out & hearts_cards_over(r.card) & HEARTS_THE_QUEEN) != 0;
  case HEARTS_THUMB_WIN_ANYWAY:
    return always_wins(c);
  case HEARTS_THUMB_WIN_CHEAPLY:
    return last && wins(c) && points == r.count && !(c->trick & HEARTS_THE_QUEEN);
  case HEARTS_THUMB_OVERTAKE_ME:
    return !losers && !last && r.other == tricks->winning && (c->out & hearts_cards_over(r.card));
  default:
    return FALSE;
  }
}

static gboolean discard_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  switch (r.kind) {
  case HEARTS_THUMB_DROP_QUEEN_ON:
    return c->cards == HEARTS_THE_QUEEN && c->takers == HEARTS_SEAT(r.seat);
  case HEARTS_THUMB_DROP_QUEEN:
    return c->cards == HEARTS_THE_QUEEN;
  case HEARTS_THUMB_DROP_CATCHER:
    return (c->cards & test_cards("KS,AS")) && (c->out & HEARTS_THE_QUEEN);
  case HEARTS_THUMB_DROP_HEART:
    return c->suit == HEARTS_SUIT(HEARTS_HEARTS);
  case HEARTS_THUMB_DROP_COSTLY:
    return r.count > 1 && r.count == c->shape->points[r.card];
  case HEARTS_THUMB_DROP_VOID:
    return !(c->kept & c->suit) && (c->out & c->suit);
  case HEARTS_THUMB_DROP_HIGH:
    return r.count > 0 && count(c->out & hearts_cards_under(r.card)) == r.count;
  default:
    return r.kind == HEARTS_THUMB_DROP_FREE;
  }
}

static gboolean plain_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  switch (r.kind) {
  case HEARTS_THUMB_SHED_EARLY:
    return r.count >= c->shape->n_seats + 2 && count(c->out & c->suit) == r.count;
  case HEARTS_THUMB_SAVE_LOW:
    return hearts_cards_has(c->kept & hearts_cards_under(r.card), r.other);
  case HEARTS_THUMB_SURE_WIN:
    return wins(c);
  default:
    return FALSE;
  }
}

static gboolean partner_holds(const Claim *c) {
  HeartsRuleOfThumb r = c->thumb;
  if (c->place == 0 || r.seat != c->view->tricks.winner ||
      r.seat != hearts_shape_partner(c->shape, c->view->seat))
    return FALSE;
  switch (r.kind) {
  case HEARTS_THUMB_PARTNER_MOON:
    return c->takers == HEARTS_SEAT(r.seat) && alone_has_points(c, r.seat);
  case HEARTS_THUMB_PARTNER_SPARE:
    return loses(c) && !hearts_shape_penalty(c->shape, c->cards) &&
           hearts_shape_penalty(c->shape, c->legal);
  case HEARTS_THUMB_PARTNER_TAKES:
    return loses(c);
  case HEARTS_THUMB_PARTNER_OVERTAKE:
    return wins(c) && c->place == c->shape->n_seats - 1;
  default:
    return FALSE;
  }
}

/* What is said of a lone player must not be said where it would hide a partner's part. */
static void check_partner_words(const Claim *c, const char *text) {
  HeartsSeat partner = hearts_shape_partner(c->shape, c->view->seat);
  if (partner == HEARTS_NO_SEAT)
    return;
  g_assert_null(strstr(text, "someone else"));
  g_assert_null(strstr(text, "nly you "));
  if (strstr(text, "other side is winning"))
    g_assert_cmpint(c->view->tricks.winner, !=, partner);
  if (c->thumb.seat == partner)
    g_assert_true(partner_holds(c));
}

static gboolean holds(const Claim *c) {
  if (!hearts_cards_has(c->cards, c->thumb.card) || c->thumb.seat == c->view->seat)
    return FALSE;
  if (c->view->phase == HEARTS_PHASE_PASSING)
    return pass_holds(c);
  return goal_holds(c) || partner_holds(c) || match_holds(c) || plain_holds(c) ||
         (c->place == 0 && lead_holds(c)) || (follows(c) && follow_holds(c)) ||
         (discards(c) && discard_holds(c));
}

static void check_text(const HeartsRuleOfThumb *thumb, const char *text) {
  g_assert_cmpint(g_utf8_strlen(text, -1), >, 15);
  g_assert_cmpint(g_utf8_strlen(text, -1), <=, 90);
  g_assert_null(strpbrk(text, "{}"));
  if (thumb->seat != HEARTS_NO_SEAT && !strstr(text, "other side"))
    g_assert_nonnull(strstr(text, names[thumb->seat]));
}

static HeartsThumbKind check(const HeartsHand *hand, const HeartsView *view, HeartsCards cards) {
  HeartsRuleOfThumb thumb = hearts_rule_of_thumb_find(view, cards);
  Claim claim = {.hand = hand,
                 .view = view,
                 .shape = hearts_view_shape(view),
                 .thumb = thumb,
                 .cards = cards,
                 .kept = view->held & ~cards,
                 .legal = hearts_view_legal(view),
                 .out = hearts_view_unseen(view),
                 .suit = hearts_suit_of(thumb.card),
                 .trick = view->tricks.trick | cards,
                 .place = hearts_tricks_position(&view->tricks)};
  if (view->phase == HEARTS_PHASE_PLAYING)
    claim.takers = takers(hand, view->tricks, thumb.card);
  g_autofree char *text = hearts_rule_of_thumb_text(&thumb, names);
  if (!holds(&claim))
    g_error("Untrue, holding %s: %s", hearts_cards_format(view->held), text);
  check_text(&thumb, text);
  check_partner_words(&claim, text);
  return thumb.kind;
}

static void check_choices(GRand *rand, const HeartsHand *hand, int seen[HEARTS_N_THUMBS]) {
  const HeartsView *view = test_view_to_act(hand);
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view)) {
    HeartsCards cards = HEARTS_CARD(card);
    if (view->phase == HEARTS_PHASE_PASSING)
      cards |= test_random_cards(rand, view->held & ~cards, HEARTS_PASS_SIZE - 1);
    seen[check(hand, view, cards)]++;
  }
}

static void put_in_match(GRand *rand, HeartsHand *hand) {
  HeartsStakes stakes = hand->views[0].stakes;
  stakes.in_match = TRUE;
  const HeartsShape *shape = hearts_hand_shape(hand);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    stakes.totals[seat] = seat >= shape->n_sides
                              ? stakes.totals[seat - shape->n_sides]
                              : stakes.rules.target - g_rand_int_range(rand, 1, 30);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    hand->views[seat].stakes = stakes;
}

static void test_every_reason_is_true(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int seen[HEARTS_N_THUMBS] = {0};
  for (int i = 0; i < 9 * TEST_N_RULE_SETS; i++) {
    HeartsRules rules = i < 5 * TEST_N_RULE_SETS ? test_rules(i) : test_other_table(i);
    HeartsHand hand = test_random_hand(rand, &rules);
    if (i % 5 == 0)
      put_in_match(rand, &hand);
    for (; hearts_hand_waiting(&hand); test_step_plausibly(rand, &hand))
      check_choices(rand, &hand, seen);
  }
  for (int kind = 0; kind < HEARTS_N_THUMBS; kind++)
    if (!seen[kind])
      g_test_fail_printf("Reason %d was never given", kind);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reasons/every-reason-is-true", test_every_reason_is_true);
  return g_test_run();
}
