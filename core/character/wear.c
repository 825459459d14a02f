#include "core/character/wear.h"

#include <glib/gi18n.h>

#include "core/node/node.h"

void pn_actor_wear(PantinActor *actor, const PantinCharacter *character, int layer, int part)
{
    const PantinPartInfo *old = pantin_character_part(character, layer, pantin_actor_part(actor, character, layer));
    const PantinPartInfo *new = pantin_character_part(character, layer, part);
    // The new part goes on first, so that it can take over the old one's palette.
    pantin_actor_set_part(actor, character, layer, part);
    if (old && old->item && g_strcmp0(old->item, new ? new->item : NULL) != 0)
        pantin_actor_set_item(actor, character, old->item, false);
    if (new &&new->item)
        pantin_actor_set_item(actor, character, new->item, true);
}

typedef struct {
    int layer, part, palette;
} Choice;

/// Names may hold = and : themselves, so each place at which the text could be split is tried.
static bool parse(const PantinCharacter *character, const char *text, Choice *choice, GError **error)
{
    *choice = (Choice){PANTIN_NONE, PANTIN_NONE, PANTIN_NONE};
    const char *rest = text;
    while (choice->layer == PANTIN_NONE && (rest = strchr(rest, '='))) {
        g_autofree char *name = g_strndup(text, rest++ - text);
        choice->layer = pantin_find_layer(character, name);
    }
    if (!rest)
        return pn_fail(error, _("there is no layer called “%.*s”"), (int)strcspn(text, "="), text);
    choice->part = pantin_find_part(character, choice->layer, rest);
    if (choice->part != PANTIN_NONE || !*rest)
        return true;
    const char *palette = rest;
    while (choice->part == PANTIN_NONE && (palette = strchr(palette, ':'))) {
        g_autofree char *name = g_strndup(rest, palette++ - rest);
        choice->part = pantin_find_part(character, choice->layer, name);
    }
    if (!palette)
        return pn_fail(error, _("layer “%s” has no part called “%.*s”"),
                       pantin_character_layer(character, choice->layer)->name, (int)strcspn(rest, ":"), rest);
    const char *part = pantin_character_part(character, choice->layer, choice->part)->name;
    choice->palette = pantin_find_palette(character, choice->layer, choice->part, palette);
    if (choice->palette == PANTIN_NONE)
        return pn_fail(error, _("part “%s” has no palette called “%s”"), part, palette);
    return pantin_character_palette(character, choice->layer, choice->part, choice->palette)->pictures != PANTIN_NONE ||
           pn_fail(error, _("the palette “%s” of “%s” was left out of this export; --palettes all keeps every one"),
                   palette, part);
}

bool pn_actor_wear_named(PantinActor *actor, const PantinCharacter *character, const char *const *choices,
                         GError **error)
{
    guint count = choices ? g_strv_length((char **)choices) : 0;
    g_autofree Choice *parsed = g_new(Choice, count);
    for (guint i = 0; i < count; i++) {
        if (!parse(character, choices[i], &parsed[i], error))
            return false;
        pn_actor_wear(actor, character, parsed[i].layer, parsed[i].part);
        if (pantin_actor_set_palette(actor, character, parsed[i].layer, parsed[i].palette) == PANTIN_OK)
            pantin_actor_match_palettes(actor, character, parsed[i].layer);
    }
    for (guint i = 0; i < count; i++)
        if (pantin_actor_part(actor, character, parsed[i].layer) == parsed[i].part)
            pantin_actor_set_palette(actor, character, parsed[i].layer, parsed[i].palette);
    return true;
}
