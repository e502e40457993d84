/* Guests, their invitations and the chat. */
#include "widgets/game/session-private.h"

#define MAX_LINES 500

static gboolean
keep_line (HfSession *self, const Notice *line)
{
  GArray *chat = self->chat;

  if (chat->len > 0 && line->time <= g_array_index (chat, Notice, chat->len - 1).time)
    return FALSE;
  if (chat->len == MAX_LINES)
    g_array_remove_index (chat, 0);

  Notice copy = notice_copy (line);

  g_array_append_val (chat, copy);
  return TRUE;
}

gboolean
session_keep_notice (HfSession *self, const Notice *notice)
{
  if (notice->kind == NOTICE_ATTENDANCE)
    {
      self->attendance = notice->attendance;
      self->attended = TRUE;
    }
  else if (notice->kind == NOTICE_DOOR)
    {
      g_clear_pointer (&self->door, door_free);
      self->door = door_copy (notice->door);
    }
  else if (notice->kind == NOTICE_CONTACT)
    {
      notice_clear (&self->contact);
      self->contact = notice_copy (notice);
      self->attended = FALSE;
    }
  return notice->kind != NOTICE_CHAT || keep_line (self, notice);
}

gboolean
hf_session_is_guest (HfSession *self)
{
  const Frame *frame = self->script.frame;

  return self->contact.kind == NOTICE_CONTACT && self->door == NULL && frame->guests != 0;
}

const Attendance *
hf_session_get_attendance (HfSession *self)
{
  return &self->attendance;
}

const Door *
hf_session_get_door (HfSession *self)
{
  return self->door != NULL && door_invited (self->door) != 0 ? self->door : NULL;
}

const Notice *
hf_session_get_contact (HfSession *self)
{
  return &self->contact;
}

const GArray *
hf_session_get_chat (HfSession *self)
{
  return self->chat;
}

gboolean
hf_session_is_catching_up (HfSession *self)
{
  return !self->attended;
}

void
hf_session_say (HfSession *self, const char *text, gboolean to_allies)
{
  g_autofree char *copy = g_strdup (text);

  session_send (self, (Request){ REQUEST_SAY, .text = copy, .to_allies = to_allies });
}

void
hf_session_listen (HfSession *self, const Address *listen, const Address *name)
{
  session_send (self, (Request){ REQUEST_LISTEN, .listen = *listen, .name = *name });
}

void
hf_session_revoke (HfSession *self, SideId side, gboolean renew)
{
  session_send (self, (Request){ renew ? REQUEST_RENEW : REQUEST_REVOKE, .side = side });
}

void
hf_session_set_clocks_wait (HfSession *self, gboolean wait)
{
  session_send (self, (Request){ .kind = wait ? REQUEST_CLOCKS_WAIT : REQUEST_CLOCKS_RUN });
}
