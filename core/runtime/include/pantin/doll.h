// The paper doll: dressing an actor and drawing it. Include <pantin/pantin.h>.
#ifndef PANTIN_DOLL_H
#define PANTIN_DOLL_H

#include "context.h"
#include "tween.h"

// Dressing, at any moment. Tints are 0xRRGGBB.

/// @param outfit PANTIN_NONE for each layer's first part, untinted
PANTIN_API PantinResult pantin_actor_set_outfit(PantinActor *actor, const PantinCharacter *character, int32_t outfit);
/// Changes one layer only. A new part takes the palette of a part that it matches, if it can, or else its first.
/// @param part PANTIN_NONE to wear nothing
PANTIN_API PantinResult pantin_actor_set_part(PantinActor *actor, const PantinCharacter *character, int32_t layer,
                                              int32_t part);
/// Puts on, or takes off, every part of an item: a cape's front and back.
PANTIN_API PantinResult pantin_actor_set_item(PantinActor *actor, const PantinCharacter *character, const char *item,
                                              bool worn);
PANTIN_API PantinResult pantin_actor_set_tint(PantinActor *actor, const PantinCharacter *character, int32_t layer,
                                              uint32_t tint);
/// Tints every layer that wears a part of an item.
/// @return PANTIN_REFUSED if the item is not worn
PANTIN_API PantinResult pantin_actor_tint_item(PantinActor *actor, const PantinCharacter *character, const char *item,
                                               uint32_t tint);
PANTIN_API int32_t pantin_actor_part(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
PANTIN_API uint32_t pantin_actor_tint(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
/// Changes the palette of the part that one layer wears.
/// @return PANTIN_REFUSED if the export left that palette out
PANTIN_API PantinResult pantin_actor_set_palette(PantinActor *actor, const PantinCharacter *character, int32_t layer,
                                                 int32_t palette);
/// Gives a layer's palette to the worn parts that share palettes with its part, or are of its item, if they have one
/// of that name.
PANTIN_API PantinResult pantin_actor_match_palettes(PantinActor *actor, const PantinCharacter *character,
                                                    int32_t layer);
/// PANTIN_NONE if the layer wears no part, or one without palettes.
PANTIN_API int32_t pantin_actor_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
/// Whether a worn part hides the layer. What it wears stays on, and is drawn again once that part comes off.
PANTIN_API bool pantin_actor_is_hidden(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
/// Picks an outfit, parts that fit one another, palettes that match, tints and a varySpeed within the artist's ranges.
/// One seed always gives the same NPC.
PANTIN_API PantinResult pantin_actor_randomise(PantinActor *actor, const PantinCharacter *character, uint32_t seed);

// The whole doll is scaled and rotated about the actor's position, then shifted on the screen by X and Y.

typedef enum PantinProperty {
    PANTIN_PROPERTY_ALPHA = 0,
    PANTIN_PROPERTY_SCALE = 1,
    PANTIN_PROPERTY_ROTATION = 2,
    PANTIN_PROPERTY_RED = 3,
    PANTIN_PROPERTY_GREEN = 4,
    PANTIN_PROPERTY_BLUE = 5,
    PANTIN_PROPERTY_X = 6,
    PANTIN_PROPERTY_Y = 7
} PantinProperty;

/// "alpha", "scale", "rotation", "red", "green", "blue", "x" or "y"; NULL past the last.
PANTIN_API const char *pantin_property_name(PantinProperty property);
PANTIN_API double pantin_actor_property(const PantinActor *actor, const PantinCharacter *character,
                                        PantinProperty property);
/// Stops any tween on the property. Values keep eight significant digits, and lie within 100,000,000 of 0.
PANTIN_API PantinResult pantin_actor_set_property(PantinActor *actor, const PantinCharacter *character,
                                                  PantinProperty property, double value);
/// Replaces any tween on the property, from the value that it had reached. PANTIN_EVENT_TWEEN_DONE tells of its end.
/// @param duration from 1 ms to PANTIN_MAX_DURATION
PANTIN_API PantinResult pantin_actor_tween(PantinActor *actor, const PantinCharacter *character,
                                           PantinProperty property, double to, PantinTicks duration, PantinCurve curve);
/// @return PANTIN_REFUSED if the property has no tween
PANTIN_API PantinResult pantin_actor_pause_tween(PantinActor *actor, const PantinCharacter *character,
                                                 PantinProperty property, bool paused);

// Drawing

/// Writes the actor's quads, back to front, in screen space: subtract your camera. There is at most one for each layer.
/// Any of the `capacity` quads may be written over.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_actor_draw(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads,
                                    size_t capacity);
/// The same for `count` actors of one character, each `stride` bytes after the last. Those of another are left out.
/// @param order NULL, or the indices of `count` actors to draw, back to front
PANTIN_API size_t pantin_actors_draw(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                                     const PantinCharacter *character, PantinQuad *quads, size_t capacity);

/// Writes, in rising order, the pages that the actor draws from in any pose, as it is dressed now. It looks at every
/// pose, so call it after dressing, not for each frame.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_actor_pages(const PantinActor *actor, const PantinCharacter *character, int32_t *pages,
                                     size_t capacity);

// Anchors and boxes in the world. A picture stands upright at the actor's y: its x runs along x, and its y down z.

/// @return false, with the actor's own position, if the pose has no such anchor
PANTIN_API bool pantin_actor_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name,
                                    double position[3]);

/// This struct never grows.
typedef struct PantinBox {
    double left, right;        ///< along x
    double y;                  ///< the actor's
    double bottom, top;        ///< along z
    const PantinBoxInfo *info; ///< its name, kind and damage
} PantinBox;

/// The boxes of the pose. For a rotated doll, each is the upright box round the turned one.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_actor_boxes(const PantinActor *actor, const PantinCharacter *character, PantinBox *boxes,
                                     size_t capacity);

#endif
