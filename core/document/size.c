#include <glib/gi18n.h>

#include "core/document/document-file.h"

static bool within(guint64 count, guint limit, const char *format, GError **error)
{
    if (count > limit)
        pn_fail_limit(error, format, limit);
    return count <= limit;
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
    guint64 poses = frames * document->facing_count;
    return within(document->layers.count, PN_MAX_LAYERS, _("a character can have at most %u layers"), error) &&
           within(most_parts, PN_MAX_PARTS, _("a layer can have at most %u parts"), error) &&
           within(MAX(document->actions.count, document->activities.count), PN_MAX_ACTIONS,
                  _("a character can have at most %u actions, and as many activities"), error) &&
           within(most_frames, PN_MAX_FRAMES, _("an action can have at most %u frames"), error) &&
           within(poses, PN_MAX_POSES, _("frames × facings can come to at most %u"), error) &&
           within(poses * parts, PN_MAX_POSE_CELS, _("frames × facings × parts can come to at most %u"), error);
}
