// The facings of a new character, and where it stands in its pictures.
#include <glib/gi18n.h>

#include "core/art/formats/lpc.h"
#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"

/// Angles are kept as bits, one for each of the most facings that a character can have.
static int angle_bit(double angle)
{
    return (int)lround(angle * PN_MAX_FACINGS / 360) % PN_MAX_FACINGS;
}

static guint64 drawn_angles(const PnImporting *importing)
{
    guint64 angles = 0;
    for (guint i = 0; i < importing->count; i++)
        PN_EACH(PnLinkedClip, clip, importing->files[i].source->clips)
            if (clip->action)
                angles |= G_GUINT64_CONSTANT(1) << angle_bit(clip->angle);
    return angles;
}

static guint64 facing_angles(int count, double first)
{
    guint64 angles = 0;
    for (int facing = 0; facing < count; facing++)
        angles |= G_GUINT64_CONSTANT(1) << angle_bit(first + facing * 360.0 / count);
    return angles;
}

static void note_missing_facings(PnImporting *importing)
{
    int count = 0;
    for (guint64 angles = drawn_angles(importing); angles; angles &= angles - 1)
        count++;
    if (count > importing->draft->facing_count)
        pn_notes_add(importing->result->notes,
                     ngettext("The project has %d facing, so the art's other facings were left out.",
                              "The project has %d facings, so the art's other facings were left out.",
                              importing->draft->facing_count),
                     importing->draft->facing_count);
}

void pn_plan_facings(PnImporting *importing)
{
    PnDocument *draft = importing->draft;
    if (!importing->is_new) {
        note_missing_facings(importing);
        return;
    }
    guint64 drawn = drawn_angles(importing);
    bool diagonal = drawn && !(drawn & ~facing_angles(4, 45));
    draft->first_facing = diagonal ? 45 : 0;
    draft->facing_count = diagonal ? 4 : 2;
    while (drawn & ~facing_angles(draft->facing_count, draft->first_facing))
        draft->facing_count *= 2;
    draft->mirrored = 0;
    for (int facing = 0; facing < draft->facing_count; facing++) {
        double angle = pn_facing_angle(draft, facing);
        if (!(drawn >> angle_bit(angle) & 1) && drawn >> angle_bit(540 - angle) & 1)
            draft->mirrored |= G_GUINT64_CONSTANT(1) << facing;
    }
    int perspective = importing->options->perspective;
    if (perspective < 0 && draft->facing_count > 2)
        perspective = importing->files[0].artwork->perspective;
    if (perspective < 0)
        perspective = diagonal ? PN_ISOMETRIC : draft->facing_count > 2 ? PN_TOP_DOWN : PN_SIDE_VIEW;
    draft->perspective = perspective;
}

/// The first drawing of a file's idle, or else of its first clip. A file that is one action may be the idle itself.
static const PnDrawing *standing_drawing(const PnImportFile *file, bool *is_idle)
{
    guint chosen = 0;
    *is_idle = false;
    PN_EACH(PnLinkedClip, clip, file->source->clips) {
        if (!*is_idle && clip->action && pn_name_role(clip->action) == PN_ROLE_IDLE) {
            chosen = clip_index;
            *is_idle = true;
        }
    }
    return g_array_index(((const PnClip *)file->artwork->clips->pdata[chosen])->frames, PnClipFrame, 0).drawing;
}

/// Flare's pictures are trimmed, so any likeness in size is chance.
static bool is_trimmed(const PnDocument *document, const PnPicture *picture)
{
    const PnSource *source = pn_document_source(document, picture->source);
    return source && g_strcmp0(source->kind, "flare") == 0;
}

/// Art that is added to a project stands where the project's art of the same size does.
static const PnPicture *picture_like(const PnDocument *document, const PnDrawing *drawing)
{
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnCel, cel, pose->cels)
                    if (cel->picture.source && cel->picture.size[0] == drawing->size[0] &&
                        cel->picture.size[1] == drawing->size[1] && !is_trimmed(document, &cel->picture))
                        return &cel->picture;
    return NULL;
}

static PnRect figure_in(const PnImporting *importing, const PnImportFile *file, const PnDrawing *drawing)
{
    guint first = pn_import_file_has_backdrop(importing, file);
    PnRect figure = {0};
    for (guint i = 0; i < drawing->cels->len; i++) {
        const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
        if (cel->hash && cel->layer >= first && !g_array_index(file->artwork->layers, PnArtLayer, cel->layer).hidden)
            figure = pn_rect_union(figure, cel->shown);
    }
    return figure;
}

int pn_plan_origin(PnImporting *importing)
{
    const PnDrawing *standing = NULL;
    PnRect figure = {0};
    bool found_idle = false;
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        bool is_idle;
        const PnDrawing *drawing = standing_drawing(file, &is_idle);
        if (!standing || (is_idle && !found_idle)) {
            standing = drawing;
            figure = (PnRect){0};
        } else if ((importing->result->join == PN_JOIN_ACTIONS && !(file->layer && is_idle)) ||
                   (found_idle && !is_idle)) {
            continue;
        }
        found_idle |= is_idle;
        figure = pn_rect_union(figure, figure_in(importing, file, drawing));
    }
    g_assert(standing);

    PnImport *result = importing->result;
    const PnPicture *like = picture_like(importing->draft, standing);
    int soles = importing->files[0].importer->read == pn_read_lpc ? -PN_LPC_SOLES : figure.y + figure.height;
    const PnCut *cut = importing->options->cut;
    result->origin_is_fixed = standing->pinned;
    for (int axis = 0; axis < 2; axis++) {
        result->cell[axis] = standing->size[axis];
        result->origin[axis] = standing->pinned                   ? standing->origin[axis]
                               : importing->options->has_origin   ? importing->options->origin[axis]
                               : cut && !isnan(cut->origin[axis]) ? (int)lround(cut->origin[axis])
                               : like                             ? (int)lround(like->origin[axis])
                                                                  : standing->origin[axis] + (axis ? soles : 0);
    }
    for (guint i = 0; i < importing->count; i++) {
        importing->files[i].source->feet[0] = result->origin[0] - standing->origin[0];
        importing->files[i].source->feet[1] = standing->origin[1] - result->origin[1];
    }
    return figure.height;
}
