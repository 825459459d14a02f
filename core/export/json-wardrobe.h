// The pages, layers and outfits of the `json` format. A baked palette is a further part there, after its layer's own.
#pragma once

#include <pantin/pantin.h>

#include "core/node/json-write.h"

/// With those further parts.
int pn_json_part_count(const PantinCharacter *character, int layer);
void pn_put_wardrobe(PnJsonWriter *writer, const PantinCharacter *character);
