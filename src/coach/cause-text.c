#include "config.h"

#include "coach/reason-text.h"

#include "coach/facts.h"
#include "coach/sentence.h"
#include "rules/names.h"

#include <glib/gi18n.h>

static const char *const patterns[HEARTS_N_CAUSES] = {
    /* Translators: in all the sentences of this file, {card} is the worse card and {best} the
       better one, {key} is the card that the sentence is about, {suit} is a suit in the plural,
       {name} is a player, and {count} and {total} are numbers. A guard is a spade that can be
       played in place of Q♠, K♠ or A♠. Cards that are out are in the other players' hands. */
    [HEARTS_CAUSE_SUIT_GONE] =
        N_("Nobody else has any {suit}, so {card} must win whatever is thrown on it."),
    [HEARTS_CAUSE_VOID_BEHIND] =
        N_("{name} has no {suit} left, and can throw points on a trick that {card} wins."),
    [HEARTS_CAUSE_MAY_WIN] =
        N_("{card} can win this trick, and anyone without {suit} may throw points on it."),
    [HEARTS_CAUSE_STUCK_ON_LEAD] =
        N_("{card} wins the lead, and you have no card that is sure to lose it again."),
    [HEARTS_CAUSE_TAKES_LEAD] =
        N_("{card} wins the lead, and you end up having to lead {key} into the points."),
    [HEARTS_CAUSE_SPENDS_EXIT] =
        N_("{card} is a sure way to lose the lead; spend it now, and you get stuck on lead later."),
    [HEARTS_CAUSE_EXIT_LAST] =
        N_("Play {best} first and keep {card}: it is your sure way to lose the lead again."),
    [HEARTS_CAUSE_HIGH_FIRST] =
        N_("{best} will do for this trick, and you need {card} to stay under a later one."),
    [HEARTS_CAUSE_KEEPS_LEAD] =
        N_("Nobody else has any {suit}, so {card} leaves you stuck on lead."),
    [HEARTS_CAUSE_SURE_EXIT] =
        N_("Every card still out in {suit} beats {best}, so it is sure to get you off lead."),
    [HEARTS_CAUSE_SPENDS_LOW] =
        N_("{card} is the low card that you need in {suit}; without it, {key} is forced to win."),
    [HEARTS_CAUSE_EMPTIES_SUIT] =
        N_("{best} empties a suit, so you can throw {key} away when that suit is led."),
    [HEARTS_CAUSE_SHORTENS_SUIT] =
        N_("{best} leaves you one card from an empty suit, where you could throw {key} away."),
    [HEARTS_CAUSE_FLUSHES_QUEEN] =
        N_("{best} cannot catch Q♠, and helps to force her out before she is thrown on you."),
    [HEARTS_CAUSE_BREAKS_HEARTS] =
        N_("{card} breaks hearts, so that they can be led while you still hold {key}."),
    [HEARTS_CAUSE_GAINS_LEAD] = N_("{best} can win this trick, so that nobody gets to lead spades "
                                   "at your poorly guarded {key}."),
    [HEARTS_CAUSE_LEADS_QUEEN] =
        N_("Every spade still out is higher, so whoever has one must take her."),
    [HEARTS_CAUSE_DEAD_SUIT] = N_(
        "Nobody else can lead {suit}, so {card} is harmless, while {best} can still win a trick."),
    [HEARTS_CAUSE_STUCK_WITH_QUEEN] = N_("You need a chance to discard her, and after {card} you "
                                         "tend to be stuck on lead with her."),
    [HEARTS_CAUSE_FORCES_QUEEN] =
        N_("Q♠ is the only spade still out, so {best} forces her holder to take her."),
    [HEARTS_CAUSE_PASS_STAYS_LONG] = N_(
        "The better pass leaves one card in {suit} instead of {count}, so you can discard sooner."),
    [HEARTS_CAUSE_WINS_LATER] =
        N_("The points come later, mostly in a trick that your {key} wins."),
    [HEARTS_CAUSE_FEEDS_PARTNER] = N_(
        "Your partner {name} may well win this trick, and {card} in it counts against you both."),
    [HEARTS_CAUSE_LEADS_AT_PARTNER] =
        N_("Your partner {name} holds Q♠, and leading spades helps to force her out."),
    [HEARTS_CAUSE_PARTNER_WINS_NOW] =
        N_("The points come in this trick, when your partner {name} has to win it."),
    [HEARTS_CAUSE_QUEEN_TO_PARTNER] = N_("After {card}, you are more often left to play her on a "
                                         "trick that your partner {name} wins."),
    [HEARTS_CAUSE_PARTNER_WINS_LATER] =
        N_("The points come later, mostly in tricks that your partner {name} wins."),
    [HEARTS_CAUSE_POINT_TO_PARTNER] =
        N_("Your partner should win this trick, so {best} goes towards your moon."),
    [HEARTS_CAUSE_SPLITS_POINTS] =
        N_("{best} can give a point to a second player, which ends any moon."),
    [HEARTS_CAUSE_SPENDS_STOPPER] =
        N_("{card} is the card that can win a point later and stop it, so keep it."),
    [HEARTS_CAUSE_LATER_STOPPER] =
        N_("After {best}, your {key} can still win a point and stop it."),
    [HEARTS_CAUSE_GIVES_POINT] =
        N_("You need every point, and {card} lets one go to someone else."),
    [HEARTS_CAUSE_SPENDS_WINNER] = N_("You need {card} later, to win a trick with points in it."),
    [HEARTS_CAUSE_KEEPS_CONTROL] =
        N_("{best} keeps the lead with you, while {card} may give it away."),
    [HEARTS_CAUSE_SHEDS_LOSER] =
        N_("{best} is a loser, and must go while there is no point in the trick."),
    [HEARTS_CAUSE_JACK_IN_TRICK] = N_("{best} can win this trick, with J♦ and its 10 points off."),
    [HEARTS_CAUSE_GIVES_JACK] = N_("Played now, J♦ goes to someone else with its 10 points off."),
    [HEARTS_CAUSE_JACK_CATCHER] = N_("J♦ is still to come, and {card} can catch it."),
    [HEARTS_CAUSE_RIVAL] =
        N_("{name} began this hand on {count} to your {total}, so aim the points there."),
    [HEARTS_CAUSE_PASS_GIVES_LOW] = N_("You need {key} as a low card under your other {suit}."),
    [HEARTS_CAUSE_PASS_KEEPS_SUIT] =
        N_("Only the better pass empties your {suit}, which lets you discard early."),
    [HEARTS_CAUSE_PASS_GIVES_WINNER] = N_("A moon needs winners, and {key} is one."),
    [HEARTS_CAUSE_PASS_BREAKS_SUIT] =
        N_("With {count} {suit}, {key} is safe to keep, and that suit can run for a moon."),
    [HEARTS_CAUSE_PASS_GIVES_STOPPER] =
        N_("{key} can stop a moon in your hand, and helps one in the hand that gets it."),
    [HEARTS_CAUSE_PASS_KEEPS_LOSER] = N_("{key} is a loser, which would sink a moon."),
};

/* In place of a lone player's sentence, where that would be untrue of a partner. */
static const char *const side_patterns[HEARTS_N_CAUSES] = {
    [HEARTS_CAUSE_SPLITS_POINTS] = N_("{best} can give your side a point, which ends their moon."),
    [HEARTS_CAUSE_STOPS_MOON] = N_("{best} wins a point now, and that ends their moon."),
    [HEARTS_CAUSE_FEEDS_MOON] =
        N_("{card} is a point that their moon needs; keep it for a trick that your side wins."),
    [HEARTS_CAUSE_GIVES_POINT] =
        N_("Your side needs every point, and {card} lets one go to the other side."),
    [HEARTS_CAUSE_GIVES_JACK] =
        N_("Played now, J♦ can go to the other side with its 10 points off."),
    [HEARTS_CAUSE_RIVAL] = N_("The other side began this hand on {count} to your {total}."),
};

static const char *const suits[HEARTS_N_SUITS] = {
    /* Translators: suits in the middle of a sentence, as in “has no clubs left”. */
    NC_("in a sentence", "clubs"), NC_("in a sentence", "diamonds"), NC_("in a sentence", "spades"),
    NC_("in a sentence", "hearts")};

/* Causes that count the guards of a high spade. */
static const char *pattern_for_guards(const HeartsCause *cause) {
  int count = cause->count;
  switch (cause->kind) {
  case HEARTS_CAUSE_KEEPS_QUEEN:
    return !count ? _("This is your chance to be rid of her, and she has no guard.")
           : count > 2
               ? _("This is your chance to be rid of her, and you may not get another.")
               : ngettext("This is your chance to be rid of her, and she has only {count} guard.",
                          "This is your chance to be rid of her, and she has only {count} guards.",
                          count);
  case HEARTS_CAUSE_KEEPS_CATCHER:
  case HEARTS_CAUSE_PASS_KEEPS_CATCHER:
    return !count ? _("If you keep {key} it can catch Q♠, and it has no guard.")
                  : ngettext("If you keep {key} it can catch Q♠, and it has only {count} guard.",
                             "If you keep {key} it can catch Q♠, and it has only {count} guards.",
                             count);
  case HEARTS_CAUSE_SPENDS_GUARD:
    return !count ? _("{card} is the last guard of your {key}.")
                  : ngettext("{card} guards your {key}, which would have only {count} guard left.",
                             "{card} guards your {key}, which would have only {count} guards left.",
                             count);
  case HEARTS_CAUSE_PASS_KEEPS_QUEEN:
    return !count ? _("If you keep her, she has no guard.")
                  : ngettext("If you keep her, she has only {count} guard.",
                             "If you keep her, she has only {count} guards.", count);
  case HEARTS_CAUSE_PASS_GIVES_QUEEN:
    return ngettext("With {count} guard she is safer in your hand, where you choose who gets her.",
                    "With {count} guards she is safer in your hand, where you choose who gets her.",
                    count);
  case HEARTS_CAUSE_DRAWS_SPADES:
    return ngettext(
        "Only {count} spade is still out, and {best} draws it before it can be led at your Q♠.",
        "Only {count} spades are still out, and {best} draws them before they can be led at your "
        "Q♠.",
        count);
  case HEARTS_CAUSE_PASS_GIVES_GUARD:
    return _("{key} is a guard, which you need for any high spade that you hold or are passed.");
  default:
    return NULL;
  }
}

/* Causes that say how many of the cards out `key` beats. */
static const char *pattern_for_height(const HeartsCause *cause) {
  gboolean top = cause->count == cause->total;
  switch (cause->kind) {
  case HEARTS_CAUSE_HIGH_HEART:
    return top ? _("No heart still out beats {card}, so it wins a trick full of them.")
               : _("{card} beats {count} of the {total} hearts still out, and can win a trick full "
                   "of them.");
  case HEARTS_CAUSE_SUIT_SHORT:
    return ngettext("{card} can win this trick, and with only {count} more of its suit out, "
                    "someone will discard on it.",
                    "{card} can win this trick, and with only {count} more of its suit out, "
                    "someone may discard on it.",
                    cause->count);
  case HEARTS_CAUSE_SAFE_TO_SHED:
    return top ? _("This trick is a safe time to get rid of {best}, which is bound to win one "
                   "later.")
               : _("This trick is a safe time to get rid of {best}, which beats {count} of the "
                   "{total} {suit} still out.");
  case HEARTS_CAUSE_KEEPS_HIGH:
    return top ? _("{card} leaves you with {best}, which beats all the {suit} still out and wins a "
                   "trick later.")
               : _("{card} leaves you with {best}, which beats {count} of the {total} {suit} still "
                   "out and can win a trick later.");
  default:
    return NULL;
  }
}

static const char *pattern_for(const HeartsCause *cause, HeartsSeat own) {
  int count = cause->count;
  switch (cause->kind) {
  case HEARTS_CAUSE_QUEEN_WINS:
    return count ? _("Q♠ wins her own trick unless someone is forced to play above her.")
                 : _("Nobody is left to play above Q♠, so she wins her own trick.");
  case HEARTS_CAUSE_COSTLY_WINS:
    return _("{card} costs {count} points itself, and can win its own trick.");
  case HEARTS_CAUSE_KEEPS_COSTLY:
    return _("{key} costs {count} points itself, and if you keep it, it can win its own trick.");
  case HEARTS_CAUSE_POINTS_IN_TRICK:
    return ngettext(
        "This trick holds {count} point, and {card} goes above {key} while {best} stays under.",
        "This trick holds {count} points, and {card} goes above {key} while {best} stays under.",
        count);
  case HEARTS_CAUSE_HARDER_TO_BEAT:
    return ngettext("This trick holds {count} point, and {best} is more likely to be beaten.",
                    "This trick holds {count} points, and {best} is more likely to be beaten.",
                    count);
  case HEARTS_CAUSE_ABOVE_QUEEN:
    return cause->seat == HEARTS_NO_SEAT
               ? _("{card} is above Q♠, and a player after you may drop her under it.")
               : _("{name} holds Q♠ and plays after you, so she can drop under {card}.");
  case HEARTS_CAUSE_STOPS_MOON:
    return !count ? _("{best} wins a point now, and that ends any moon.")
                  : _("{name} has every point so far, and {best} takes one away.");
  case HEARTS_CAUSE_FEEDS_MOON:
    return _("{card} is a point that a moon needs; keep it for a trick that someone else wins.");
  case HEARTS_CAUSE_NEAR_TARGET:
    return cause->seat == own
               ? _("You began this hand on {count}, and the match ends at {total}.")
               : _("{name} began this hand on {count}, and the match ends at {total}.");
  case HEARTS_CAUSE_PASS_KEEPS_HIGH:
    return !count ? _("If you keep {key}, it has no low card under it and wins tricks.")
                  : _("If you keep {key}, it is high enough to win a trick with points in it.");
  default:
    return patterns[cause->kind]       ? _(patterns[cause->kind])
           : pattern_for_guards(cause) ? pattern_for_guards(cause)
                                       : pattern_for_height(cause);
  }
}

char *hearts_cause_text(const HeartsShape *shape, const HeartsCause *cause, HeartsCards worse,
                        HeartsCards better, HeartsSeat own,
                        const char *const names[HEARTS_MAX_SEATS]) {
  if (cause->kind == HEARTS_CAUSE_NONE)
    return NULL;
  gboolean keyed = cause->key != HEARTS_NO_CARD;
  g_autofree char *card = hearts_cards_label(worse);
  g_autofree char *best = hearts_cards_label(better);
  g_autofree char *count = g_strdup_printf("%d", cause->count);
  g_autofree char *total = g_strdup_printf("%d", cause->total);
  const char *for_side = hearts_facts_partnered(shape) ? side_patterns[cause->kind] : NULL;
  return hearts_sentence_fill(
      for_side ? _(for_side) : pattern_for(cause, own), "card", card, "best", best, "count", count,
      "total", total, "key", keyed ? hearts_card_label(cause->key) : "", "suit",
      keyed ? g_dpgettext2(NULL, "in a sentence", suits[hearts_card_suit(cause->key)]) : "", "name",
      cause->seat == HEARTS_NO_SEAT ? "" : names[cause->seat]);
}
