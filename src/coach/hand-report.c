#include "coach/hand-report.h"

void hearts_hand_report_add(HeartsHandReport *report, int moment, const HeartsVerdict *verdict,
                            gboolean first) {
  HeartsUnit unit = verdict->analysis.unit;
  const HeartsShape *shape = hearts_view_shape(&verdict->analysis.view);
  double weight = hearts_cost_weight(shape, verdict->cost, unit);
  if (first) {
    report->weighed = TRUE;
    report->expected = verdict->analysis.options[0].points;
    report->luck = hearts_luck_of(shape, report->expected);
  }
  report->given_away[unit] += verdict->cost;
  report->counts[verdict->grade]++;
  report->grade = MAX(report->grade, verdict->grade);
  if (verdict->grade >= HEARTS_GRADE_SLIP && weight > report->costliest_weight) {
    report->costliest = moment;
    report->costliest_weight = weight;
  }
  if (report->find < 0 && hearts_verdict_is_find(verdict))
    report->find = moment;
}
