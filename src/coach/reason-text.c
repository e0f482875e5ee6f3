/* The sentences for reasons. Their placeholders have names, so a translation may reorder them. */
#include "config.h"

#include "coach/reason.h"

#include "rules/names.h"

#include <glib/gi18n.h>

static const char *const sentences[HEARTS_N_REASONS] = {
    /* Translators: {card} is a card. */
    [HEARTS_REASON_OPENING] = N_("The hand must open with {card}"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_LAST_CARD] = N_("{card} is your last card"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_ONLY_OF_SUIT] = N_("{card} is your only card of the suit led"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_ONLY_LEGAL] = N_("{card} is the only card that the rules let you play"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_NO_POINTS] = N_("All the points have been taken, so {card} risks none"),
    [HEARTS_REASON_PASS_MOON] = N_("Keeps your high cards together for a try at the moon"),
    [HEARTS_REASON_PASS_BARE_QUEEN] = N_("Gives away Q♠, which has no smaller spade to guard it"),
    [HEARTS_REASON_PASS_QUEEN] = N_("Gives away Q♠, the one card that costs 13 points"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_PASS_CATCHER] = N_("Gives away {card}, which could catch Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_PASS_HEART] =
        N_("Gives away {card}, a high heart that could win a trick full of points"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_PASS_HIGH] =
        N_("Gives away {card}, which could win a trick that you do not want"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_MOON_RUN] =
        N_("Nobody can beat {card} and only you have points, so the moon is worth a try"),
    /* Translators: {other} is a card. */
    [HEARTS_REASON_MOON_KEEP] =
        N_("Only you have points, so keep {other} as a winner for a try at the moon"),
    /* Translators: {card} is a card, {name} is a player. */
    [HEARTS_REASON_MOON_STOP] =
        N_("Takes points with {card}, which stops {name} from shooting the moon"),
    /* Translators: {card} is a card, {name} is a player. */
    [HEARTS_REASON_MOON_CONTEST] =
        N_("Only {name} has points, so try to take some with {card} and stop a moon"),
    /* Translators: {name} is a player. */
    [HEARTS_REASON_MOON_SPLIT] = N_("{name} cannot win this trick, so a heart on it stops a moon"),
    /* Translators: {other} is a card, {name} is a player. */
    [HEARTS_REASON_MOON_GUARD] =
        N_("Only {name} has points, so keep {other} as a chance to stop a moon"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_JACK_WIN] = N_("Nobody can beat {card}, so you take J♦ and its 10 points off"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_JACK_CHASE] =
        N_("Goes ahead with {card} for a chance at J♦ and its 10 points off"),
    [HEARTS_REASON_JACK_KEEP] = N_("Holds J♦ back for a trick that you may win"),
    /* Translators: {name} is a player. */
    [HEARTS_REASON_MATCH_END] = N_("You are winning the match, and Q♠ takes {name} to the target"),
    /* Translators: {name} is a player. */
    [HEARTS_REASON_MATCH_SPARE] =
        N_("You are behind, so keep Q♠, which would take {name} to the target"),
    [HEARTS_REASON_LEAD_QUEEN] =
        N_("Every spade still out is higher, so someone else must take Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_LEAD_FLUSH] = N_("Leading {card} cannot catch Q♠, and may force her out"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_LEAD_EXIT] =
        N_("Every card still out in this suit beats {card}, so it gives up the lead"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_LEAD_VOID] =
        N_("{card} is your last card of its suit, so you can discard when that suit is led"),
    [HEARTS_REASON_LEAD_STUCK] =
        N_("Nothing that you can lead can be beaten, so this trick is yours anyway"),
    /* Translators: {other} is a card. */
    [HEARTS_REASON_QUEEN_UNDER] = N_("Q♠ fits under {other}, so someone else takes her"),
    /* Translators: {other} is a card, {name} is a player. */
    [HEARTS_REASON_DUCK_QUEEN_TO] = N_("Stays under {other}, so {name} takes the queen"),
    /* Translators: {other} is a card. */
    [HEARTS_REASON_DUCK_QUEEN] = N_("Stays under {other}, so someone else takes the queen"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_REASON_DUCK_HIGH] =
        N_("{card} is your highest card under {other}, which saves your smaller ones"),
    /* Translators: {other} is a card. */
    [HEARTS_REASON_DUCK] = N_("Stays under {other}, so you do not win this trick"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_FIRST_TRICK] =
        N_("Points are all but barred from the first trick, so get rid of {card} now"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_WIN_CLEAN] =
        N_("You play last and the trick has no points, so {card} wins it for free"),
    [HEARTS_REASON_SPARE_QUEEN] = N_("Holds back Q♠, which would be winning this trick"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_BELOW_QUEEN] = N_("{card} is under Q♠, so it cannot catch her if she is played"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_WIN_ANYWAY] = N_("You win this trick whatever you play, so get rid of {card}"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_REASON_OVERTAKE_ME] =
        N_("You cannot get under {other}, but a later player may still beat {card}"),
    /* Translators: {name} is a player. */
    [HEARTS_REASON_DROP_QUEEN_ON] = N_("You cannot follow suit, so {name} takes Q♠"),
    [HEARTS_REASON_DROP_QUEEN] = N_("You cannot follow suit, so Q♠ goes to someone else"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_DROP_CATCHER] = N_("Throws away {card} before it can catch Q♠"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_DROP_HEART] = N_("You cannot follow suit, so {card} goes to someone else"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_DROP_VOID] =
        N_("Throws away {card}, so you can discard when its suit is led too"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_DROP_FREE] = N_("You cannot follow suit, so {card} cannot win this trick"),
    /* Translators: {card} and {other} are cards. */
    [HEARTS_REASON_SAVE_LOW] = N_("Spends {card} now and saves {other} for later"),
    /* Translators: {card} is a card. */
    [HEARTS_REASON_SURE_WIN] = N_("Nobody can beat {card}, so you lead next"),
};

static const char *const void_sentences[HEARTS_N_SUITS] = {
    N_("Empties your clubs, so you may get to discard early"),
    N_("Empties your diamonds, so you may get to discard early"),
    N_("Empties your spades, so you may get to discard early"),
    N_("Empties your hearts, so you may get to discard early"),
};

static const char *sentence_for(const HeartsReason *reason) {
  switch (reason->kind) {
  case HEARTS_REASON_PASS_VOID:
    return _(void_sentences[hearts_card_suit(reason->card)]);
  case HEARTS_REASON_PASS_THIN_QUEEN:
    /* Translators: {count} is a number. */
    return ngettext("Gives away Q♠, which has only {count} smaller spade to guard it",
                    "Gives away Q♠, which has only {count} smaller spades to guard it",
                    reason->count);
  case HEARTS_REASON_PASS_KEEP_QUEEN:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gives away {card} and keeps Q♠, which {count} other spade guards",
                    "Gives away {card} and keeps Q♠, which {count} other spades guard",
                    reason->count);
  case HEARTS_REASON_PASS_SHORTEN:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Giving away {card} leaves you {count} card of its suit, nearer to a void",
                    "Giving away {card} leaves you {count} cards of its suit, nearer to a void",
                    reason->count);
  case HEARTS_REASON_LEAD_LOW:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("{count} card still out beats {card}, so it will probably give up the lead",
                    "{count} cards still out beat {card}, so it will probably give up the lead",
                    reason->count);
  case HEARTS_REASON_LEAD_LOWEST:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext(
        "{card} is as safe as any you hold in its suit, and {count} card still out beats it",
        "{card} is as safe as any you hold in its suit, and {count} cards still out beat it",
        reason->count);
  case HEARTS_REASON_DUCK_POINTS:
    /* Translators: {other} is a card, {count} is a number. */
    return ngettext("Stays under {other} and out of a trick with {count} point in it",
                    "Stays under {other} and out of a trick with {count} points in it",
                    reason->count);
  case HEARTS_REASON_WIN_CHEAPLY:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gets rid of {card} now, for {count} point",
                    "Gets rid of {card} now, for {count} points", reason->count);
  case HEARTS_REASON_SHED_EARLY:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext("Gets rid of {card} early, while {count} card of its suit is still out",
                    "Gets rid of {card} early, while {count} cards of its suit are still out",
                    reason->count);
  case HEARTS_REASON_DROP_HIGH:
    /* Translators: {card} is a card, {count} is a number. */
    return ngettext(
        "Throws away {card}, which beats {count} card still out and could win a trick later",
        "Throws away {card}, which beats {count} cards still out and could win a trick later",
        reason->count);
  default:
    return _(sentences[reason->kind]);
  }
}

char *hearts_reason_text(const HeartsReason *reason, const char *const names[HEARTS_N_SEATS]) {
  GString *text = g_string_new(sentence_for(reason));
  g_autofree char *count = g_strdup_printf("%d", reason->count);
  g_string_replace(text, "{count}", count, 0);
  g_string_replace(text, "{card}", hearts_card_label(reason->card), 0);
  if (reason->other != HEARTS_NO_CARD)
    g_string_replace(text, "{other}", hearts_card_label(reason->other), 0);
  /* The name goes in last, because it may itself look like a placeholder. */
  if (reason->seat != HEARTS_NO_SEAT)
    g_string_replace(text, "{name}", names[reason->seat], 1);
  return g_string_free(text, FALSE);
}
