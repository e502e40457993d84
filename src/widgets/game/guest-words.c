#include "config.h"

#include "widgets/game/guest-words.h"

#include <glib/gi18n-lib.h>

static const char *
presence_of_guest (const Attendance *attendance, SideMask seat, gboolean stood_in)
{
  if (attendance->present & seat)
    return _ ("Connected");
  if (stood_in)
    return _ ("Away, and the computer stands in");
  return attendance->arrived & seat ? _ ("Away") : _ ("Has not joined yet");
}

const char *
guest_words_presence (HfSession *session, SideId side)
{
  const Attendance *attendance = hf_session_get_attendance (session);
  const Frame *frame = hf_session_get_frame (session);
  gboolean computer = frame_is_computer (frame, side);

  if (computer && !(attendance->invited & side_bit (side)))
    return _ ("Computer");
  if (hf_session_get_contact (session)->contact != HOST_REACHED)
    return _ ("Not connected");
  if (attendance->invited & side_bit (side))
    return presence_of_guest (attendance, side_bit (side), computer);
  return _ ("Host");
}

char *
guest_words_speaker (const View *view, const Notice *line)
{
  const char *name = line->side != SIDE_NONE ? view_side_name (view, line->side) : _ ("Host");

  if (line->chat == CHAT_TO_ALLIES)
    /* Translators: the name of a side, above what it has said in the chat. */
    return g_strdup_printf (_ ("%s, to allies"), name);
  return line->chat == CHAT_TO_ALL ? g_strdup (name) : NULL;
}

char *
guest_words_line (const View *view, const Notice *line)
{
  const char *side = line->side != SIDE_NONE ? view_side_name (view, line->side) : "";

  switch (line->chat)
    {
    case CHAT_JOINED:
      return g_strdup_printf (_ ("The %s side has joined."), side);
    case CHAT_STAND_IN:
      return g_strdup_printf (_ ("The computer plays the %s side until its guest returns."), side);
    case CHAT_RETURNED:
      return g_strdup_printf (_ ("The %s side is its guest’s again."), side);
    case CHAT_REVOKED:
      return g_strdup_printf (_ ("The host has revoked the invitation of the %s side."), side);
    default:
      return g_strdup (line->text);
    }
}
