/* An online table in words. */
#pragma once

#include "net/session.h"

/* What matters most now, and the one thing to do about it. */
typedef struct {
  const char *icon;
  const char *style; /* "success", "warning", "error" or "accent" */
  char *title;
  char *detail;       /* or NULL */
  const char *button; /* or NULL */
  const char *action;
  gboolean quiet; /* play is going on, so the table need not show it */
} HeartsStatus;

HeartsStatus hearts_status_of(HeartsSession *session);
void hearts_status_clear(HeartsStatus *status);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HeartsStatus, hearts_status_clear)

/* A deal's verdict, with all that was and was not checked as its detail. */
HeartsStatus hearts_status_of_report(const HeartsDealReport *report);

/* How far a host's links reach, with how to reach further as its detail. */
HeartsStatus hearts_status_of_reach(const HeartsReach *reach);

/* The rules and the strength, a line each. */
char *hearts_status_describe_setup(const HeartsSetup *setup);
