// How far forward a layer is drawn, told from what it is called: a body under clothes, and those under hair.
#pragma once

/// Greater is nearer the viewer; -1 if no word of the text tells.
/// @param text a name, or a path from the folder that the layers share: "hair_long", "torso/leather/chest.png"
int pn_layer_depth(const char *text);
