#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/character/character.h"

static void unpremultiply(PnImage *image)
{
    guint8 *end = image->pixels + 4 * (gsize)image->area.width * image->area.height;
    for (guint8 *pixel = image->pixels; pixel < end; pixel += 4)
        for (int i = 0; i < 3 && pixel[3] > 0; i++)
            pixel[i] = MIN((pixel[i] * 255 + pixel[3] / 2) / pixel[3], 255);
}

char *pn_exported_page_path(const PnCharacter *character, guint page)
{
    const PantinPageInfo *info = pantin_character_page(character->runtime, (int32_t)page);
    g_autofree char *name = g_path_get_basename(info ? info->file : "");
    return g_build_filename(character->folder, name, NULL);
}

PnImage *pn_exported_page(guint page, void *data, GError **error)
{
    const PnCharacter *character = data;
    g_autofree char *path = pn_exported_page_path(character, page);
    g_autoptr(PnArtwork) picture = pn_artwork_new(path, NULL);
    PnImage *image = pn_artwork_load(picture, path, error);
    if (image)
        pantin_page_recolour(pantin_character_page(character->runtime, (int32_t)page), image->pixels,
                             (gsize)image->area.width * image->area.height);
    if (image && pantin_character_info(character->runtime)->premultiplied)
        unpremultiply(image);
    return image;
}

static bool check_pages(const PnCharacter *character, const char *file, GError **error)
{
    guint count = pantin_character_info(character->runtime)->page_count;
    gint64 pixels = 0;
    for (guint page = 0; page < count; page++) {
        if (pantin_character_page(character->runtime, (int32_t)page)->colour_count > 0)
            continue;
        g_autofree char *path = pn_exported_page_path(character, page);
        PnRect area;
        if (!pn_picture_measure(path, &area, error))
            return false;
        pixels += (gint64)area.width * area.height;
        if (pixels > PN_MAX_ART_PIXELS) {
            g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                        _("%s: its pages hold more than the limit of %d million pixels"), file,
                        (int)(PN_MAX_ART_PIXELS / 1000000));
            return false;
        }
    }
    for (guint page = 0; page < count; page++) {
        if (pantin_character_page(character->runtime, (int32_t)page)->colour_count > 0)
            continue;
        g_autoptr(PnImage) image = pn_exported_page(page, (void *)character, error);
        if (!image)
            return false;
    }
    return true;
}

/// Only a world reads the brain.
static bool check_brain(const PnCharacter *character, const char *file, GError **error)
{
    PantinWorldDef def;
    pantin_world_defaults(&def, sizeof def);
    def.capacity = 1;
    def.actor_size = pantin_actor_size(character->runtime);
    PantinObjectDef object;
    pantin_object_defaults(&object, sizeof object);
    object.character = character->runtime;
    PantinWorld *world = pantin_world_new(&def);
    PantinError cause;
    bool fits = !world || pantin_world_add(world, &object, &cause);
    if (!fits)
        pn_fail(error, "%s: %s", file, cause.message);
    pantin_world_free(world);
    return fits;
}

bool pn_exported_check(const char *path, GError **error)
{
    g_autoptr(PnCharacter) character = pn_character_open(path, error);
    return character && check_brain(character, path, error) && check_pages(character, path, error);
}
