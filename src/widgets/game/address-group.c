#include "config.h"

#include "widgets/game/address-group.h"

#include <glib/gi18n-lib.h>

#include "widgets/addresses.h"
#include "widgets/choices.h"
#include "widgets/labels.h"
#include "widgets/settings.h"

struct _HfAddressGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *listen;
  GtkEditable *name;
  GtkEditable *port;
  GtkLabel *problem;
  GtkButton *apply;

  HfSession *session;
  GArray *addresses; /* of OwnAddress */
};

G_DEFINE_FINAL_TYPE (HfAddressGroup, hf_address_group, ADW_TYPE_PREFERENCES_GROUP)

static const OwnAddress *
chosen (const HfAddressGroup *self)
{
  return &g_array_index (self->addresses, OwnAddress,
                         MIN (adw_combo_row_get_selected (self->listen), self->addresses->len - 1));
}

static gboolean
read_choice (const HfAddressGroup *self, Address *listen, Address *name, GError **error)
{
  g_autofree char *name_text = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *port_text = g_strstrip (g_strdup (gtk_editable_get_text (self->port)));
  guint64 port = 0;

  *listen = chosen (self)->address;
  *name = (Address){ 0 };
  if (name_text[0] != '\0' && !address_parse (name, name_text, error))
    return FALSE;
  if (port_text[0] != '\0' &&
      !g_ascii_string_to_unsigned (port_text, 10, 1, G_MAXUINT16, &port, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("A port is a whole number from 1 to 65535."));
      return FALSE;
    }
  listen->port = port != 0 ? (guint16) port : name->port;
  return TRUE;
}

static const char *
describe_reach (Reach reach)
{
  if (reach == REACH_MACHINE)
    return _ ("Only from this machine, or through a tunnel");
  return reach == REACH_NETWORK ? _ ("From the same network or VPN")
                                : _ ("From anywhere, if the firewall allows");
}

static void
update (HfAddressGroup *self)
{
  const Door *door = self->session != NULL ? hf_session_get_door (self->session) : NULL;
  Address listen;
  Address name;

  if (door == NULL)
    return;

  gboolean in_use = read_choice (self, &listen, &name, NULL) &&
                    address_equal (&listen, &door->listen) && address_equal (&name, &door->name);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->listen),
                               describe_reach (chosen (self)->reach));
  label_show (self->problem, door->failure);
  gtk_button_set_label (self->apply, door->listen.port == 0 ? _ ("C_reate Invitations")
                                                            : _ ("_Use This Address"));
  gtk_widget_set_visible (GTK_WIDGET (self->apply), !door->open || !in_use);
}

/* A router forwards one port to one address, so the next game starts from the same choice. */
static void
remember (const Address *listen, const Address *name)
{
  g_autofree char *listen_text = address_format (listen);
  g_autofree char *name_text = address_format (name);

  g_settings_set (settings_get (), "hosting-addresses", "(ss)", listen_text, name_text);
}

static void
recall (Address *listen, Address *name)
{
  g_autofree char *listen_text = NULL;
  g_autofree char *name_text = NULL;

  g_settings_get (settings_get (), "hosting-addresses", "(ss)", &listen_text, &name_text);
  if (listen_text[0] != '\0')
    address_parse (listen, listen_text, NULL);
  if (name_text[0] != '\0')
    address_parse (name, name_text, NULL);
}

static void
on_apply (HfAddressGroup *self)
{
  g_autoptr (GError) error = NULL;
  Address listen;
  Address name;

  if (read_choice (self, &listen, &name, &error))
    {
      remember (&listen, &name);
      hf_session_listen (self->session, &listen, &name);
    }
  else
    label_show (self->problem, error->message);
}

static void
show_port (HfAddressGroup *self, const Address *listen)
{
  g_autofree char *port = g_strdup_printf ("%u", listen->port);

  if (listen->port != 0 && gtk_editable_get_text (self->port)[0] == '\0')
    gtk_editable_set_text (self->port, port);
}

static void
on_notice (HfAddressGroup *self, const Notice *notice)
{
  if (notice->kind != NOTICE_DOOR)
    return;
  show_port (self, &notice->door->listen);
  update (self);
}

static void
list_addresses (HfAddressGroup *self, const Address *listen)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  self->addresses = addresses_list ();
  for (guint i = 0; i < self->addresses->len; i++)
    {
      const OwnAddress *own = &g_array_index (self->addresses, OwnAddress, i);
      g_autoptr (GString) text = g_string_new (own->address.host);

      if (own->interface[0] != '\0')
        g_string_append_printf (text, " (%s)", own->interface);
      gtk_string_list_take (names, g_utf8_make_valid (text->str, -1));
      if (g_str_equal (own->address.host, listen->host))
        selected = i;
    }
  adw_combo_row_set_model (self->listen, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->listen, selected);
}

void
hf_address_group_attach (HfAddressGroup *self, HfSession *session)
{
  const Door *door = hf_session_get_door (session);
  Address listen = door->listen;
  Address name = door->name;

  if (listen.host[0] == '\0')
    recall (&listen, &name);

  g_autofree char *name_text = address_format (&name);

  list_addresses (self, &listen);
  gtk_editable_set_text (self->name, name_text);
  show_port (self, &listen);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  update (self);
}

GtkWidget *
hf_address_group_get_button (HfAddressGroup *self)
{
  return GTK_WIDGET (self->apply);
}

static void
hf_address_group_dispose (GObject *object)
{
  HfAddressGroup *self = HF_ADDRESS_GROUP (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->addresses, g_array_unref);
  G_OBJECT_CLASS (hf_address_group_parent_class)->dispose (object);
}

static void
hf_address_group_class_init (HfAddressGroupClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_address_group_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/address-group.ui");
  gtk_widget_class_bind_template_child (widget_class, HfAddressGroup, listen);
  gtk_widget_class_bind_template_child (widget_class, HfAddressGroup, name);
  gtk_widget_class_bind_template_child (widget_class, HfAddressGroup, port);
  gtk_widget_class_bind_template_child (widget_class, HfAddressGroup, problem);
  gtk_widget_class_bind_template_child (widget_class, HfAddressGroup, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
hf_address_group_init (HfAddressGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  choices_keep_readable (self->listen);
}
