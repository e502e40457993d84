#include "app/editor/outfit.h"

/* The one place that knows which rule system has which outfit. */
const Outfit *
outfit_of (HfToolbox *toolbox)
{
  static const Outfit *const outfits[] = {
    [RULES_CARDS] = &card_outfit,
    [RULES_CONQUEST] = &conquest_outfit,
  };

  return outfits[hf_toolbox_get_scenario (toolbox)->rules];
}
