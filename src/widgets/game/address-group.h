/* Where a host listens, and what its invitations call that. */
#pragma once

#include "widgets/game/session.h"

#define HF_TYPE_ADDRESS_GROUP (hf_address_group_get_type ())
G_DECLARE_FINAL_TYPE (HfAddressGroup, hf_address_group, HF, ADDRESS_GROUP, AdwPreferencesGroup)

void hf_address_group_attach (HfAddressGroup *self, HfSession *session);
/* The one that starts listening. */
GtkWidget *hf_address_group_get_button (HfAddressGroup *self);
