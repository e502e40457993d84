#include "link/notice-xml.h"

#include "link/frame.h"
#include "link/hello.h"

static const char *const notice_words[] = {
  "refused", "failed",     "saved", "save-failed", "autosave-failed",
  "clock",   "attendance", "chat",  "farewell",    NULL
};
static const char *const farewell_words[] = { "version",   "uninvited", "replaced", "fault",
                                              "adjourned", "closed",    NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (notice_words) == NOTICE_FAREWELL + 2);
G_STATIC_ASSERT (G_N_ELEMENTS (farewell_words) == FAREWELL_CLOSED + 2);

static void
write_attendance (const Attendance *attendance, XmlWriter *writer)
{
  xml_put_int (writer, "invited", attendance->invited);
  xml_put_int (writer, "arrived", attendance->arrived);
  xml_put_int (writer, "present", attendance->present);
  xml_put_int (writer, "fetched", attendance->fetched);
  xml_put_flag (writer, "clocks-wait", attendance->clocks_wait);
}

static void
read_attendance (Attendance *attendance, int all, xmlNode *element)
{
  attendance->invited = xml_int (element, "invited", 0, all, XML_REQUIRED);
  attendance->arrived = xml_int (element, "arrived", 0, all, XML_REQUIRED);
  attendance->present = xml_int (element, "present", 0, all, XML_REQUIRED);
  attendance->fetched = xml_int (element, "fetched", 0, all, XML_REQUIRED);
  attendance->clocks_wait = xml_flag (element, "clocks-wait");
}

void
notice_write (const Notice *notice, XmlWriter *writer)
{
  xml_open (writer, "notice");
  xml_put (writer, "kind", notice_words[notice->kind]);
  if (notice->kind == NOTICE_CLOCK)
    {
      xml_put_int (writer, "side", notice->side);
      xml_put_int (writer, "seconds-left", notice->seconds);
    }
  else if (notice->kind == NOTICE_ATTENDANCE)
    write_attendance (&notice->attendance, writer);
  else if (notice->kind == NOTICE_CHAT)
    {
      xml_put (writer, "line", chat_words[notice->chat]);
      xml_put_uint64 (writer, "time", notice->time);
      xml_put_int_unless (writer, "side", notice->side, SIDE_NONE);
    }
  else if (notice->kind == NOTICE_FAREWELL)
    {
      xml_put (writer, "reason", farewell_words[notice->farewell]);
      xml_put_int (writer, "protocol", notice->protocol);
    }
  if (notice->text != NULL)
    xml_put (writer, "text", notice->text);
  xml_close (writer);
}

static void
read_chat (Notice *notice, int n_sides, xmlNode *element)
{
  notice->chat = xml_word (element, "line", chat_words, XML_REQUIRED);
  notice->time = xml_uint64 (element, "time");

  gboolean said = notice->chat <= CHAT_TO_ALLIES;

  notice->side = xml_int (element, "side", 0, n_sides - 1, said ? SIDE_NONE : XML_REQUIRED);
  if (said)
    notice->text = xml_name (element, "text", NULL);
}

gboolean
notice_read (Notice *notice, int n_sides, xmlNode *element)
{
  *notice = (Notice){ .kind = xml_word (element, "kind", notice_words, XML_REQUIRED) };
  if (notice->kind == NOTICE_CLOCK)
    {
      notice->side = xml_int (element, "side", 0, n_sides - 1, XML_REQUIRED);
      notice->seconds = xml_int (element, "seconds-left", 0, CLOCK_MAX_SECONDS, XML_REQUIRED);
    }
  else if (notice->kind == NOTICE_ATTENDANCE)
    read_attendance (&notice->attendance, (1 << n_sides) - 1, element);
  else if (notice->kind == NOTICE_CHAT)
    read_chat (notice, n_sides, element);
  else if (notice->kind == NOTICE_FAREWELL)
    {
      notice->farewell = xml_word (element, "reason", farewell_words, XML_REQUIRED);
      notice->protocol = xml_int (element, "protocol", 1, G_MAXINT, XML_REQUIRED);
      notice->text = xml_name (element, "text", NULL);
    }
  else if (xml_has (element, "text"))
    notice->text = xml_string (element, "text", NULL);
  return element != NULL && !xml_has_errors (element);
}
