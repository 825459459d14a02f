#include "core/workspace/wardrobe/coverage.h"

#include <glib/gi18n.h>

#include "core/art/recolour.h"
#include "core/document/resolve.h"

typedef struct {
    PnCoverage *coverage;
    PnArtStore *art;
    PnResolver *resolver;
    guint *cel_of_row;
    bool *shows;        ///< by row, in the pose at hand
    GHashTable *unread; ///< the names of a library's pictures, whose cels are taken to show something
} Scan;

static bool has_pixels(const Scan *scan, const PnPicture *picture)
{
    if (!picture || g_hash_table_contains(scan->unread, picture->source))
        return picture != NULL;
    PnRect area = pn_picture_area(picture);
    g_autoptr(PnImage) pixels =
        pn_palette_pixels(scan->art, scan->coverage->document, NULL, picture->source, picture->sheet, area, NULL);
    return pixels && pn_image_bounds(pixels, area).width;
}

/// A layer wears one part at a time, so only those of other layers can stand in.
static bool item_shows(const Scan *scan, const PnCoverRow *own)
{
    const char *item = own->part->item;
    for (guint row = 0; item && row < scan->coverage->row_count; row++)
        if (scan->shows[row] && scan->coverage->rows[row].part->item == item &&
            scan->coverage->rows[row].layer != own->layer)
            return true;
    return false;
}

static void scan_column(const Scan *scan, guint column)
{
    PnCoverage *coverage = scan->coverage;
    const PnAction *action = coverage->document->actions.at[column / coverage->document->facing_count];
    int facing = (int)column % coverage->document->facing_count;
    for (guint frame = 0; frame < action->frames.count; frame++) {
        const PnResolvedPose *pose = pn_resolver_pose(scan->resolver, action, frame, facing);
        for (guint row = 0; row < coverage->row_count; row++)
            scan->shows[row] = has_pixels(scan, pose->cels[scan->cel_of_row[row]].picture);
        for (guint row = 0; row < coverage->row_count; row++) {
            PnCoverCell *cell = &coverage->cells[row * coverage->column_count + column];
            if (!scan->shows[row] && !item_shows(scan, &coverage->rows[row]) && cell->lacking++ == 0)
                cell->first_lacking = frame;
            if (cell->lacking > 0)
                cell->cover = cell->lacking == action->frames.count ? PN_COVER_MISSING : PN_COVER_PARTLY;
            else if (pose->cels[scan->cel_of_row[row]].art.facing != facing)
                cell->cover = PN_COVER_BORROWED;
        }
    }
}

/// A projectile or a puff of dust does not wear the figure's parts, nor the figure a part that only such effects show.
static void excuse_effects(PnCoverage *coverage)
{
    const PnDocument *document = coverage->document;
    g_autofree bool *is_effect = g_new0(bool, document->actions.count);
    PN_EACH(PnAction, action, document->actions)
        is_effect[action_index] = pn_action_is_effect(document, action);
    for (guint row = 0; row < coverage->row_count; row++) {
        PnCoverCell *cells = &coverage->cells[row * coverage->column_count];
        bool shows[2] = {false, false}; // on the figure, and in an effect
        for (guint column = 0; column < coverage->column_count; column++)
            shows[is_effect[column / document->facing_count]] |= cells[column].cover != PN_COVER_MISSING;
        for (guint column = 0; column < coverage->column_count; column++)
            if (cells[column].cover == PN_COVER_MISSING &&
                (is_effect[column / document->facing_count] || (shows[1] && !shows[0])))
                cells[column] = (PnCoverCell){PN_COVER_UNNEEDED};
    }
}

PnCoverage *pn_coverage_new(const PnDocument *document, PnArtStore *art)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    guint most = pn_resolver_first_part(resolver, document->layers.count);
    g_autofree guint *cel_of_row = g_new0(guint, most);
    g_autofree bool *shows = g_new0(bool, most);

    g_autoptr(GHashTable) unread = g_hash_table_new(NULL, NULL);
    pn_art_store_load(art, document, NULL);
    PN_EACH(PnSource, source, document->sources) {
        PnRect area;
        g_autoptr(PnArtwork) whole = pn_art_store_peek(art, source, &area);
        if (!whole && area.width > 0)
            g_hash_table_add(unread, (void *)source->name);
    }

    PnCoverage *coverage = g_new0(PnCoverage, 1);
    coverage->document = pn_node_ref(document);
    coverage->rows = g_new0(PnCoverRow, most);
    for (guint index = document->layers.count; index-- > 0;) {
        const PnLayer *layer = document->layers.at[index];
        for (guint part = 0; part < layer->parts.count && !layer->hidden; part++) {
            cel_of_row[coverage->row_count] = pn_resolver_first_part(resolver, index) + part;
            coverage->rows[coverage->row_count++] = (PnCoverRow){layer, layer->parts.at[part]};
        }
    }
    coverage->column_count = document->actions.count * document->facing_count;
    coverage->cells = g_new0(PnCoverCell, (gsize)coverage->row_count * coverage->column_count);
    for (guint column = 0; column < coverage->column_count; column++)
        scan_column(&(Scan){coverage, art, resolver, cel_of_row, shows, unread}, column);
    excuse_effects(coverage);
    for (guint cell = 0; cell < coverage->row_count * coverage->column_count; cell++)
        coverage->gap_count += coverage->cells[cell].lacking > 0;
    return coverage;
}

void pn_coverage_free(PnCoverage *coverage)
{
    pn_node_unref(coverage->document);
    g_free(coverage->rows);
    g_free(coverage->cells);
    g_free(coverage);
}

int pn_coverage_next_gap(const PnCoverage *coverage, int cell)
{
    int count = (int)(coverage->row_count * coverage->column_count);
    for (int ahead = 1; ahead <= count; ahead++)
        if (coverage->cells[(cell + ahead) % count].lacking > 0)
            return (cell + ahead) % count;
    return -1;
}

static const PnAction *action_of(const PnCoverage *coverage, guint cell)
{
    return coverage->document->actions.at[cell % coverage->column_count / coverage->document->facing_count];
}

void pn_coverage_visit(const PnCoverage *coverage, guint cell, PnWorkspace *workspace)
{
    const PnCoverRow *row = &coverage->rows[cell / coverage->column_count];
    PnId part = row->part->node.id;
    PnTarget target = {.action = action_of(coverage, cell)->node.id,
                       .layer = row->layer->node.id,
                       .frame = coverage->cells[cell].first_lacking,
                       .facing = (int)cell % coverage->document->facing_count};
    pn_workspace_select_target(workspace, target);
    pn_workspace_wear_part(workspace, target.layer, part);
}

char *pn_coverage_describe(const PnCoverage *coverage, guint cell)
{
    const PnCoverRow *row = &coverage->rows[cell / coverage->column_count];
    const PnCoverCell *state = &coverage->cells[cell];
    // Translators: a layer, one of its parts, an action and a facing's number
    g_autofree char *place = g_strdup_printf(_("%s: %s, in “%s”, facing %u"), row->layer->name, row->part->name,
                                             action_of(coverage, cell)->name, cell % coverage->document->facing_count);
    switch (state->cover) {
    case PN_COVER_DRAWN:
        return g_strdup_printf(_("%s is drawn."), place);
    case PN_COVER_BORROWED:
        return g_strdup_printf(_("%s is borrowed from another facing."), place);
    case PN_COVER_UNNEEDED:
        return g_strdup_printf(_("%s needs no art."), place);
    case PN_COVER_PARTLY:
        return g_strdup_printf(
            ngettext("%s lacks %u frame, which is frame %u.", "%s lacks %u frames, from frame %u.", state->lacking),
            place, state->lacking, state->first_lacking);
    default:
        return g_strdup_printf(_("%s has no art."), place);
    }
}
