/* The sentence and the part of Strategy for each rule of thumb. */
#include "config.h"

#include "coach/rule-of-thumb.h"

#include "coach/sentence.h"
#include "rules/names.h"

#include <glib/gi18n.h>

static const char *const sentences[HEARTS_N_THUMBS] = {
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_OPENING] = N_("The hand must open with {card}"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_LAST_CARD] = N_("{card} is your last card"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_ONLY_OF_SUIT] = N_("{card} is your only card of the suit led"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_ONLY_LEGAL] = N_("{card} is the only card that the rules let you play"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_NO_POINTS] = N_("All the points have been taken, so {card} risks none"),
    [HEARTS_THUMB_PASS_MOON] = N_("Keeps your high cards together for a try at the moon"),
    [HEARTS_THUMB_PASS_BARE_QUEEN] = N_("Gives away Q♠, which has no smaller spade to guard it"),
    /* Translators: {count} is 13 or 25. */
    [HEARTS_THUMB_PASS_QUEEN] = N_("Gives away Q♠, the one card that costs {count} points"),
    /* Translators: {card} is a card, {count} is 7 or 10. */
    [HEARTS_THUMB_PASS_COSTLY] =
        N_("Gives away {card}, which costs {count} points and is hard to lose a trick with"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_PASS_CATCHER] = N_("Gives away {card}, which could catch Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_PASS_HEART] =
        N_("Gives away {card}, a high heart that could win a trick full of points"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_PASS_HIGH] =
        N_("Gives away {card}, which could win a trick that you do not want"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_MOON_RUN] =
        N_("Nobody can beat {card} and only you have points, so the moon is worth a try"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_MOON_KEEP] =
        N_("Only you have points, so keep {other} as a winner for a try at the moon"),
    /* Translators: {card} is a card, {name} is a player. */
    [HEARTS_THUMB_MOON_STOP] =
        N_("Takes points with {card}, which stops {name} from shooting the moon"),
    /* Translators: {card} is a card, {name} is a player. */
    [HEARTS_THUMB_MOON_CONTEST] =
        N_("Only {name} has points, so try to take some with {card} and stop a moon"),
    /* Translators: {name} is a player. */
    [HEARTS_THUMB_MOON_SPLIT] = N_("{name} cannot win this trick, so a heart on it stops a moon"),
    /* Translators: {other} is a card, {name} is a player. */
    [HEARTS_THUMB_MOON_GUARD] =
        N_("Only {name} has points, so keep {other} as a chance to stop a moon"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_JACK_WIN] = N_("Nobody can beat {card}, so you take J♦ and its 10 points off"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_JACK_CHASE] =
        N_("Goes ahead with {card} for a chance at J♦ and its 10 points off"),
    [HEARTS_THUMB_JACK_KEEP] = N_("Holds J♦ back for a trick that you may win"),
    /* Translators: {name} is a player. */
    [HEARTS_THUMB_MATCH_END] = N_("You are winning the match, and Q♠ takes {name} to the target"),
    /* Translators: {name} is a player. */
    [HEARTS_THUMB_MATCH_SPARE] =
        N_("You are behind, so keep Q♠, which would take {name} to the target"),
    /* Translators: {card} is a card, {name} is the player's partner. */
    [HEARTS_THUMB_PARTNER_MOON] =
        N_("Only your side has points, and {card} goes to {name}, so a moon stays open"),
    /* Translators: {name} is a player. */
    [HEARTS_THUMB_PARTNER_SPARE] =
        N_("Your partner {name} is winning this trick, so keep your points off it"),
    /* Translators: {card} is a card, {name} is a player. */
    [HEARTS_THUMB_PARTNER_TAKES] =
        N_("Gets rid of {card}, and leaves this trick to your partner {name}"),
    /* Translators: {card} is a card, {name} is the player's partner. */
    [HEARTS_THUMB_PARTNER_OVERTAKE] =
        N_("{name} would win this trick for your side anyway, so get rid of {card}"),
    [HEARTS_THUMB_LEAD_QUEEN] = N_("Every spade still out is higher, so someone else must take Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_LEAD_FLUSH] = N_("Leading {card} cannot catch Q♠, and may force her out"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_LEAD_EXIT] =
        N_("Every card still out in this suit beats {card}, so it gives up the lead"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_LEAD_VOID] =
        N_("{card} is your last card of its suit, so you can discard when that suit is led"),
    [HEARTS_THUMB_LEAD_STUCK] =
        N_("Nothing that you can lead can be beaten, so this trick is yours anyway"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_QUEEN_UNDER] = N_("Q♠ fits under {other}, so someone else takes her"),
    /* Translators: {other} is a card, {name} is a player. */
    [HEARTS_THUMB_DUCK_QUEEN_TO] = N_("Stays under {other}, so {name} takes the queen"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_DUCK_QUEEN] = N_("Stays under {other}, so someone else takes the queen"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_THUMB_DUCK_HIGH] =
        N_("{card} is your highest card under {other}, which saves your smaller ones"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_DUCK] = N_("Stays under {other}, so you do not win this trick"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_FIRST_TRICK] =
        N_("Points are all but barred from the first trick, so get rid of {card} now"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_WIN_CLEAN] =
        N_("You play last and the trick has no points, so {card} wins it for free"),
    [HEARTS_THUMB_SPARE_QUEEN] = N_("Holds back Q♠, which would be winning this trick"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_BELOW_QUEEN] = N_("{card} is under Q♠, so it cannot catch her if she is played"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_WIN_ANYWAY] = N_("You win this trick whatever you play, so get rid of {card}"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_THUMB_OVERTAKE_ME] =
        N_("You cannot get under {other}, but a later player may still beat {card}"),
    /* Translators: {name} is a player. */
    [HEARTS_THUMB_DROP_QUEEN_ON] = N_("You cannot follow suit, so {name} takes Q♠"),
    [HEARTS_THUMB_DROP_QUEEN] = N_("You cannot follow suit, so Q♠ goes to someone else"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_DROP_CATCHER] = N_("Throws away {card} before it can catch Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_DROP_HEART] = N_("You cannot follow suit, so {card} goes to someone else"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_DROP_VOID] =
        N_("Throws away {card}, so you can discard when its suit is led too"),
    /* Translators: {card} is a card, {count} is a number from 2 up. */
    [HEARTS_THUMB_DROP_COSTLY] =
        N_("You cannot follow suit, so {card} and its {count} points go to someone else"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_DROP_FREE] = N_("You cannot follow suit, so {card} cannot win this trick"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_THUMB_SAVE_LOW] = N_("Spends {card} now and saves {other} for later"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_SURE_WIN] = N_("Nobody can beat {card}, so you lead next"),
};

/* Translators: {card} is a card. A side is two partners. */
#define ONTO_THEIR_TRICK N_("Puts {card} on a trick that the other side is winning")

/* In place of a lone player's sentence, where that would be untrue of a partner. */
static const char *const side_sentences[HEARTS_N_THUMBS] = {
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_MOON_RUN] =
        N_("Nobody can beat {card} and only your side has points, so the moon is worth a try"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_MOON_KEEP] =
        N_("Only your side has points, so keep {other} as a winner for a try at the moon"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_MOON_STOP] =
        N_("Takes points with {card}, which stops the other side from shooting the moon"),
    /* Translators: {card} is a card. */
    [HEARTS_THUMB_MOON_CONTEST] =
        N_("Only the other side has points, so try to take some with {card} and stop a moon"),
    [HEARTS_THUMB_MOON_SPLIT] =
        N_("Your partner wins this trick, so a heart on it stops the other side’s moon"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_MOON_GUARD] =
        N_("Only the other side has points, so keep {other} as a chance to stop a moon"),
    [HEARTS_THUMB_LEAD_QUEEN] =
        N_("Every spade still out is higher, so Q♠ cannot win her own trick"),
    /* Translators: {other} is a card. */
    [HEARTS_THUMB_DUCK_QUEEN] =
        N_("Stays under {other}, with which the other side is winning the queen"),
    [HEARTS_THUMB_QUEEN_UNDER] = ONTO_THEIR_TRICK,
    [HEARTS_THUMB_DROP_QUEEN] = ONTO_THEIR_TRICK,
    [HEARTS_THUMB_DROP_HEART] = ONTO_THEIR_TRICK,
    [HEARTS_THUMB_DROP_COSTLY] = ONTO_THEIR_TRICK,
};

static const char *const void_sentences[HEARTS_N_SUITS] = {
    N_("Empties your clubs, so you may get to discard early"),
    N_("Empties your diamonds, so you may get to discard early"),
    N_("Empties your spades, so you may get to discard early"),
    N_("Empties your hearts, so you may get to discard early"),
};

static const char *sentence_for(const HeartsRuleOfThumb *thumb) {
  if (thumb->partnered && side_sentences[thumb->kind])
    return _(side_sentences[thumb->kind]);
  switch (thumb->kind) {
  case HEARTS_THUMB_PASS_VOID:
    return _(void_sentences[hearts_card_suit(thumb->card)]);
  case HEARTS_THUMB_PASS_THIN_QUEEN:
    /* Translators: {count} is a number. */
    return ngettext("Gives away Q♠, which has only {count} smaller spade to guard it",
                    "Gives away Q♠, which has only {count} smaller spades to guard it",
                    thumb->count);
  case HEARTS_THUMB_PASS_KEEP_QUEEN:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gives away {card} and keeps Q♠, which {count} other spade guards",
                    "Gives away {card} and keeps Q♠, which {count} other spades guard",
                    thumb->count);
  case HEARTS_THUMB_PASS_SHORTEN:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Giving away {card} leaves you {count} card of its suit, nearer to a void",
                    "Giving away {card} leaves you {count} cards of its suit, nearer to a void",
                    thumb->count);
  case HEARTS_THUMB_LEAD_LOW:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("{count} card still out beats {card}, so it will probably give up the lead",
                    "{count} cards still out beat {card}, so it will probably give up the lead",
                    thumb->count);
  case HEARTS_THUMB_LEAD_LOWEST:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext(
        "{card} is as safe as any you hold in its suit, and {count} card still out beats it",
        "{card} is as safe as any you hold in its suit, and {count} cards still out beat it",
        thumb->count);
  case HEARTS_THUMB_DUCK_POINTS:
    /* Translators: {other} is a card, {count} is a number. */
    return ngettext("Stays under {other} and out of a trick with {count} point in it",
                    "Stays under {other} and out of a trick with {count} points in it",
                    thumb->count);
  case HEARTS_THUMB_WIN_CHEAPLY:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gets rid of {card} now, for {count} point",
                    "Gets rid of {card} now, for {count} points", thumb->count);
  case HEARTS_THUMB_SHED_EARLY:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gets rid of {card} early, while {count} card of its suit is still out",
                    "Gets rid of {card} early, while {count} cards of its suit are still out",
                    thumb->count);
  case HEARTS_THUMB_DROP_HIGH:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext(
        "Throws away {card}, which beats {count} card still out and could win a trick later",
        "Throws away {card}, which beats {count} cards still out and could win a trick later",
        thumb->count);
  default:
    return _(sentences[thumb->kind]);
  }
}

char *hearts_rule_of_thumb_text(const HeartsRuleOfThumb *thumb,
                                const char *const names[HEARTS_MAX_SEATS]) {
  g_autofree char *count = g_strdup_printf("%d", thumb->count);
  return hearts_sentence_fill(sentence_for(thumb), "count", count, "card",
                              hearts_card_label(thumb->card), "other",
                              thumb->other == HEARTS_NO_CARD ? "" : hearts_card_label(thumb->other),
                              "name", thumb->seat == HEARTS_NO_SEAT ? "" : names[thumb->seat]);
}

static const HeartsTopic topics[HEARTS_N_THUMBS] = {
    [HEARTS_THUMB_PASS_VOID] = HEARTS_TOPIC_VOID,
    [HEARTS_THUMB_PASS_SHORTEN] = HEARTS_TOPIC_VOID,
    [HEARTS_THUMB_LEAD_VOID] = HEARTS_TOPIC_VOID,
    [HEARTS_THUMB_DROP_VOID] = HEARTS_TOPIC_VOID,
    [HEARTS_THUMB_PASS_BARE_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_PASS_THIN_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_PASS_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_PASS_COSTLY] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_PASS_CATCHER] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_QUEEN_UNDER] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_SPARE_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_BELOW_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_DROP_QUEEN_ON] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_DROP_QUEEN] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_DROP_CATCHER] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_LEAD_FLUSH] = HEARTS_TOPIC_DANGER,
    [HEARTS_THUMB_PASS_KEEP_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_THUMB_LEAD_QUEEN] = HEARTS_TOPIC_WEAPON,
    [HEARTS_THUMB_PASS_HEART] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_PASS_HIGH] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_LEAD_EXIT] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_LEAD_LOW] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_LEAD_LOWEST] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_DUCK_HIGH] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_DUCK] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_SHED_EARLY] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_WIN_ANYWAY] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_DROP_HEART] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_DROP_COSTLY] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_DROP_HIGH] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_SAVE_LOW] = HEARTS_TOPIC_LOW,
    [HEARTS_THUMB_FIRST_TRICK] = HEARTS_TOPIC_CLEAN,
    [HEARTS_THUMB_WIN_CLEAN] = HEARTS_TOPIC_CLEAN,
    [HEARTS_THUMB_DUCK_QUEEN_TO] = HEARTS_TOPIC_COSTLY,
    [HEARTS_THUMB_DUCK_QUEEN] = HEARTS_TOPIC_COSTLY,
    [HEARTS_THUMB_DUCK_POINTS] = HEARTS_TOPIC_COSTLY,
    [HEARTS_THUMB_OVERTAKE_ME] = HEARTS_TOPIC_COSTLY,
    [HEARTS_THUMB_MOON_STOP] = HEARTS_TOPIC_STOP,
    [HEARTS_THUMB_MOON_CONTEST] = HEARTS_TOPIC_STOP,
    [HEARTS_THUMB_MOON_SPLIT] = HEARTS_TOPIC_STOP,
    [HEARTS_THUMB_MOON_GUARD] = HEARTS_TOPIC_STOP,
    [HEARTS_THUMB_PASS_MOON] = HEARTS_TOPIC_SHOOT,
    [HEARTS_THUMB_MOON_RUN] = HEARTS_TOPIC_SHOOT,
    [HEARTS_THUMB_PARTNER_MOON] = HEARTS_TOPIC_SHOOT,
    [HEARTS_THUMB_MOON_KEEP] = HEARTS_TOPIC_SHOOT,
    [HEARTS_THUMB_MATCH_END] = HEARTS_TOPIC_SCORE,
    [HEARTS_THUMB_MATCH_SPARE] = HEARTS_TOPIC_SCORE,
};

HeartsTopic hearts_rule_of_thumb_topic(HeartsThumbKind kind) {
  return topics[kind];
}
