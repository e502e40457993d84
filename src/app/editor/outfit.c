#include "app/editor/outfit.h"

/* The one place that knows which rule system has which outfit. */
static const Outfit *const outfits[] = {
  [RULES_CARDS] = &card_outfit,
  [RULES_CONQUEST] = &conquest_outfit,
};

const Outfit *
outfit_of (HfToolbox *toolbox)
{
  return outfits[hf_toolbox_get_scenario (toolbox)->rules];
}

void
outfits_prepare (GtkWidgetClass *window_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (outfits); i++)
    outfits[i]->prepare (window_class);
}
