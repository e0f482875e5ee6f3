#include "ui/table/motion.h"

static int sort_key(HeartsCard card, HeartsCards hand, HeartsSort sort) {
  /* Colours alternate, also in a hand without diamonds or without spades. */
  static const int places[][HEARTS_N_SUITS] = {{0, 1, 2, 3}, {0, 3, 2, 1}, {1, 0, 2, 3}};
  int gap = !(hand & HEARTS_SUIT(HEARTS_DIAMONDS)) ? 1
            : !(hand & HEARTS_SUIT(HEARTS_SPADES)) ? 2
                                                   : 0;
  int suit = places[gap][hearts_card_suit(card)];
  int rank = hearts_card_rank(card);
  if (sort == HEARTS_SORT_BY_RANK)
    return rank * HEARTS_N_SUITS + suit;
  return suit * HEARTS_N_RANKS + (sort == HEARTS_SORT_DESCENDING ? HEARTS_ACE - rank : rank);
}

int hearts_sort_hand(const HeartsView *view, HeartsSort sort,
                     HeartsCard order[HEARTS_MAX_HAND_SIZE]) {
  /* The suits are placed by the hand as play began, so that they never swap during it. */
  HeartsCards hand = view->got ? (view->dealt & ~view->gave) | view->got : view->dealt;
  int count = 0;
  HEARTS_FOR_EACH_CARD (card, view->held) {
    int at = count++;
    for (; at > 0 && sort_key(order[at - 1], hand, sort) > sort_key(card, hand, sort); at--)
      order[at] = order[at - 1];
    order[at] = card;
  }
  return count;
}

typedef struct {
  HeartsMotion *motion;
  const HeartsLayout *layout;
  const HeartsScene *scene;
  gint64 now, glide;
} Aim;

static HeartsPose vanished_in(graphene_rect_t rect) {
  graphene_point_t centre;
  graphene_rect_get_center(&rect, &centre);
  return (HeartsPose){GRAPHENE_RECT_INIT(centre.x, centre.y, 0, 0)};
}

static HeartsPose in_fan(const Aim *aim, HeartsSeat seat) {
  HeartsPose pose;
  pose.rect =
      hearts_layout_back(aim->layout, hearts_scene_place(aim->scene, seat), 0, 1, &pose.angle);
  return pose;
}

/* A card that is out of sight appears at `entry`. It waits `delay` before it moves. */
static void send(const Aim *aim, HeartsSprite *sprite, HeartsPose entry, HeartsPose to,
                 gint64 delay) {
  if (!aim->glide) {
    *sprite = (HeartsSprite){to, to, to};
  } else if (!graphene_rect_equal(&sprite->to.rect, &to.rect)) {
    HeartsPose from = sprite->to.rect.size.width > 0 ? sprite->now : entry;
    *sprite = (HeartsSprite){from, from, to, aim->now + delay, aim->now + delay + aim->glide};
  }
}

/* Cards are dealt in turn from the player's left, timed so that the last lands as the step ends. */
static gint64 deal_delay(const Aim *aim, HeartsSeat place, int index) {
  const HeartsShape *shape = aim->layout->shape;
  if (aim->scene->step != HEARTS_STEP_DEAL)
    return 0;
  gint64 spread = MAX(0, aim->scene->milliseconds * G_TIME_SPAN_MILLISECOND - aim->glide);
  return spread * (index * shape->n_seats + hearts_seat_after(shape, place, -1)) / shape->n_cards;
}

static void aim_hand(const Aim *aim, const HeartsArrangement *arrangement) {
  const HeartsView *view = &aim->scene->view;
  HeartsSeat giver =
      hearts_direction_giver(hearts_view_shape(view), view->stakes.direction, view->seat);
  HeartsPose entry = view->got ? in_fan(aim, giver) : vanished_in(aim->layout->slot[1]);
  HeartsCard order[HEARTS_MAX_HAND_SIZE];
  int count = hearts_sort_hand(view, arrangement->sort, order);
  for (int i = 0, slot = 0; i < count; i++) {
    gboolean lifted = hearts_cards_has(arrangement->lifted, order[i]);
    HeartsPose to = {hearts_cards_has(arrangement->picked, order[i])
                         ? aim->layout->slot[slot++]
                         : hearts_layout_hand_card(aim->layout, i, count, lifted)};
    HeartsSprite *sprite = &aim->motion->faces[order[i]];
    if (!hearts_cards_has(aim->motion->dragged, order[i]))
      send(aim, sprite, entry, to,
           sprite->to.rect.size.width > 0 ? 0 : deal_delay(aim, HEARTS_SOUTH, i));
  }
}

/* Returns the cards that lie on the table. */
static HeartsCards aim_trick(const Aim *aim) {
  int count = 0;
  const HeartsPlay *plays = hearts_scene_trick(aim->scene, &count);
  HeartsCards cards = 0;
  for (int i = 0; i < count; i++) {
    HeartsPose to = {aim->layout->spot[hearts_scene_place(aim->scene, plays[i].seat)]};
    send(aim, &aim->motion->faces[plays[i].card], in_fan(aim, plays[i].seat), to, 0);
    cards |= HEARTS_CARD(plays[i].card);
  }
  return cards;
}

static void aim_departures(const Aim *aim, HeartsCards gone) {
  const HeartsScene *scene = aim->scene;
  const HeartsView *view = &scene->view;
  HeartsSeat receiver =
      hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, view->seat);
  HeartsPose to =
      vanished_in(scene->step == HEARTS_STEP_PASS
                      ? aim->layout->fan[hearts_scene_place(scene, receiver)]
                      : aim->layout->pile[hearts_scene_place(scene, view->tricks.winner)]);
  HEARTS_FOR_EACH_CARD (card, gone) {
    HeartsSprite *sprite = &aim->motion->faces[card];
    if (sprite->to.rect.size.width > 0 || !aim->glide)
      send(aim, sprite, to, to, 0);
  }
}

static int cards_held(const HeartsScene *scene, HeartsSeat seat) {
  if (!scene->hand_number)
    return 0;
  return scene->view.phase == HEARTS_PHASE_PASSING
             ? hearts_scene_shape(scene)->hand_size
             : hearts_tricks_cards_left(&scene->view.tricks, seat);
}

static void aim_fan(const Aim *aim, HeartsSeat seat) {
  HeartsSeat place = hearts_scene_place(aim->scene, seat);
  int count = cards_held(aim->scene, seat);
  for (int i = 0; i < HEARTS_MAX_HAND_SIZE; i++) {
    HeartsSprite *sprite = &aim->motion->backs[place][i];
    HeartsPose to = {0};
    to.rect = hearts_layout_back(aim->layout, place, i, count, &to.angle);
    if (i < count)
      send(aim, sprite, (HeartsPose){aim->layout->slot[1]}, to, deal_delay(aim, place, i));
    else
      *sprite = (HeartsSprite){0};
  }
}

void hearts_motion_aim(HeartsMotion *motion, const HeartsArrangement *arrangement, gint64 now,
                       gint64 glide) {
  const HeartsView *view = &arrangement->scene->view;
  Aim aim = {motion, arrangement->layout, arrangement->scene, now, glide};
  motion->dragged &= view->held;
  aim_hand(&aim, arrangement);
  aim_departures(&aim, hearts_view_shape(view)->deck & ~view->held & ~aim_trick(&aim));
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (seat != view->seat)
      aim_fan(&aim, seat);
}

static gboolean advance_sprite(HeartsSprite *sprite, gint64 now) {
  if (now >= sprite->end) {
    sprite->now = sprite->to;
    return FALSE;
  }
  double left = MIN(1, (double)(sprite->end - now) / (sprite->end - sprite->start));
  /* A card that leaves gathers speed; one that arrives slows down. */
  double done = sprite->to.rect.size.width > 0 ? 1 - left * left * left : (1 - left) * (1 - left);
  graphene_rect_interpolate(&sprite->from.rect, &sprite->to.rect, done, &sprite->now.rect);
  sprite->now.angle = sprite->from.angle + done * (sprite->to.angle - sprite->from.angle);
  return TRUE;
}

gboolean hearts_motion_advance(HeartsMotion *motion, gint64 now) {
  gboolean moving = FALSE;
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++)
    moving |= advance_sprite(&motion->faces[card], now);
  for (HeartsSeat place = 0; place < HEARTS_MAX_SEATS; place++)
    for (int i = 0; i < HEARTS_MAX_HAND_SIZE; i++)
      moving |= advance_sprite(&motion->backs[place][i], now);
  return moving;
}

void hearts_motion_drag(HeartsMotion *motion, HeartsCard card, const graphene_rect_t *rect) {
  HeartsPose pose = {*rect};
  motion->faces[card] = (HeartsSprite){pose, pose, pose};
  motion->dragged = HEARTS_CARD(card);
}
