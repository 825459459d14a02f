// Compiles every frame in every facing: its offset, draw order, cels, anchors and boxes.
#include "core/compile/tables.h"
#include "core/document/resolve.h"

/// What one slot shows in the pose in hand.
typedef struct {
    PnSlot slot;
    guint cel;     ///< its part's, in a resolved pose
    GArray *pages; ///< of int: all that it has shown, if its palettes need to know
    bool shows;
    PnCutout cutout;
    guint32 hash;      ///< of the cutout
    PnSheetName sheet; ///< that it last showed, which it most likely shows again
    int page;          ///< of that sheet
} Showing;

typedef struct {
    PnTables *tables;
    const PnLayout *layout;
    PnResolver *resolver;
    PnPool cutouts, sheets, orders, rows;
    PnPool variants;      ///< the cels that show a cutout in another way than its first
    GArray *variant_cels; ///< of int32_t: the index of each among all the cels
    GArray *first_cels;   ///< of int32_t, by cutout: the first cel that showed it, or PANTIN_NONE
    Showing *showings;    ///< by slot
    int32_t *row;         ///< the slots of the pose in hand
    PnrTurn turns[PN_MAX_FACINGS];
} Compiler;

static const PantinFacingInfo *facing_info(const Compiler *self, int facing)
{
    return &g_array_index(self->tables->tables[PNR_FACINGS], PantinFacingInfo, facing);
}

static void resolve_offset(const Compiler *self, const PnFrame *frame, int facing, double offset[3])
{
    int source = pn_frame_facing_offset(frame, facing) ? PANTIN_NONE : facing_info(self, facing)->mirror_of;
    int drawn = source == PANTIN_NONE ? facing : source;
    const PnFacingOffset *written = pn_frame_facing_offset(frame, drawn);
    memcpy(offset, written ? written->offset : frame->offset, sizeof frame->offset);
    if (!written)
        pnr_rotate(self->turns[drawn], offset);
    if (source != PANTIN_NONE)
        offset[0] = -offset[0];
    for (int axis = 0; axis < 3; axis++)
        offset[axis] = pn_runtime_value(offset[axis]) + 0.0; // not -0
}

static int find_page(Compiler *self, Showing *showing)
{
    PnSheetName sheet = {showing->cutout.source, showing->cutout.sheet};
    if (sheet.source == showing->sheet.source && sheet.sheet == showing->sheet.sheet)
        return showing->page;
    showing->sheet = sheet;
    showing->page = pn_pool_add(&self->sheets, &sheet);
    if (showing->page == pn_tables_count(self->tables, PNR_PAGES))
        pn_tables_add(self->tables, PNR_PAGES, &(PantinPageInfo){sheet.source});
    if (showing->pages)
        g_array_append_val(showing->pages, showing->page);
    return showing->page;
}

/// Without an atlas, a cutout stays where it is on its sheet. What lies left of or above the sheet is trimmed away.
static PnPlacement place_on_sheet(Compiler *self, Showing *showing)
{
    const PnCutout *cutout = &showing->cutout;
    int left = MAX(cutout->x, 0), top = MAX(cutout->y, 0);
    int right = MIN(cutout->x + cutout->width, G_MAXUINT16), bottom = MIN(cutout->y + cutout->height, G_MAXUINT16);
    int page = find_page(self, showing);
    PantinPageInfo *info = &g_array_index(self->tables->tables[PNR_PAGES], PantinPageInfo, page);
    info->width = MAX(info->width, right);
    info->height = MAX(info->height, bottom);
    return (PnPlacement){page, left, top, right - left, bottom - top, left - cutout->x, top - cutout->y};
}

static void announce_cutout(const Compiler *self, const PnPicture *picture, Showing *showing)
{
    showing->shows = picture && showing->slot.shown && picture->size[0] >= 1 && picture->size[1] >= 1;
    if (!showing->shows)
        return;
    showing->cutout = (PnCutout){picture->source,
                                 picture->sheet,
                                 (int)pn_runtime_value(picture->at[0]),
                                 (int)pn_runtime_value(picture->at[1]),
                                 (guint16)MIN(picture->size[0], G_MAXUINT16),
                                 (guint16)MIN(picture->size[1], G_MAXUINT16),
                                 showing->slot.variant};
    showing->hash = pn_pool_announce(&self->cutouts, &showing->cutout);
}

static float coordinate(double value)
{
    return (float)pn_runtime_value(value) + 0.0F; // not -0, which would make equal cels differ
}

static PantinQuad make_quad(const PnResolvedCel *cel, PnPlacement place, int layer)
{
    const double *m = cel->matrix;
    return (PantinQuad){
        .x = coordinate(m[0] * place.trim_x + m[2] * place.trim_y + m[4]),
        .y = coordinate(m[1] * place.trim_x + m[3] * place.trim_y + m[5]),
        .ux = coordinate(m[0] * place.width),
        .uy = coordinate(m[1] * place.width),
        .vx = coordinate(m[2] * place.height),
        .vy = coordinate(m[3] * place.height),
        .source_x = place.x,
        .source_y = place.y,
        .source_width = place.width,
        .source_height = place.height,
        .page = place.page,
        .layer = layer,
        .red = cel->tint >> 16 & 0xff,
        .green = cel->tint >> 8 & 0xff,
        .blue = cel->tint & 0xff,
        .alpha = (guint8)(pnr_clamp(cel->alpha, 0, 1) * 255 + 0.5),
    };
}

static int32_t add_variant(Compiler *self, const PantinQuad *quad)
{
    guint variant = pn_pool_add(&self->variants, quad);
    if (variant == self->variant_cels->len)
        g_array_append_vals(self->variant_cels, &(int32_t){pn_tables_add(self->tables, PNR_CELS, quad)}, 1);
    return g_array_index(self->variant_cels, int32_t, variant);
}

static int32_t add_cel(Compiler *self, const PnResolvedCel *cel, Showing *showing, int layer)
{
    guint cutout = pn_pool_add_announced(&self->cutouts, &showing->cutout, showing->hash);
    if (cutout == self->first_cels->len)
        g_array_append_vals(self->first_cels, &(int32_t){PANTIN_NONE}, 1);
    PnPlacement place = self->layout ? self->layout->placements[cutout] : place_on_sheet(self, showing);
    if (place.width <= 0 || place.height <= 0 || place.page > G_MAXUINT16)
        return PANTIN_NONE;
    PantinQuad quad = make_quad(cel, place, layer);
    int32_t *first = &g_array_index(self->first_cels, int32_t, cutout);
    // Most cutouts are only ever drawn one way, which then needs no search.
    if (*first == PANTIN_NONE)
        return *first = pn_tables_add(self->tables, PNR_CELS, &quad);
    const PantinQuad *usual = &g_array_index(self->tables->tables[PNR_CELS], PantinQuad, *first);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): coordinate() gives each number one form
    return memcmp(usual, &quad, sizeof quad) == 0 ? *first : add_variant(self, &quad);
}

static int32_t add_row(Compiler *self, const PnResolvedPose *pose)
{
    Showing *end = self->showings + self->tables->slots->len;
    for (Showing *showing = self->showings; showing < end; showing++)
        announce_cutout(self, pose->cels[showing->cel].picture, showing);
    // Each layer's slots follow one for wearing nothing, which stays empty.
    for (Showing *showing = self->showings; showing < end; showing++)
        self->row[showing - self->showings + showing->slot.layer + 1] =
            showing->shows ? add_cel(self, &pose->cels[showing->cel], showing, showing->slot.layer) : PANTIN_NONE;
    return pn_pool_add(&self->rows, self->row);
}

static int32_t add_order(Compiler *self, const PnResolvedPose *pose)
{
    PnrPlace places[PN_MAX_LAYERS];
    for (guint i = 0; i < self->orders.group_length; i++)
        places[i] = (PnrPlace){(int32_t)pose->order[i]};
    return pn_pool_add(&self->orders, places);
}

static PantinSpan add_anchors(PnTables *tables, const PnResolvedPose *pose)
{
    int first = pn_tables_count(tables, PNR_ANCHORS);
    for (const PnResolvedAnchor *anchor = pose->anchors; anchor < pose->anchors + pose->anchor_count; anchor++)
        pn_tables_add(tables, PNR_ANCHORS,
                      &(PantinAnchorInfo){pn_runtime_name(anchor->name), pn_runtime_value(anchor->x),
                                          pn_runtime_value(anchor->y)});
    return pn_tables_since(tables, PNR_ANCHORS, first);
}

static PantinSpan add_boxes(PnTables *tables, const PnResolvedPose *pose)
{
    int first = pn_tables_count(tables, PNR_BOXES);
    for (const PnResolvedBox *box = pose->boxes; box < pose->boxes + pose->box_count; box++) {
        pn_tables_add_keyed(tables, PNR_BOXES,
                            &(PantinBoxInfo){pn_runtime_name(box->box->name), box->box->kind, pn_runtime_value(box->x),
                                             pn_runtime_value(box->y), pn_runtime_value(box->width),
                                             pn_runtime_value(box->height), pn_runtime_value(box->box->damage)},
                            &box->box->node);
        pn_compile_box_rules(tables, box->box);
    }
    return pn_tables_since(tables, PNR_BOXES, first);
}

static void add_poses(Compiler *self, const PnAction *action)
{
    for (guint frame = 0; frame < MAX(action->frames.count, 1); frame++) {
        for (int facing = 0; facing < self->tables->document->facing_count; facing++) {
            const PnResolvedPose *pose = pn_resolver_pose(self->resolver, action, frame, facing);
            PnrPose record = {.order = add_order(self, pose), .row = add_row(self, pose)};
            record.info.anchors = add_anchors(self->tables, pose);
            record.info.boxes = add_boxes(self->tables, pose);
            if (frame < action->frames.count)
                resolve_offset(self, action->frames.at[frame], facing, record.info.offset);
            pn_tables_add(self->tables, PNR_POSES, &record);
        }
    }
}

static void add_atlas(PnTables *tables, const PnLayout *layout)
{
    tables->head.info.premultiplied = layout->premultiplied;
    for (const PnAtlasPage *page = layout->pages; page < layout->pages + layout->page_count; page++)
        pn_tables_add(tables, PNR_PAGES, &(PantinPageInfo){pn_runtime_name(page->file), page->width, page->height});
}

static int compare_pages(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/// Without an atlas, a palette draws its part's cels from other pages: its own files, or the same in other colours.
static void add_palette_pages(Compiler *self, const Showing *showing)
{
    PnTables *tables = self->tables;
    g_array_sort(showing->pages, compare_pages);
    const int *pages = (const int *)showing->pages->data;
    for (int index = showing->slot.palettes.first, end = index + showing->slot.palettes.count; index < end; index++) {
        const PnPalette *palette = tables->palettes->pdata[index];
        int first = pn_tables_count(tables, PNR_PAGE_SWAPS);
        for (guint i = 0; i < showing->pages->len; i++) {
            PnSheetName sheet = g_array_index(tables->compiled->sheets, PnSheetName, pages[i]);
            sheet.source = pn_palette_source(palette, sheet.source);
            sheet.palette = palette->colours.count > 0 ? palette : NULL;
            PantinPageSwap swap = {pages[i], pn_pool_add(&self->sheets, &sheet)};
            if (swap.to == pn_tables_count(tables, PNR_PAGES))
                pn_tables_add(tables, PNR_PAGES, &(PantinPageInfo){""});
            if (swap.to != swap.from && swap.to <= G_MAXUINT16 && (i == 0 || pages[i] != pages[i - 1]))
                pn_tables_add(tables, PNR_PAGE_SWAPS, &swap);
        }
        g_array_index(tables->tables[PNR_PALETTES], PnrPalette, index).info.page_swaps =
            pn_tables_since(tables, PNR_PAGE_SWAPS, first);
    }
}

/// A sheet's real size is not known here, so pages that may stand for one another are all made as large as can be.
static void enlarge_swapped_pages(PnTables *tables)
{
    for (int i = 0; i < pn_tables_count(tables, PNR_PAGE_SWAPS); i++) {
        int to = g_array_index(tables->tables[PNR_PAGE_SWAPS], PantinPageSwap, i).to;
        PantinPageInfo *page = &g_array_index(tables->tables[PNR_PAGES], PantinPageInfo, to);
        page->width = page->height = G_MAXUINT16;
    }
}

static Showing *new_showings(const PnTables *tables, const PnResolver *resolver, const PnLayout *layout)
{
    Showing *showings = g_new0(Showing, tables->slots->len + 1);
    for (guint i = 0; i < tables->slots->len; i++) {
        PnSlot slot = g_array_index(tables->slots, PnSlot, i);
        showings[i] = (Showing){slot, pn_resolver_first_part(resolver, slot.layer) + slot.part};
        if (slot.palettes.count > 0 && !tables->contents && !layout)
            showings[i].pages = g_array_new(FALSE, FALSE, sizeof(int));
    }
    return showings;
}

static guint count_cels(const PnDocument *document)
{
    guint count = 0;
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                count += pose->cels.count;
    return count;
}

void pn_compile_poses(PnTables *tables, const PnLayout *layout)
{
    const PnDocument *document = tables->document;
    guint layer_count = pn_tables_count(tables, PNR_LAYERS),
          slot_count = layer_count + pn_tables_count(tables, PNR_PARTS);
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    g_autofree int32_t *row = g_new(int32_t, slot_count + 1);
    guint cel_count = count_cels(document), pose_count = pn_tables_count(tables, PNR_FRAMES) * document->facing_count;
    g_autoptr(GArray) first_cels = g_array_sized_new(FALSE, FALSE, sizeof(int32_t), cel_count);
    g_autoptr(GArray) variants = g_array_new(FALSE, FALSE, sizeof(PantinQuad));
    g_autoptr(GArray) variant_cels = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autofree Showing *showings = new_showings(tables, resolver, layout);
    for (guint i = 0; i < slot_count; i++)
        row[i] = PANTIN_NONE;
    Compiler self = {
        .tables = tables,
        .layout = layout,
        .resolver = resolver,
        .cutouts = pn_pool(tables->compiled->cutouts, 1, cel_count),
        .sheets = pn_pool(tables->compiled->sheets, 1, 0),
        .variants = pn_pool(variants, 1, 0),
        .variant_cels = variant_cels,
        .orders = pn_pool(tables->tables[PNR_ORDERS], layer_count, 0),
        .rows = pn_pool(tables->tables[PNR_SLOTS], slot_count, MIN(pose_count, cel_count)),
        .first_cels = first_cels,
        .showings = showings,
        .row = row,
    };
    for (int facing = 0; facing < document->facing_count; facing++)
        self.turns[facing] = pnr_turn(facing_info(&self, facing)->angle);
    pn_tables_reserve(tables, PNR_CELS, cel_count);
    pn_tables_reserve(tables, PNR_POSES, pose_count);
    if (layout)
        add_atlas(tables, layout);
    PN_EACH(PnAction, action, document->actions)
        add_poses(&self, action);
    if (document->actions.count == 0)
        add_poses(&self, &(PnAction){0});
    for (guint i = 0; i < tables->slots->len; i++) {
        if (showings[i].pages) {
            add_palette_pages(&self, &showings[i]);
            g_array_unref(showings[i].pages);
        }
    }
    enlarge_swapped_pages(tables);
    tables->compiled->has_palettes = tables->palettes->len > 0;
    PnPool *pools[] = {&self.cutouts, &self.sheets, &self.variants, &self.orders, &self.rows};
    for (guint i = 0; i < G_N_ELEMENTS(pools); i++)
        pn_pool_clear(pools[i]);
}
