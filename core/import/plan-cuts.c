// The cut of each sheet: what the artist has given, and a guess for the rest. Sheets that are imported together are of
// one character, so what is plain in one of them helps with the others.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/guess/clutter.h"
#include "core/art/guess/grid.h"
#include "core/art/guess/layout.h"
#include "core/art/names.h"
#include "core/image/islands.h"
#include "core/import/import-private.h"

/// Shares of the figures that a grid does not hold one to a cell: with the first it is doubtful, with the second wrong.
static const double SOME_MISFIT = 0.15, MOSTLY_MISFIT = 0.35;

typedef struct {
    PnImporting *importing;
    PnSource *source;
    PnCut *cut;
    PnImage *image;  ///< the region alone, without its backdrop and lettering
    GArray *pieces;  ///< of PnIsland; NULL if there are too many
    GArray *letters; ///< likewise; NULL if there are none
    bool has_named_cell;
    PnGrid grid;
    PnSheetLayout layout;
} Sheet;

static void clear_sheet(void *data)
{
    Sheet *sheet = data;
    pn_node_unref(sheet->cut);
    pn_image_unref(sheet->image);
    g_clear_pointer(&sheet->pieces, g_array_unref);
    g_clear_pointer(&sheet->letters, g_array_unref);
}

static bool is_given(const Sheet *sheet, PnSetting setting)
{
    return sheet->importing->options->given & PN_SETTING_BIT(setting);
}

static void doubt_file(PnImporting *importing, const PnSource *source, PnSetting setting, const char *text)
{
    g_autofree char *name = g_filename_display_basename(source->path);
    pn_doubts_add(importing->result->doubts, setting, "%s: %s", name, text);
}

static void doubt(const Sheet *sheet, PnSetting setting, const char *text)
{
    doubt_file(sheet->importing, sheet->source, setting, text);
}

/// Puts a copy of a part of the sheet's image in its place, which can be painted on.
static bool copy_image(Sheet *sheet, PnRect area, GError **error)
{
    g_autoptr(PnImage) shared = sheet->image;
    sheet->image = pn_image_crop(shared, area, error);
    return sheet->image != NULL;
}

PnColour pn_plan_key(PnImporting *importing, const PnSource *source, const PnImage *image)
{
    if (!pn_image_is_opaque(image))
        return NAN;
    PnColour key = pn_guess_key(image);
    if (isnan(key)) {
        doubt_file(importing, source, PN_SETTING_KEY, _("It has no clear pixels, and no flat backdrop was found."));
        return NAN;
    }
    // A key is chosen to be unlike the art, but white, grey or black may well be in the figures too.
    const guint8 *colour = image->pixels;
    g_autofree char *text = g_strdup_printf(_("The colour #%06x was taken to mean clear."), (guint)key);
    if (MAX(MAX(colour[0], colour[1]), colour[2]) - MIN(MIN(colour[0], colour[1]), colour[2]) < 32)
        doubt_file(importing, source, PN_SETTING_KEY, text);
    else
        pn_notes_add(importing->result->notes, "%s", text);
    return key;
}

static bool erase_lettering(Sheet *sheet, GError **error)
{
    // Islands are numbered with their lettering, as the reader will find them.
    sheet->pieces = sheet->cut->islands ? NULL : pn_image_pieces(sheet->image, sheet->image->area);
    g_autoptr(GArray) letters = sheet->pieces ? pn_take_lettering(sheet->image, sheet->pieces) : NULL;
    if (!letters || !letters->len)
        return true;
    sheet->letters = g_array_ref(letters);
    if (!copy_image(sheet, sheet->image->area, error))
        return false;
    for (guint i = 0; i < letters->len; i++) {
        PnRect area = g_array_index(letters, PnIsland, i).area;
        for (int y = area.y; y < area.y + area.height; y++)
            memset(pn_image_pixel(sheet->image, area.x, y), 0, 4 * (gsize)area.width);
    }
    return true;
}

/// Leaves `image` NULL if the region holds nothing, which the reader reports.
static bool load_figures(Sheet *sheet, PnArtStore *art, GCancellable *cancellable, GError **error)
{
    g_autoptr(PnSource) plain = pn_node_new(&pn_source_schema);
    plain->path = sheet->source->path;
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, plain, cancellable, error);
    if (!artwork)
        return false;
    PnRect region = pn_cut_region(sheet->cut, pn_artwork_sheet(artwork, NULL)->area);
    if (!region.width)
        return true;
    sheet->image = pn_image_ref(pn_artwork_sheet(artwork, NULL));
    if (sheet->cut->region[2] && !copy_image(sheet, region, error))
        return false;
    if (!is_given(sheet, PN_SETTING_KEY))
        sheet->cut->key = pn_plan_key(sheet->importing, sheet->source, sheet->image);
    if (!isnan(sheet->cut->key)) {
        if (!copy_image(sheet, region, error))
            return false;
        pn_image_clear_colour(sheet->image, (guint32)sheet->cut->key);
    }
    return erase_lettering(sheet, error);
}

// Cells

static PnGrid guess_grid(const Sheet *sheet, const int cell[2])
{
    const PnCut *cut = sheet->cut;
    return pn_guess_grid(sheet->image, (PnGridHint){is_given(sheet, PN_SETTING_SPACING),
                                                    cut->margin,
                                                    {(int)cut->spacing[0], (int)cut->spacing[1]},
                                                    {cell[0], cell[1]}});
}

static bool has_cell(const PnGrid *grid, const int cell[2])
{
    return grid->axes[0].cell == cell[0] && grid->axes[1].cell == cell[1];
}

static void guess_own_grid(Sheet *sheet)
{
    int cell[2];
    pn_cell_from_name(pn_file_stem(sheet->source->path), sheet->image->area, cell);
    sheet->grid = guess_grid(sheet, cell);
    sheet->has_named_cell = has_cell(&sheet->grid, cell);
}

/// The size of cell that the sheets together speak for most; 0 if they show none.
static void find_shared_cell(const Sheet *sheets, guint count, int cell[2])
{
    double most = 0;
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        int own[2] = {sheet->grid.axes[0].cell, sheet->grid.axes[1].cell};
        double votes = 0;
        for (const Sheet *other = sheets; other < sheets + count; other++)
            if (has_cell(&other->grid, own))
                votes += other->has_named_cell + other->grid.axes[0].score + other->grid.axes[1].score;
        if (votes > most)
            memcpy(cell, own, sizeof own);
        most = MAX(most, votes);
    }
}

static void take_grid(Sheet *sheet)
{
    PnCut *cut = sheet->cut;
    const PnGridAxis *axes = sheet->grid.axes;
    PnRect area = sheet->image->area;
    int corner[2] = {area.x, area.y}, length[2] = {area.width, area.height};
    for (int i = 0; i < 2; i++) {
        cut->cell[i] = axes[i].cell;
        cut->spacing[i] = axes[i].spacing;
    }
    // A grid with a margin, unlike a region, grows with its picture.
    cut->margin = axes[0].start;
    g_autoptr(GArray) cells = axes[0].start == axes[1].start ? pn_sheet_cells(sheet->image, cut, NULL) : NULL;
    bool fills = cells && (int)cells->len == axes[0].count * axes[1].count;
    cut->margin = fills ? cut->margin : 0;
    for (int i = 0; i < 2 && !fills; i++) {
        cut->region[i] = corner[i] + axes[i].start;
        cut->region[2 + i] =
            MIN(axes[i].count * (axes[i].cell + axes[i].spacing) - axes[i].spacing, length[i] - axes[i].start);
    }
}

static void settle_grid(Sheet *sheet, const int shared[2], bool is_alone)
{
    if (!sheet->has_named_cell && !has_cell(&sheet->grid, shared))
        sheet->grid = guess_grid(sheet, shared);
    const PnGridAxis *axes = sheet->grid.axes;
    bool is_borne_out = sheet->has_named_cell || (!is_alone && has_cell(&sheet->grid, shared));
    double misfit =
        sheet->pieces && !is_borne_out ? pn_grid_misfit(&sheet->grid, sheet->image->area, sheet->pieces) : 0;
    if (misfit > MOSTLY_MISFIT && MAX(axes[0].score, axes[1].score) < 0.5 && !sheet->letters &&
        sheet->importing->is_new) {
        sheet->cut->islands = true;
        doubt(sheet, PN_SETTING_CELL, _("No grid was found, so each separate drawing was taken for a frame."));
        return;
    }
    take_grid(sheet);
    bool is_lone_picture = is_alone && axes[0].count * axes[1].count == 1;
    g_autofree char *text = g_strdup_printf(_("Its cells were taken to be %d×%d pixels."), axes[0].cell, axes[1].cell);
    if (!is_borne_out && (misfit > SOME_MISFIT || axes[0].unsure || axes[1].unsure || is_lone_picture))
        doubt(sheet, PN_SETTING_CELL, text);
}

/// A size that was given may not fill the picture. If the drawings do repeat at about that size, the rest is gaps.
static void find_gaps(Sheet *sheet)
{
    g_autoptr(GArray) cells = pn_sheet_cells(sheet->image, sheet->cut, NULL);
    if (cells || sheet->cut->islands || is_given(sheet, PN_SETTING_SPACING))
        return;
    int cell[2] = {(int)sheet->cut->cell[0], (int)sheet->cut->cell[1]};
    int length[2] = {sheet->image->area.width, sheet->image->area.height};
    sheet->grid = guess_grid(sheet, cell);
    for (int i = 0; i < 2; i++) {
        PnGridAxis *axis = &sheet->grid.axes[i];
        int pitch = axis->cell + axis->spacing, spacing = pitch - cell[i];
        if (spacing < 0 || 2 * spacing > cell[i] ||
            (spacing && axis->count > 1 && !axis->start && length[i] % pitch == 0))
            return;
        *axis = (PnGridAxis){axis->start + (axis->cell - cell[i]) / 2, cell[i], spacing, axis->count};
        axis->start = MAX(axis->start, 0);
    }
    take_grid(sheet);
}

// Clips

static bool has_same_lines(const Sheet *sheet, const Sheet *model)
{
    return model->cut->clip_per == PN_CLIP_PER_COLUMN ? sheet->layout.columns == model->layout.columns
                                                      : sheet->layout.rows == model->layout.rows;
}

/// Sheets with as many rows have the facings that they show best together: a hat alone shows none.
static void share_facings(Sheet *sheets, guint count)
{
    const Sheet *model = NULL;
    double most = 0;
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        double strength = 0;
        for (const Sheet *other = sheets; sheet->cut->facings && other < sheets + count; other++)
            if (other->cut->facings == sheet->cut->facings)
                strength += (other == sheet ? 1.01 : 1) * (other->layout.strength + !other->layout.doubt.text);
        model = strength > most ? sheet : model;
        most = MAX(most, strength);
    }
    for (Sheet *sheet = sheets; model && sheet < sheets + count; sheet++) {
        if (sheet == model || !has_same_lines(sheet, model))
            continue;
        sheet->cut->clip_per = model->cut->clip_per;
        sheet->cut->facings = model->cut->facings;
        if (model->layout.doubt.setting == PN_SETTING_REGION && model->layout.doubt.text)
            memcpy(sheet->cut->region, model->cut->region, sizeof model->cut->region);
        pn_list_clear(&sheet->cut->clips.any);
        sheet->layout.doubt.text = NULL;
    }
}

/// Sheets that are each named for a motion, and all have the same rows, hold facings even if the pixels do not show it.
static void assume_facings(Sheet *sheets, guint count)
{
    static const char *const customs[] = {[3] = "down,right,up",
                                          [4] = "down,left,right,up",
                                          [5] = "down,se,right,ne,up",
                                          [8] = "down,sw,left,nw,up,ne,right,se"};
    guint rows = sheets->layout.rows;
    bool are_alike = count > 1 && rows < G_N_ELEMENTS(customs) && customs[rows];
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++)
        are_alike &= sheet->layout.rows == (int)rows && sheet->layout.may_turn && !sheet->cut->clips.count &&
                     pn_name_role(sheet->source->name);
    if (!are_alike || pn_name_motion(sheets->source->name) == pn_name_motion(sheets[count - 1].source->name))
        return;
    g_autofree char *text = g_strdup_printf(_("Its facings were taken to be %s."), customs[rows]);
    for (Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        sheet->cut->clip_per = PN_CLIP_PER_ROW;
        sheet->cut->facings = pn_name(customs[rows]);
        sheet->layout.doubt = (PnDoubt){PN_SETTING_ROWS, sheet == sheets ? pn_name(text) : NULL};
    }
}

/// Where one sheet plainly runs on over its rows, so do the others that are in doubt.
static void share_wrapping(Sheet *sheets, guint count)
{
    bool is_wrapped = false;
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++)
        is_wrapped |= sheet->layout.is_wrapped;
    for (Sheet *sheet = sheets; is_wrapped && sheet < sheets + count; sheet++) {
        if (!sheet->layout.is_packed || !sheet->layout.doubt.text || sheet->letters ||
            !pn_name_role(pn_name_plain(sheet->source->name)))
            continue;
        sheet->cut->clip_per = PN_CLIP_PER_SHEET;
        sheet->cut->facings = NULL;
        pn_list_clear(&sheet->cut->clips.any);
        sheet->layout = (PnSheetLayout){0};
    }
}

static void guess_cuts(Sheet *sheets, guint count)
{
    const PnImportOptions *options = sheets->importing->options;
    int shared[2] = {0};
    for (guint i = 0; i < count && !is_given(sheets, PN_SETTING_CELL); i++)
        guess_own_grid(&sheets[i]);
    find_shared_cell(sheets, count, shared);
    for (guint i = 0; i < count; i++) {
        if (is_given(sheets, PN_SETTING_CELL))
            find_gaps(&sheets[i]);
        else
            settle_grid(&sheets[i], shared, count == 1 && sheets->importing->is_new);
    }
    if (is_given(sheets, PN_SETTING_ROWS) || is_given(sheets, PN_SETTING_CLIPS) || options->all_frames)
        return;
    for (Sheet *sheet = sheets; sheet < sheets + count; sheet++)
        sheet->layout = pn_guess_layout(sheet->image, sheet->cut, sheet->source->path, count == 1, sheet->letters);
    share_wrapping(sheets, count);
    share_facings(sheets, count);
    assume_facings(sheets, count);
    for (const Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        if (sheet->letters)
            doubt(sheet, PN_SETTING_CLIPS, _("Cells that seem to hold only lettering were left out."));
        else if (sheet->layout.doubt.text)
            doubt(sheet, sheet->layout.doubt.setting, sheet->layout.doubt.text);
    }
}

bool pn_plan_cuts(PnImporting *importing, PnArtStore *art, GCancellable *cancellable, GError **error)
{
    const PnImportOptions *options = importing->options;
    g_autoptr(GArray) sheets = g_array_new(false, true, sizeof(Sheet));
    g_array_set_clear_func(sheets, clear_sheet);
    for (guint i = 0; i < importing->count; i++) {
        PnSource *source = importing->files[i].source;
        if (source->still)
            continue;
        const PnCut *own = options->own_cuts ? g_hash_table_lookup(options->own_cuts, source->path) : NULL;
        const PnCut *given = own ? own : options->cut;
        g_autoptr(PnCut) cut = given ? pn_node_copy(given) : pn_node_new(&pn_cut_schema);
        bool is_sheet = importing->files[i].importer->read == pn_read_sheet;
        if (is_sheet || !isnan(cut->key))
            pn_source_set_cut(source, cut);
        if (!is_sheet || own || (options->given & PN_CUT_SETTINGS) == PN_CUT_SETTINGS)
            continue;
        if (options->progress)
            options->progress(i, importing->count, source->path, options->data);
        g_array_append_val(sheets, ((Sheet){importing, source, g_steal_pointer(&cut)}));
        Sheet *sheet = &g_array_index(sheets, Sheet, sheets->len - 1);
        if (!pn_cut_check_size(sheet->cut, source->path, error) || !load_figures(sheet, art, cancellable, error))
            return false;
        if (!sheet->image)
            g_array_set_size(sheets, sheets->len - 1);
    }
    if (sheets->len)
        guess_cuts((Sheet *)sheets->data, sheets->len);
    for (guint i = 0; i < sheets->len; i++)
        pn_source_set_cut(g_array_index(sheets, Sheet, i).source, g_array_index(sheets, Sheet, i).cut);
    return true;
}
