#include "config.h"

#include "widgets/campaign/campaign-document.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"

struct _HfCampaignDocument
{
  GObject parent_instance;

  GPtrArray *history; /* of Campaign, which share their scenarios */
  guint position;
  Campaign *saved;
  const GObject *control; /* that made the last change; only ever compared */
};

G_DEFINE_FINAL_TYPE (HfCampaignDocument, hf_campaign_document, G_TYPE_OBJECT)

const Campaign *
hf_campaign_document_get (HfCampaignDocument *self)
{
  return self->history->pdata[self->position];
}

static void
announce (HfCampaignDocument *self, const GObject *control)
{
  self->control = control;
  if (control == NULL)
    g_signal_emit_by_name (self, "replaced");
  g_signal_emit_by_name (self, "changed");
}

static void
translate (const Campaign *campaign, char **text)
{
  text_replace (text, campaign_text (campaign, *text));
}

static Campaign *
make_own_copy (const Campaign *campaign)
{
  Campaign *own = campaign_copy (campaign);

  translate (own, &own->title);
  translate (own, &own->summary);
  translate (own, &own->author);
  translate (own, &own->briefing);
  for (guint i = 0; i < own->battles->len; i++)
    for (Result result = 0; result < N_RESULTS; result++)
      translate (own, &g_array_index (own->battles, CampaignBattle, i).links[result].story);
  own->translatable = FALSE;
  return own;
}

void
hf_campaign_document_open (HfCampaignDocument *self, const Campaign *campaign)
{
  g_ptr_array_set_size (self->history, 0);
  g_ptr_array_add (self->history, make_own_copy (campaign));
  self->position = 0;
  g_clear_pointer (&self->saved, campaign_unref);
  self->saved = campaign_ref (hf_campaign_document_get (self));
  announce (self, NULL);
}

HfCampaignDocument *
hf_campaign_document_new (void)
{
  HfCampaignDocument *self = g_object_new (HF_TYPE_CAMPAIGN_DOCUMENT, NULL);
  g_autoptr (Campaign) campaign = campaign_new ();

  text_replace (&campaign->title, _ ("New Campaign"));
  hf_campaign_document_open (self, campaign);
  return self;
}

void
hf_campaign_document_commit (HfCampaignDocument *self, Campaign *changed, const GObject *control)
{
  if (control == NULL || control != self->control)
    self->position++;
  g_ptr_array_set_size (self->history, (int) self->position);
  g_ptr_array_add (self->history, changed);
  announce (self, control);
}

gboolean
hf_campaign_document_can_travel (HfCampaignDocument *self, int step)
{
  return step < 0 ? self->position > 0 : self->position + 1 < self->history->len;
}

void
hf_campaign_document_travel (HfCampaignDocument *self, int step)
{
  self->position += step;
  announce (self, NULL);
}

gboolean
hf_campaign_document_is_modified (HfCampaignDocument *self)
{
  return hf_campaign_document_get (self) != self->saved;
}

void
hf_campaign_document_mark_saved (HfCampaignDocument *self, const Campaign *campaign)
{
  Campaign *saved = campaign_ref (campaign);

  campaign_unref (self->saved);
  self->saved = saved;
  self->control = NULL;
  g_signal_emit_by_name (self, "changed");
}

static void
hf_campaign_document_finalize (GObject *object)
{
  HfCampaignDocument *self = HF_CAMPAIGN_DOCUMENT (object);

  g_ptr_array_unref (self->history);
  g_clear_pointer (&self->saved, campaign_unref);
  G_OBJECT_CLASS (hf_campaign_document_parent_class)->finalize (object);
}

static void
hf_campaign_document_class_init (HfCampaignDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_campaign_document_finalize;
  g_signal_new ("changed", HF_TYPE_CAMPAIGN_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("replaced", HF_TYPE_CAMPAIGN_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
hf_campaign_document_init (HfCampaignDocument *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) campaign_unref);
}
