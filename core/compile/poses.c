// Compiles every frame in every facing: its offset, draw order, cels, anchors and boxes.
#include "core/compile/pool.h"
#include "core/compile/tables.h"
#include "core/document/resolve.h"

typedef struct {
    PnPlacement place;
    int32_t first_cel;
} Known;

typedef struct {
    PnTables *tables;
    const PnLayout *layout;
    PnResolver *resolver;
    PnPool cutouts, sheets, cels, orders, rows;
    GArray *known; ///< of Known, by cutout
    int32_t *row;  ///< the slots of the pose in hand
    PnrTurn turns[PN_MAX_FACINGS];
} Compiler;

static const PantinFacingInfo *facing_info(const Compiler *self, int facing)
{
    return &g_array_index(self->tables->tables[PNR_FACINGS], PantinFacingInfo, facing);
}

static const double *written_offset(const PnFrame *frame, int facing)
{
    PN_EACH(PnFacingOffset, entry, frame->facing_offsets)
        if (entry->facing == facing)
            return entry->offset;
    return NULL;
}

static void resolve_offset(const Compiler *self, const PnFrame *frame, int facing, double offset[3])
{
    int source = written_offset(frame, facing) ? PANTIN_NONE : facing_info(self, facing)->mirror_of;
    int drawn = source == PANTIN_NONE ? facing : source;
    const double *written = written_offset(frame, drawn);
    memcpy(offset, written ? written : frame->offset, sizeof frame->offset);
    if (!written)
        pnr_rotate(self->turns[drawn], offset);
    if (source != PANTIN_NONE)
        offset[0] = -offset[0];
    for (int axis = 0; axis < 3; axis++)
        offset[axis] = pn_runtime_value(offset[axis]) + 0.0; // not -0
}

/// Without an atlas, a cutout stays where it is on its sheet. What lies left of or above the sheet is trimmed away.
static PnPlacement place_on_sheet(Compiler *self, const PnCutout *cutout)
{
    int left = MAX(cutout->x, 0), top = MAX(cutout->y, 0);
    int right = MIN(cutout->x + cutout->width, G_MAXUINT16), bottom = MIN(cutout->y + cutout->height, G_MAXUINT16);
    int page = pn_pool_add(&self->sheets, &(PnSheetName){cutout->source, cutout->sheet});
    GArray *pages = self->tables->tables[PNR_PAGES];
    if (page == (int)pages->len)
        pn_tables_add(self->tables, PNR_PAGES, &(PantinPageInfo){cutout->source});
    PantinPageInfo *info = &g_array_index(pages, PantinPageInfo, page);
    info->width = MAX(info->width, right);
    info->height = MAX(info->height, bottom);
    return (PnPlacement){page, left, top, right - left, bottom - top, left - cutout->x, top - cutout->y};
}

static Known *find_cutout(Compiler *self, const PnCutout *cutout)
{
    guint index = pn_pool_add(&self->cutouts, cutout);
    if (index == self->known->len) {
        Known known = {self->layout ? self->layout->placements[index] : place_on_sheet(self, cutout), PANTIN_NONE};
        g_array_append_val(self->known, known);
    }
    return &g_array_index(self->known, Known, index);
}

static float coordinate(double value)
{
    return (float)pn_runtime_value(value) + 0.0F; // not -0, which would make equal cels differ
}

static int32_t add_cel(Compiler *self, const PnResolvedCel *cel, int layer)
{
    const PnPicture *picture = cel->picture;
    if (!picture || !(picture->size[0] >= 1 && picture->size[1] >= 1))
        return PANTIN_NONE;
    PnCutout cutout = {picture->source,
                       picture->sheet,
                       (int)pn_runtime_value(picture->at[0]),
                       (int)pn_runtime_value(picture->at[1]),
                       (int)pn_runtime_value(picture->size[0]),
                       (int)pn_runtime_value(picture->size[1])};
    Known *known = find_cutout(self, &cutout);
    PnPlacement place = known->place;
    if (place.width <= 0 || place.height <= 0 || place.page > G_MAXUINT16)
        return PANTIN_NONE;
    const double *m = cel->matrix;
    PantinQuad quad = {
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
    // Most cutouts are only ever drawn one way, which then needs no search.
    if (known->first_cel == PANTIN_NONE)
        return known->first_cel = pn_tables_add(self->tables, PNR_CELS, &quad);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): coordinate() gives each number one form
    bool is_first = memcmp(&g_array_index(self->cels.records, PantinQuad, known->first_cel), &quad, sizeof quad) == 0;
    return is_first ? known->first_cel : pn_pool_add(&self->cels, &quad);
}

static int32_t add_row(Compiler *self, const PnResolvedPose *pose)
{
    const GArray *layers = self->tables->tables[PNR_LAYERS];
    int32_t *slot = self->row;
    for (guint layer = 0; layer < layers->len; layer++) {
        const PnResolvedCel *cels = pose->cels + pn_resolver_first_part(self->resolver, layer);
        *slot++ = PANTIN_NONE;
        for (int part = 0; part < g_array_index(layers, PnrLayer, layer).info.part_count; part++)
            *slot++ = add_cel(self, &cels[part], (int)layer);
    }
    return pn_pool_add(&self->rows, self->row);
}

static int32_t add_order(Compiler *self, const PnResolvedPose *pose)
{
    PnrPlace places[PN_MAX_LAYERS];
    for (guint i = 0; i < self->orders.run_length; i++)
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
    for (const PnResolvedBox *box = pose->boxes; box < pose->boxes + pose->box_count; box++)
        pn_tables_add(tables, PNR_BOXES,
                      &(PantinBoxInfo){pn_runtime_name(box->box->name), box->box->kind, pn_runtime_value(box->x),
                                       pn_runtime_value(box->y), pn_runtime_value(box->width),
                                       pn_runtime_value(box->height), pn_runtime_value(box->box->damage)});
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
    guint cel_count = count_cels(document);
    g_autoptr(GArray) known = g_array_sized_new(FALSE, FALSE, sizeof(Known), cel_count);
    Compiler self = {
        .tables = tables,
        .layout = layout,
        .resolver = resolver,
        .cutouts = pn_pool(tables->compiled->cutouts, 1, cel_count),
        .sheets = pn_pool(tables->compiled->sheets, 1, 0),
        .cels = pn_pool(tables->tables[PNR_CELS], 1, 0),
        .orders = pn_pool(tables->tables[PNR_ORDERS], layer_count, 0),
        .rows = pn_pool(tables->tables[PNR_SLOTS], slot_count, 0),
        .known = known,
        .row = row,
    };
    for (int facing = 0; facing < document->facing_count; facing++)
        self.turns[facing] = pnr_turn(facing_info(&self, facing)->angle);
    g_array_set_size(g_array_set_size(tables->tables[PNR_CELS], cel_count), 0); // makes room once
    if (layout)
        add_atlas(tables, layout);
    PN_EACH(PnAction, action, document->actions)
        add_poses(&self, action);
    if (document->actions.count == 0)
        add_poses(&self, &(PnAction){0});
    PnPool *pools[] = {&self.cutouts, &self.sheets, &self.cels, &self.orders, &self.rows};
    for (guint i = 0; i < G_N_ELEMENTS(pools); i++)
        pn_pool_clear(pools[i]);
}
