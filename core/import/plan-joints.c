// One layered picture of a body's parts becomes a jointed figure.
#include <glib/gi18n.h>

#include "core/edit/facings.h"
#include "core/edit/scope.h"
#include "core/import/import-private.h"
#include "core/tracking/joint-guess.h"

bool pn_plan_joints(PnImporting *importing, PnArtStore *art, GError **error)
{
    PnDocument *draft = importing->draft;
    const PnArtwork *artwork = importing->files[0].artwork;
    if (importing->options->no_joints || draft->sources.count != 1 || draft->actions.count != 1 ||
        artwork->drawings->len != 1 || draft->layers.count != artwork->layers->len)
        return true;
    const char *names[PN_MAX_LAYERS], *groups[PN_MAX_LAYERS];
    PN_EACH(PnLayer, layer, draft->layers) {
        names[layer_index] = layer->name;
        groups[layer_index] = NULL;
        for (guint i = 0; i < artwork->layers->len; i++)
            if (g_array_index(artwork->layers, PnArtLayer, i).name == layer->name)
                groups[layer_index] = g_array_index(artwork->layers, PnArtLayer, i).groups;
    }
    if (!pn_names_are_body_parts(names, groups, draft->layers.count))
        return true;

    // As stills, the parts show in every frame and action that the artist goes on to add.
    PnSource *source = PN_EDIT(draft->sources, 0);
    source->still = true;
    pn_list_clear(&source->clips.any);
    PnFrame *frame = PN_EDIT(((PnAction *)PN_EDIT(draft->actions, 0))->frames, 0);
    PnSelection selection = {draft->actions.at[0]->node.id,
                             .facing = frame->poses.count ? frame->poses.at[0]->facing : 0};
    frame->link = NULL;
    for (guint i = 0; frame->poses.count && i < frame->poses.at[0]->cels.count; i++) {
        const PnCel *cel = frame->poses.at[0]->cels.at[i];
        PnLayer *layer = PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, cel->layer));
        pn_part_edit_still(PN_EDIT(layer->parts, 0), selection.facing)->picture = cel->picture;
    }
    pn_list_clear(&pn_frame_edit_pose(frame, selection.facing)->cels.any);
    pn_frame_tidy(frame, selection.facing);
    if (pn_joints_guess(draft, art, &selection, groups, error) < 0)
        return false;
    pn_notes_add(importing->result->notes, "%s",
                 _("The layers are the parts of a body, so they were jointed. Their parents and pivots are guesses."));
    return true;
}
