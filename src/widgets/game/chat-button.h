/* Opens the chat, under a list of who is connected. It shows only in a game with guests. */
#pragma once

#include "widgets/game/session.h"

#define HF_TYPE_CHAT_BUTTON (hf_chat_button_get_type ())
G_DECLARE_FINAL_TYPE (HfChatButton, hf_chat_button, HF, CHAT_BUTTON, AdwBin)

/* Lines that come while it is closed are shown as toasts on @stage. */
void hf_chat_button_attach (HfChatButton *self, HfSession *session, GtkWidget *stage);
void hf_chat_button_open (HfChatButton *self);
