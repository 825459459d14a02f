// The problems of a project that show only once its art has been read.
#include <glib/gi18n.h>

#include "core/art/recolour.h"

typedef struct {
    GHashTable *artworks; ///< by source name; each leaves once it has a problem, so that it has only one
    GHashTable *lost;     ///< the links of frames that their file no longer has, to the name of their source
    GHashTable *areas;    ///< the PnRect of each source's only sheet, by name; empty if it is not known
    GPtrArray *problems;
} Check;

static void check_picture(Check *check, const PnPicture *picture, PnTarget target, const char *list, guint index)
{
    const PnArtwork *artwork = g_hash_table_lookup(check->artworks, picture->source);
    if (!artwork)
        return;
    const PnImage *sheet = pn_artwork_sheet(artwork, picture->sheet);
    PnRect area = pn_picture_area(picture);
    // A named sheet is one cel on its canvas, which it need not fill; a file's only sheet is the whole canvas.
    if (sheet && (picture->sheet || !area.width || !area.height || pn_rect_intersect(area, sheet->area).width))
        return;
    g_autofree char *place = g_strdup_printf("%s[%u]", list, index);
    g_autofree char *file = g_filename_display_name(artwork->path);
    if (sheet)
        pn_problems_add(check->problems, PN_WARNING, target, place,
                        _("%s is %d×%d pixels, so the cel at %d, %d lies outside it"), file, sheet->area.width,
                        sheet->area.height, area.x, area.y);
    else
        pn_problems_add(check->problems, PN_ERROR, target, place, _("%s has no picture “%s”"), file,
                        picture->sheet ? picture->sheet : "");
    g_hash_table_remove(check->artworks, picture->source);
}

/// Whether an action has pictures from art that has been read, and none of them shows a pixel.
static bool is_blank(const Check *check, const PnAction *action)
{
    bool pictured = false;
    PN_EACH(PnFrame, frame, action->frames) {
        PN_EACH(PnPose, pose, frame->poses) {
            PN_EACH(PnCel, cel, pose->cels) {
                const PnPicture *picture = &cel->picture;
                const PnArtwork *artwork = g_hash_table_lookup(check->artworks, picture->source);
                const PnImage *sheet = artwork ? pn_artwork_sheet(artwork, picture->sheet) : NULL;
                if (picture->source && (!sheet || pn_image_bounds(sheet, pn_picture_area(picture)).width))
                    return false;
                pictured |= sheet != NULL;
            }
        }
    }
    return pictured;
}

static void check_action(Check *check, const PnAction *action, guint index)
{
    PN_EACH(PnFrame, frame, action->frames) {
        PnTarget target = {.action = action->node.id, .frame = frame_index};
        const char *source = g_hash_table_lookup(check->lost, frame->link);
        if (source) {
            g_autofree char *place = g_strdup_printf("actions[%u].frames[%u]", index, frame_index);
            pn_problems_add(check->problems, PN_WARNING, target, place,
                            _("Frame %u of “%s” is no longer in “%s”; it was kept for the work done on it"),
                            frame_index, action->name, source);
        }
        PN_EACH(PnPose, pose, frame->poses) {
            target.facing = pose->facing;
            PN_EACH(PnCel, cel, pose->cels)
                check_picture(check, &cel->picture, target, "actions", index);
        }
    }
    if (is_blank(check, action)) {
        g_autofree char *place = g_strdup_printf("actions[%u]", index);
        pn_problems_add(check->problems, PN_WARNING, (PnTarget){.action = action->node.id}, place,
                        _("Every picture of “%s” is blank"), action->name);
    }
}

/// An LPC sheet's cells are fixed, so one that is redrawn larger cannot be cut anew.
static bool is_enlarged_lpc(const PnSource *source, const PnArtwork *artwork)
{
    enum { LPC_WIDTH = 13 * 64 };
    return g_strcmp0(source->kind, "lpc") == 0 && pn_artwork_sheet(artwork, NULL)->area.width >= 2 * LPC_WIDTH &&
           pn_artwork_share_cut(artwork) > 0.4;
}

static void check_source(Check *check, PnArtStore *store, const PnSource *source, guint index)
{
    g_autofree char *place = g_strdup_printf("sources[%u]", index);
    PnTarget target = {.source = source->node.id};
    g_autoptr(GError) error = NULL;
    PnRect area;
    PnArtwork *artwork = pn_art_store_peek(store, source, &area);
    g_hash_table_insert(check->areas, (void *)source->name, g_memdup2(&area, sizeof area));
    if (!artwork) {
        if (pn_art_store_failed(store, source, &error))
            pn_problems_add(check->problems, PN_ERROR, target, place, "%s", error->message);
        return;
    }
    if (pn_art_store_failed(store, source, &error))
        pn_problems_add(check->problems, PN_ERROR, target, place, "%s", error->message);
    else if (source->checksum && artwork->checksum && source->checksum != artwork->checksum)
        pn_problems_add(check->problems, PN_ERROR, target, place,
                        _("“%s” has changed, and would take the project past its limits"), source->name);
    else if (source->size_guessed)
        pn_problems_add(check->problems, PN_WARNING, target, place,
                        _("“%s” has changed size, and its frames and where they stand had to be guessed; check them"),
                        source->name);
    else if (is_enlarged_lpc(source, artwork))
        pn_problems_add(check->problems, PN_WARNING, target, place,
                        _("The figures of “%s” are larger than the 64-pixel cells of an LPC sheet"), source->name);
    g_hash_table_insert(check->artworks, (void *)source->name, artwork);
    PN_EACH(PnLinkedClip, clip, source->clips)
        PN_EACH(PnLinkedFrame, frame, clip->frames)
            if (frame->lost)
                g_hash_table_insert(check->lost, (void *)frame->link, (void *)source->name);
    PN_EACH(PnLinkedClip, clip, source->clips)
        if (clip->guessed && clip->action)
            pn_problems_add(
                check->problems, PN_WARNING, target, place,
                _("Frames of “%s” came or went beside repainted ones; check that your work is on the right frames"),
                clip->action);
    PN_EACH(PnLinkedLayer, layer, source->layers)
        if (layer->lost && layer->into.count)
            pn_problems_add(check->problems, PN_WARNING, target, place,
                            _("The layer “%s” is no longer in “%s”; it was kept for the work done on it"),
                            layer->into.at[0]->layer, source->name);
}

static void check_palettes(const Check *check, const PnPalettes *palettes, PnTarget target, const char *list,
                           guint index)
{
    PN_EACH(PnPalette, palette, *palettes) {
        PN_EACH(PnFileSwap, swap, palette->files) {
            const PnRect *from = g_hash_table_lookup(check->areas, swap->from),
                         *to = g_hash_table_lookup(check->areas, swap->to);
            if (!from || !to || !from->width || !to->width || (from->width == to->width && from->height == to->height))
                continue;
            g_autofree char *place = g_strdup_printf("%s[%u]", list, index);
            pn_problems_add(check->problems, PN_WARNING, target, place,
                            _("The palette “%s” draws “%s”, of %d×%d pixels, in place of “%s”, of %d×%d"),
                            palette->name, swap->to, to->width, to->height, swap->from, from->width, from->height);
        }
    }
}

void pn_art_store_check(PnArtStore *store, const PnDocument *document, GPtrArray *problems)
{
    g_autoptr(GHashTable) artworks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_artwork_unref);
    g_autoptr(GHashTable) lost = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) areas = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Check check = {artworks, lost, areas, problems};
    pn_art_store_load(store, document, NULL);
    PN_EACH(PnSource, source, document->sources)
        check_source(&check, store, source, source_index);
    PN_EACH(PnAction, action, document->actions)
        check_action(&check, action, action_index);
    PN_EACH(PnLayer, layer, document->layers) {
        PnTarget target = {.layer = layer->node.id};
        PN_EACH(PnPart, part, layer->parts) {
            PN_EACH(PnCel, still, part->stills)
                check_picture(&check, &still->picture, target, "layers", layer_index);
            check_palettes(&check, &part->palettes, target, "layers", layer_index);
        }
    }
    PN_EACH(PnSharedPalettes, shared, document->shared_palettes)
        check_palettes(&check, &shared->palettes, (PnTarget){0}, "sharedPalettes", shared_index);
}
