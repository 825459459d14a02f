// PantinActor's methods for dressing, tweens, anchors and boxes.
#include <string.h>

#include "godot-pantin.h"

#define DONE(call) gd_bool(actor_check(call, __func__))

// Dressing

GD_METHOD(Actor, set_part)
{
    int32_t layer = FIND(self->runtime, layer, args[0]), part = PANTIN_NONE;
    const char *name = gd_as_text(args[1]);
    if (layer != PANTIN_NONE && *name)
        part = character_found(self->runtime, pantin_find_part(self->runtime, layer, name), "such part", args[1]);
    return layer == PANTIN_NONE || (*name && part == PANTIN_NONE)
               ? NIL
               : DONE(pantin_actor_set_part(ACTOR(self), layer, part));
}

GD_METHOD(Actor, get_part)
{
    int32_t layer = FIND(self->runtime, layer, args[0]);
    const PantinPartInfo *part = pantin_character_part(self->runtime, layer, pantin_actor_part(ACTOR(self), layer));
    return part ? gd_text(part->name) : NIL;
}

GD_METHOD(Actor, set_item)
{
    if (pantin_actor_set_item(ACTOR(self), gd_as_text(args[0]), gd_is_true(args[1])) < 0)
        character_found(self->runtime, PANTIN_NONE, "item", args[0]);
    return NIL;
}

GD_METHOD(Actor, set_palette)
{
    int32_t layer = FIND(self->runtime, layer, args[0]);
    if (layer == PANTIN_NONE)
        return NIL;
    int32_t part = pantin_actor_part(ACTOR(self), layer);
    int32_t palette = pantin_find_palette(self->runtime, layer, part, gd_as_text(args[1]));
    if (palette == PANTIN_NONE || pantin_actor_set_palette(ACTOR(self), layer, palette) != PANTIN_OK) {
        gd_error(gd_format("PantinActor.set_palette: what the layer \"%s\" wears has no palette \"%s\"%s.",
                           gd_as_text(args[0]), gd_as_text(args[1]),
                           palette == PANTIN_NONE ? "" : " in this export; export with --palettes all or tables"));
        return NIL;
    }
    if (gd_is_true(args[2]))
        pantin_actor_match_palettes(ACTOR(self), layer);
    return gd_bool(true);
}

GD_METHOD(Actor, get_palette)
{
    int32_t layer = FIND(self->runtime, layer, args[0]);
    const PantinPaletteInfo *palette = pantin_character_palette(
        self->runtime, layer, pantin_actor_part(ACTOR(self), layer), pantin_actor_palette(ACTOR(self), layer));
    return palette ? gd_text(palette->name) : NIL;
}

GD_METHOD(Actor, set_tint)
{
    int32_t layer = FIND(self->runtime, layer, args[0]);
    return layer == PANTIN_NONE ? NIL : DONE(pantin_actor_set_tint(ACTOR(self), layer, gd_as_colour(args[1])));
}

GD_METHOD(Actor, get_tint)
{
    return gd_colour(pantin_actor_tint(ACTOR(self), FIND(self->runtime, layer, args[0])));
}

GD_METHOD(Actor, tint_item)
{
    return DONE(pantin_actor_tint_item(ACTOR(self), gd_as_text(args[0]), gd_as_colour(args[1])));
}

GD_METHOD(Actor, is_layer_hidden)
{
    return gd_bool(pantin_actor_is_hidden(ACTOR(self), FIND(self->runtime, layer, args[0])));
}

GD_METHOD(Actor, randomise)
{
    return DONE(pantin_actor_randomise(ACTOR(self), (uint32_t)gd_as_int(args[0])));
}

GD_METHOD(Actor, load_pages)
{
    size_t count = pantin_character_info(self->runtime)->page_count;
    int32_t *pages = gd_allocate(count * sizeof *pages);
    count = pantin_actor_pages(ACTOR(self), pages, count);
    for (size_t i = 0; i < count; i++)
        character_page(self->character, pages[i], self);
    return NIL;
}

// The whole doll

static int32_t find_property(const Actor *self, Var name)
{
    for (int32_t i = 0; pantin_property_name(i); i++)
        if (strcmp(pantin_property_name(i), gd_as_text(name)) == 0)
            return i;
    return character_found(self->runtime, PANTIN_NONE, "property", name);
}

GD_METHOD(Actor, set_doll)
{
    int32_t property = find_property(self, args[0]);
    return property == PANTIN_NONE ? NIL : DONE(pantin_actor_set_property(ACTOR(self), property, gd_as_real(args[1])));
}

GD_METHOD(Actor, get_doll)
{
    int32_t property = find_property(self, args[0]);
    return property == PANTIN_NONE ? NIL : gd_real(pantin_actor_property(ACTOR(self), property));
}

GD_METHOD(Actor, tween_doll)
{
    static const char *const curves[] = {"slide", "accelerate", "decelerate", "sine"};
    int32_t property = find_property(self, args[0]), curve = COUNT(curves) - 1;
    while (curve >= 0 && strcmp(curves[curve], gd_as_text(args[3])) != 0)
        curve--;
    if (property == PANTIN_NONE || character_found(self->runtime, curve, "curve", args[3]) == PANTIN_NONE)
        return NIL;
    PantinTicks duration = pantin_ticks_from_ms(1000 * gd_as_real(args[2]));
    return DONE(pantin_actor_tween(ACTOR(self), property, gd_as_real(args[1]), duration, curve));
}

GD_METHOD(Actor, pause_tween)
{
    int32_t property = find_property(self, args[0]);
    return property == PANTIN_NONE ? NIL : DONE(pantin_actor_pause_tween(ACTOR(self), property, gd_is_true(args[1])));
}

GD_METHOD(Actor, get_flash)
{
    return gd_colour(pantin_actor_flash(ACTOR(self)));
}

// Anchors and boxes

GD_METHOD(Actor, get_anchor)
{
    double position[3];
    return pantin_actor_anchor(ACTOR(self), gd_as_text(args[0]), position) ? gd_vector2(actor_to_local(self, position))
                                                                           : NIL;
}

GD_METHOD(Actor, get_boxes)
{
    static const char *const kinds[] = {"hurt", "hit", "other", "guard"};
    size_t count = pantin_actor_boxes(ACTOR(self), NULL, 0);
    PantinBox *boxes = gd_allocate(count * sizeof *boxes);
    pantin_actor_boxes(ACTOR(self), boxes, count);
    Var list = EMPTY(GD_ARRAY);
    for (const PantinBox *box = boxes; box < boxes + count; box++) {
        Point corner = actor_to_local(self, (double[]){box->left, box->y, box->top});
        Var entry = EMPTY(GD_DICTIONARY);
        gd_set(entry, "name", gd_text(box->info->name));
        gd_set(entry, "kind", gd_text(kinds[box->info->kind]));
        gd_set(entry, "rect", gd_rect(corner.x, corner.y, box->right - box->left, box->top - box->bottom));
        gd_set(entry, "damage", gd_real(box->info->damage));
        gd_set(entry, "keys", keys_dictionary(&box->info->keys));
        CALL(list, "append", entry);
    }
    return list;
}

const GdMethod actor_doll_methods[] = {
    {"set_part(layer: String, part: String)", FUNCTION(set_part), "Changes what one layer wears. Empty is nothing."},
    {"get_part(layer: String) -> String", FUNCTION(get_part), "What a layer wears, if anything."},
    {"set_item(item: String, worn: bool = true)", FUNCTION(set_item),
     "Puts on, or takes off, every part of an item: a cape's front and back."},
    {"set_palette(layer: String, palette: String, match_others: bool = true) -> bool", FUNCTION(set_palette),
     "Changes the palette of what a layer wears and, unless told not to, of the parts that share it."},
    {"get_palette(layer: String) -> String", FUNCTION(get_palette), "The palette of what a layer wears, if any."},
    {"set_tint(layer: String, tint: Color)", FUNCTION(set_tint), "Multiplies a layer's colours."},
    {"get_tint(layer: String) -> Color", FUNCTION(get_tint), "White is no tint."},
    {"tint_item(item: String, tint: Color) -> bool", FUNCTION(tint_item),
     "Tints every layer that wears a part of an item. False if it is not worn."},
    {"is_layer_hidden(layer: String) -> bool", FUNCTION(is_layer_hidden), "Whether a worn part hides the layer."},
    {"randomise(npc_seed: int)", FUNCTION(randomise),
     "Dresses it as a random NPC, within the artist's ranges. One seed always gives the same one."},
    {"load_pages()", FUNCTION(load_pages),
     "Reads now the pictures of all that it wears. Otherwise each page is read when it is first drawn."},
    {"set_doll(property: String, value: float)", FUNCTION(set_doll),
     "Sets the whole figure's alpha, scale, rotation (in degrees), red, green, blue, x or y, and stops any tween on "
     "it. "
     "These are what the artist's tweens drive."},
    {"get_doll(property: String) -> float", FUNCTION(get_doll), "See [method set_doll]."},
    {"tween_doll(property: String, to: float, seconds: float, curve: String = \"slide\")", FUNCTION(tween_doll),
     "Tweens a property of [method set_doll] on the actor's clock. The curve is slide, accelerate, decelerate or "
     "sine."},
    {"pause_tween(property: String, paused: bool = true) -> bool", FUNCTION(pause_tween),
     "Stops or restarts a tween's clock. False if the property has none."},
    {"get_flash() -> Color", FUNCTION(get_flash),
     "The colour that this frame adds to the figure. The node draws it, unless it has a material of your own."},
    {"get_anchor(anchor: String) -> Variant", FUNCTION(get_anchor),
     "Where an anchor is, as a [Vector2] in the node's coordinates; null if this pose lacks it."},
    {"get_boxes() -> Array", FUNCTION(get_boxes),
     "The boxes of this pose, each a dictionary of name, kind, rect (in the node's coordinates), damage and keys."},
    {0},
};
