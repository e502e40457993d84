/* Says above the map what a game with guests is waiting for, if that is not just a move. */
#pragma once

#include "widgets/game/session.h"

#define HF_TYPE_GUEST_BANNER (hf_guest_banner_get_type ())
G_DECLARE_FINAL_TYPE (HfGuestBanner, hf_guest_banner, HF, GUEST_BANNER, AdwBin)

void hf_guest_banner_attach (HfGuestBanner *self, HfSession *session);
