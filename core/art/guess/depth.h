// How far forward a layer is drawn, told from what it is called: a body under clothes, and those under hair.
#pragma once

/// Greater is nearer the viewer; -1 if no word of the text tells.
/// @param text a name, or a path from the folder that the layers share: "hair_long", "torso/leather/chest.png"
int pn_layer_depth(const char *text);
/// For sorting from the back. What is not known may be the character itself, and lies just over the body.
int pn_layer_compare(const char *a, const char *b);
