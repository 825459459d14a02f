// Things to wear that come as a picture for each facing, or as a strip for each action.
#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "core/import/import-private.h"

static const PnFrame *first_frame(const PnDocument *document)
{
    const PnAction *action = document->actions.count ? document->actions.at[0] : NULL;
    const PnFrame *frame = action && action->frames.count ? action->frames.at[0] : NULL;
    return frame && frame->poses.count && frame->poses.at[0]->cels.count ? frame : NULL;
}

static const PnPicture *first_picture(const PnPose *pose)
{
    static const PnPicture none;
    return pose->cels.count ? &pose->cels.at[0]->picture : &none;
}

/// The angle of each of so many rows: as the artist says, or as in the project's own sheet.
static double row_angle(const PnImporting *importing, guint row, guint count)
{
    static const double usual[] = {90, 180, 0, 270};
    const PnCut *given = importing->options->cut;
    g_auto(GStrv) names = g_strsplit(given && given->facings ? given->facings : "", ",", -1);
    if (row < g_strv_length(names))
        return pn_direction_angle(g_strstrip(names[row]));
    const PnFrame *frame = first_frame(importing->draft);
    PN_EACH(PnPose, pose, frame->poses) {
        guint above = 0, level = 0;
        PN_EACH(PnPose, other, frame->poses) {
            above += first_picture(other)->at[1] < first_picture(pose)->at[1];
            level += first_picture(other)->at[1] == first_picture(pose)->at[1];
        }
        if (frame->poses.count == count && above == row && level == 1)
            return pn_facing_angle(importing->draft, pose->facing);
    }
    pn_doubts_add(importing->result->doubts, PN_SETTING_ROWS, "%s",
                  count == 4 ? _("The rows were taken to face down, left, right and up.")
                             : _("The rows were taken to turn clockwise from down."));
    return count == 4 ? usual[row] : fmod(90 + row * 360.0 / count, 360);
}

void pn_plan_stills(PnImporting *importing)
{
    const PnImportOptions *options = importing->options;
    const PnFrame *frame = first_frame(importing->draft);
    if (!frame || options->join == PN_JOIN_ACTIONS || options->all_frames ||
        options->given & (PN_SETTING_BIT(PN_SETTING_CLIPS) | PN_SETTING_BIT(PN_SETTING_REGION)))
        return;
    const double *own = first_picture(frame->poses.at[0])->size;
    const double *cell = options->given & PN_SETTING_BIT(PN_SETTING_CELL) ? options->cut->cell : own;
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        PnRect area;
        const char *rest, *name = file->source->name;
        if (file->importer->read != pn_read_sheet || pn_name_role(name) || cell[1] < 1 ||
            (options->own_cuts && g_hash_table_contains(options->own_cuts, file->source->path)) ||
            !pn_picture_measure(file->source->path, &area, NULL) || area.width >= 2 * cell[0])
            continue;
        int rows = MAX(area.height / (int)cell[1], 1);
        bool is_column = rows >= 4 && area.height % (int)cell[1] == 0 &&
                         (rows == importing->draft->facing_count || rows == (int)frame->poses.count);
        if (!is_column && (rows > 1 || isnan(pn_name_facing(name, &rest)) || importing->draft->facing_count < 2 ||
                           (importing->count == 1 && pn_name_has_word(name, " front back "))))
            continue;
        file->thing = is_column ? name : rest;
        file->source->still = true;
        g_autoptr(PnCut) cut = pn_node_new(&pn_cut_schema);
        cut->key = options->cut ? options->cut->key : NAN;
        cut->cell[0] = area.width;
        cut->cell[1] = is_column ? cell[1] : area.height;
        pn_source_set_cut(file->source, cut);
    }
}

/// A label without the words of its motion; empty if it has no others.
static const char *without_motion(const char *label)
{
    g_auto(GStrv) words = pn_name_words(label), motion = pn_name_words(pn_name_motion(label));
    g_autoptr(GString) rest = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (!g_strv_contains((const char *const *)motion, *word))
            g_string_append_printf(rest, "%s%s", rest->len ? "_" : "", *word);
    return pn_name(rest->str);
}

static bool has_motion(const PnDocument *document, const char *label)
{
    PN_EACH(PnAction, action, document->actions)
        if (pn_name_role(action->name) && pn_name_role(action->name) == pn_name_role(label))
            return true;
    return false;
}

void pn_plan_things(PnImporting *importing)
{
    PnImportFile *first = importing->files, *end = first + importing->count;
    g_autofree char *folder = pn_importing_folder(importing);
    bool are_stills = true, are_strips = true, differ = false, are_worn = true;
    for (const PnImportFile *file = first; file < end; file++) {
        are_stills &= file->thing != NULL;
        are_strips &= file->importer->read == pn_read_sheet && !file->layer && pn_name_role(file->label);
        if (!are_strips)
            continue;
        differ |= pn_name_motion(file->label) != pn_name_motion(first->label);
        const char *thing = *without_motion(file->label) ? without_motion(file->label) : pn_file_stem(folder);
        are_worn &= pn_layer_depth(thing) > pn_layer_depth("head") && has_motion(importing->draft, file->label);
    }
    PnJoin given = importing->options->join;
    are_strips &= differ && (given ? given != PN_JOIN_ACTIONS : are_worn);
    if (!given && (are_stills || are_strips))
        importing->result->join = PN_JOIN_LAYERS;
    for (PnImportFile *file = first; are_strips && file < end; file++) {
        file->thing = *without_motion(file->label) ? without_motion(file->label) : pn_file_stem(folder);
        file->label = pn_name_motion(file->label);
    }
}

void pn_plan_still_facings(PnImporting *importing, const PnImportFile *file)
{
    if (!file->thing || !file->source->still)
        return;
    const PnLinkedPart *into = file->source->layers.at[0]->into.at[0];
    PnLayer *layer = PN_EDIT(importing->draft->layers, pn_list_find(&importing->draft->layers.any, into->layer));
    PnPart *part = PN_EDIT(layer->parts, pn_list_find(&layer->parts.any, into->part));
    for (guint i = 0; i < file->artwork->drawings->len; i++) {
        const char *rest;
        PnRect area = g_array_index(((const PnDrawing *)file->artwork->drawings->pdata[i])->cels, PnArtCel, 0).area;
        guint count = pn_artwork_sheet(file->artwork, NULL)->area.height / area.height;
        double angle = count > 1 ? row_angle(importing, area.y / area.height, count)
                                 : pn_name_facing(pn_file_stem(file->source->path), &rest);
        int facing = isnan(angle) ? -1 : pn_nearest_facing(importing->draft, angle);
        if (facing >= 0 && pn_angle_between(angle, pn_facing_angle(importing->draft, facing)) <= 45)
            pn_part_edit_still(part, facing)->picture = (PnPicture){file->source->name, .at = {area.x, area.y}};
    }
}
