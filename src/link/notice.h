/* What a host tells a screen when the game has not changed. */
#pragma once

#include "core/scenario/ids.h"

typedef enum
{
  NOTICE_REFUSED, /* a request, with the reason */
  NOTICE_FAILED,  /* a computer player could not be made, or could not decide */
  NOTICE_SAVED,   /* with the file's name */
  NOTICE_SAVE_FAILED,
  NOTICE_AUTOSAVE_FAILED, /* said once, until an autosave works again */
  NOTICE_CLOCK,           /* side, seconds: a second has gone from the seat's clock */
} NoticeKind;

typedef struct
{
  NoticeKind kind;
  char *text; /* translated; NULL for a clock */
  SideId side;
  int seconds;
} Notice;

static inline void
notice_clear (Notice *notice)
{
  g_clear_pointer (&notice->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Notice, notice_clear)
