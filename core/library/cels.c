// The cels of a library's sheets. An LPC sheet tells its own; any other has those of a sheet of its size and motion
// that the project shows already.
#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/formats/lpc.h"
#include "core/art/names.h"
#include "core/edit/facings.h"
#include "core/library/library-private.h"

typedef struct {
    guint action, frame;
    int facing;
    PnPicture picture;
} Cell;

struct PnLayouts {
    bool is_lpc;
    GHashTable *cells; ///< by layout_name, a GArray of Cell in the order of their actions
    PnColour key;
    double origin[2]; ///< from the middle of the bottom of an LPC body's cell
};

static const char *layout_name(const char *motion, PnRect area)
{
    g_autofree char *name = g_strdup_printf("%d %d %s", area.width, area.height, motion ? motion : "");
    return pn_name(name);
}

/// The cells that each source fills, by its name.
static GHashTable *list_cells(const PnDocument *model)
{
    GHashTable *cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    PN_EACH(PnAction, action, model->actions) {
        PN_EACH(PnFrame, frame, action->frames) {
            PN_EACH(PnPose, pose, frame->poses) {
                PN_EACH(PnCel, cel, pose->cels) {
                    if (!cel->picture.source || cel->picture.sheet)
                        continue;
                    if (!g_hash_table_contains(cells, cel->picture.source))
                        g_hash_table_insert(cells, (void *)cel->picture.source,
                                            g_array_new(false, false, sizeof(Cell)));
                    Cell cell = {action_index, frame_index, pose->facing, cel->picture};
                    g_array_append_val(g_hash_table_lookup(cells, cel->picture.source), cell);
                }
            }
        }
    }
    return cells;
}

PnLayouts *pn_layouts_new(const PnLibrary *library, const PnDocument *model)
{
    PnLayouts *layouts = g_new(PnLayouts, 1);
    *layouts = (PnLayouts){library->kind == PN_LIBRARY_LPC,
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                           NAN,
                           {0, -PN_LPC_SOLES}};
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL), by_source = list_cells(model);
    bool has_motions = false;
    for (guint i = 0; i < library->files->len; i++) {
        PnLibraryFile *file = library->files->pdata[i];
        g_hash_table_insert(files, (void *)file->path, file);
        has_motions |= file->motion != NULL;
    }
    PN_EACH(PnSource, source, model->sources) {
        GArray *cells = g_hash_table_lookup(by_source, source->name);
        if (cells && layouts->is_lpc && g_strcmp0(source->kind, "lpc") == 0) {
            layouts->origin[0] = source->feet[0];
            layouts->origin[1] = -source->feet[1];
            break;
        }
        const PnLibraryFile *file = g_hash_table_lookup(files, source->path);
        PnRect area = file ? file->area : (PnRect){0};
        if (!cells || layouts->is_lpc || (!file && !pn_picture_measure(source->path, &area, NULL)))
            continue;
        const char *name = layout_name(file          ? file->motion
                                       : has_motions ? pn_name_motion(pn_file_stem(source->path))
                                                     : NULL,
                                       area);
        const GArray *other = g_hash_table_lookup(layouts->cells, name);
        if (!other || other->len < cells->len)
            g_hash_table_insert(layouts->cells, (void *)name, g_array_ref(cells));
        layouts->key = source->cut && isnan(layouts->key) ? source->cut->key : layouts->key;
    }
    return layouts;
}

void pn_layouts_free(PnLayouts *layouts)
{
    g_hash_table_unref(layouts->cells);
    g_free(layouts);
}

PnSource *pn_layouts_source(const PnLayouts *layouts, const PnLibraryFile *file, bool is_recolour)
{
    PnSource *source = pn_node_new(&pn_source_schema);
    source->name = pn_clean_name(file->name, "sheet");
    source->path = file->path;
    if (layouts->is_lpc && !is_recolour) {
        source->kind = pn_name("lpc");
        source->reading = PN_LATEST_READING;
        source->feet[0] = layouts->origin[0];
        source->feet[1] = -layouts->origin[1];
    }
    if (!isnan(layouts->key)) {
        g_autoptr(PnCut) cut = pn_node_new(&pn_cut_schema);
        cut->key = layouts->key;
        pn_source_set_cut(source, cut);
    }
    return source;
}

static GArray *list_lpc_cells(const PnLayouts *layouts, const PnDocument *draft, const PnArtwork *artwork)
{
    GArray *cells = g_array_new(false, false, sizeof(Cell));
    for (guint i = 0; i < artwork->clips->len; i++) {
        const PnClip *clip = artwork->clips->pdata[i];
        int action = pn_list_find(&draft->actions.any, clip->name);
        for (guint j = 0; action >= 0 && j < MIN(clip->frames->len, draft->actions.at[action]->frames.count); j++) {
            const PnDrawing *drawing = g_array_index(clip->frames, PnClipFrame, j).drawing;
            PnRect area = g_array_index(drawing->cels, PnArtCel, 0).area;
            PnPicture picture = {
                .at = {area.x, area.y},
                .size = {area.width, area.height},
                .origin = {drawing->origin[0] + layouts->origin[0], drawing->origin[1] + layouts->origin[1]}};
            g_array_append_val(cells, ((Cell){action, j, pn_nearest_facing(draft, clip->angle), picture}));
        }
    }
    return cells;
}

/// For each action, the facings in which a sheet draws something, as bits.
static guint64 *find_drawn(const GArray *cells, const PnImage *sheet, guint action_count)
{
    guint64 *drawn = g_new0(guint64, action_count);
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = &g_array_index(cells, Cell, i);
        const PnPicture *picture = &cell->picture;
        PnRect area = {(int)picture->at[0], (int)picture->at[1], (int)picture->size[0], (int)picture->size[1]};
        if (!(drawn[cell->action] & pn_facing_bit(cell->facing)) && pn_image_bounds(sheet, area).width)
            drawn[cell->action] |= pn_facing_bit(cell->facing);
    }
    return drawn;
}

bool pn_layouts_add_cels(const PnLayouts *layouts, PnDocument *draft, const PnLibraryFile *file, const PnSource *source,
                         const char *layer, const char *part, GError **error)
{
    g_autoptr(GHashTable) states = NULL;
    g_autoptr(PnArtwork) artwork = pn_artwork_read(source, NULL, &states, error);
    if (!artwork)
        return false;
    GArray *like = g_hash_table_lookup(layouts->cells, layout_name(file->motion, file->area));
    g_autoptr(GArray) cells = layouts->is_lpc ? list_lpc_cells(layouts, draft, artwork)
                              : like          ? g_array_ref(like)
                                              : NULL;
    if (!cells || !cells->len)
        return pn_artwork_fail(artwork, error, _("the body has no sheet of this size and animation"));
    g_autofree guint64 *drawn = find_drawn(cells, pn_artwork_sheet(artwork, NULL), draft->actions.count);
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = &g_array_index(cells, Cell, i);
        if (!(drawn[cell->action] & pn_facing_bit(cell->facing)))
            continue;
        PnAction *action = PN_EDIT(draft->actions, cell->action);
        PnCel *cel =
            pn_pose_edit_cel(pn_frame_edit_pose(PN_EDIT(action->frames, cell->frame), cell->facing), layer, part);
        if (!cel->picture.source) {
            cel->picture = cell->picture;
            cel->picture.source = source->name;
        }
    }
    return true;
}
