#include "core/document/size.h"

#include <glib/gi18n.h>

#include "core/node/file.h"

static bool within(guint64 count, guint limit, const char *format, GError **error)
{
    if (count > limit)
        g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, format, limit);
    return count <= limit;
}

static bool poses_allowed(guint64 poses, guint64 parts, GError **error)
{
    return within(poses, PN_MAX_POSES, _("frames × facings can come to at most %u"), error) &&
           within(poses * parts, PN_MAX_POSE_SLOTS, _("frames × facings × parts can come to at most %u"), error);
}

bool pn_check_size(const PnDocument *document, GError **error)
{
    guint64 frames = 0, parts = 0;
    guint most_frames = 0, most_parts = 0;
    PN_EACH(PnAction, action, document->actions) {
        frames += action->frames.count;
        most_frames = MAX(most_frames, action->frames.count);
    }
    PN_EACH(PnLayer, layer, document->layers) {
        parts += MAX(layer->parts.count, 1);
        most_parts = MAX(most_parts, layer->parts.count);
    }
    return within(document->layers.count, PN_MAX_LAYERS, _("a character can have at most %u layers"), error) &&
           within(most_parts, PN_MAX_PARTS, _("a layer can have at most %u parts"), error) &&
           within(MAX(document->actions.count, document->activities.count), PN_MAX_ACTIONS,
                  _("a character can have at most %u actions, and as many activities"), error) &&
           within(most_frames, PN_MAX_FRAMES, _("an action can have at most %u frames"), error) &&
           poses_allowed(frames * document->facing_count, parts, error);
}

// Before parsing

/// The depths of the places in actions[0].art[0].grid[0].
enum { ROOT, IN_ROOT, ITEM, IN_ITEM, ART, IN_ART, POINT };

static bool has_key(const PnJsonReader *place, guint depth, const char *key)
{
    return place->depth >= depth && g_strcmp0(place->place[depth - 1].key, key) == 0;
}

/// Listed cels may be those of the grid over again, so only the larger number is sure.
static void count_art(PnTally *tally, const PnJsonReader *place, guint count)
{
    if (place->depth == POINT) {
        tally->starts += has_key(place, IN_ART, "grid");
        tally->shifts += has_key(place, IN_ART, "shifts");
    } else if (place->depth == IN_ART) {
        tally->has_shifts |= has_key(place, IN_ART, "shifts");
        tally->listed += has_key(place, IN_ART, "cels") ? count : 0;
    } else if (place->depth == ART) {
        if (tally->starts && !tally->has_shifts)
            tally->cels_a_frame += tally->starts;
        else
            tally->cels += MAX(tally->starts * tally->shifts, tally->listed);
        tally->starts = tally->shifts = tally->listed = 0;
        tally->has_shifts = false;
    }
}

static void count_action(PnTally *tally, const PnJsonReader *place, guint count)
{
    if (has_key(place, IN_ITEM, "art")) {
        count_art(tally, place, count);
    } else if (place->depth == IN_ITEM && has_key(place, IN_ITEM, "frames")) {
        tally->action_frames = count;
    } else if (place->depth == ITEM) {
        tally->frames += tally->action_frames;
        tally->cels += tally->action_frames * tally->cels_a_frame;
        tally->action_frames = tally->cels_a_frame = 0;
    }
}

guint64 pn_tally_poses(const PnTally *tally)
{
    return tally->frames * CLAMP(tally->facings, 1, PN_MAX_FACINGS);
}

bool pn_tally_count(PnJsonReader *place, guint count, void *data)
{
    PnTally *tally = data;
    if (!pn_json_check_count(place, count, (void *)&pn_document_schema))
        return false;
    if (has_key(place, IN_ROOT, "actions"))
        count_action(tally, place, count);
    else if (has_key(place, IN_ROOT, "maxFacing"))
        tally->facings = count;
    else if (place->depth == IN_ITEM && has_key(place, IN_ROOT, "layers") && has_key(place, IN_ITEM, "parts"))
        tally->parts += count;
    if (place->depth != ROOT)
        return true;
    if (within(tally->cels, PN_MAX_CELS, _("the project has more cels than the limit of %d"), place->error) &&
        poses_allowed(pn_tally_poses(tally), tally->parts, place->error))
        return true;
    g_prefix_error(place->error, "%s: ", place->file);
    return false;
}
