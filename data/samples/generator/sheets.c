// Draws each part's sheet: a block for each action, with a row for each facing and a column for each frame.
#include "core/node/file.h"
#include "data/samples/generator/sample.h"

typedef struct {
    Sample *sample;
    const Garment *garment;
    const char *source;
    PnImage *image;
} Sheet;

static PnImage *draw_cel(const Sheet *sheet, const Move *move, guint frame, int facing)
{
    Puppet puppet = sample_pose(sheet->sample, move, frame, facing);
    g_autoptr(Paper) paper = paper_new();
    if (sheet->garment->fit == FIT_OVER) {
        sheet->sample->body(paper, &puppet);
        paper_mask(paper);
    }
    (move->effect ? move->effect : sheet->garment->draw)(paper, &puppet);
    PnImage *image = paper_draw(paper);
    if (sheet->garment->fit == FIT_HEAD) {
        image->area.x -= (int)lround(puppet.head.at.x);
        image->area.y -= (int)lround(point_picture_y(puppet.head.at));
    }
    return image;
}

/// Adds a block to the foot of the sheet, and gives the picture in its top left cell.
static PnPicture draw_block(Sheet *sheet, const Move *move, int columns)
{
    int rows = sample_drawn_facings(sheet->sample), top = sheet->image->area.height;
    g_autoptr(GPtrArray) cels = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    PnRect cell = {0};
    for (int i = 0; i < rows * columns; i++) {
        PnImage *cel = draw_cel(sheet, move, i % columns, i / columns);
        cell = pn_rect_union(cell, cel->area);
        g_ptr_array_add(cels, cel);
    }

    g_autoptr(PnImage) shorter = sheet->image;
    PnRect block = {0, top, columns * cell.width, rows * cell.height};
    sheet->image = pn_image_crop(shorter, pn_rect_union(shorter->area, block), NULL);
    for (int i = 0; i < rows * columns; i++)
        pn_image_copy(sheet->image, cels->pdata[i], i % columns * cell.width - cell.x,
                      top + i / columns * cell.height - cell.y);
    return (PnPicture){sheet->source, .at = {0, top}, .size = {cell.width, cell.height}, .origin = {-cell.x, -cell.y}};
}

static PnPicture picture_in_block(PnPicture first, guint column, int row)
{
    first.at[0] += column * first.size[0];
    first.at[1] += row * first.size[1];
    return first;
}

static void draw_stills(Sheet *sheet, PnPart *part)
{
    PnPicture first = draw_block(sheet, &sheet->sample->moves[0], 1);
    for (int facing = 0; facing < sample_drawn_facings(sheet->sample); facing++) {
        PnCel *still = pn_list_add(&part->stills.any, &pn_cel_schema);
        still->facing = facing;
        still->picture = picture_in_block(first, 0, facing);
    }
}

static void draw_action(Sheet *sheet, const Move *move)
{
    PnAction *action = sample_action(sheet->sample, move->name);
    PnPicture first = draw_block(sheet, move, (int)move_length(move));
    for (guint frame = 0; frame < move_length(move); frame++) {
        for (int facing = 0; facing < sample_drawn_facings(sheet->sample); facing++) {
            PnPose *pose = pn_frame_edit_pose(PN_EDIT(action->frames, frame), facing);
            pn_pose_edit_cel(pose, pn_name(sheet->garment->layer), pn_name(sheet->garment->part))->picture =
                picture_in_block(first, frame, facing);
        }
    }
}

static bool tips_the_head(const Move *move)
{
    for (guint i = 0; i < move->key_count; i++)
        if (move->keys[i].nod != 0)
            return true;
    return false;
}

static PnPart *add_part(PnDocument *document, const Garment *garment)
{
    int index = pn_list_find(&document->layers.any, garment->layer);
    PnLayer *layer = index < 0 ? pn_document_add_layer(document, garment->layer) : PN_EDIT(document->layers, index);
    if (garment->fit == FIT_HEAD)
        layer->follows = pn_name("head");
    PnPart *part = pn_layer_add_part(layer, garment->part);
    part->item = pn_name(garment->item);
    return part;
}

static const PnSource *add_source(Sample *sample, const Garment *garment)
{
    g_autofree char *name = g_strdelimit(g_strdup_printf("%s-%s", garment->layer, garment->part), " ", '-');
    g_autofree char *path = g_strdup_printf("%s/%s.png", sample->folder, name);
    PnSource *source = pn_list_add(&sample->document->sources.any, &pn_source_schema);
    source->name = pn_name(name);
    source->path = pn_name(path);
    source->author = pn_name("The Pantin project");
    source->licence = pn_name("MIT");
    return source;
}

static bool draw_sheet(Sample *sample, const Garment *garment, GError **error)
{
    const PnSource *source = add_source(sample, garment);
    PnPart *part = add_part(sample->document, garment);
    Sheet sheet = {sample, garment, source->name, pn_image_new((PnRect){0})};
    if (garment->fit == FIT_HEAD)
        draw_stills(&sheet, part);
    for (const Move *move = sample->moves; move->name; move++)
        if (move->effect ? garment->fit == FIT_EFFECT
                         : garment->fit != FIT_EFFECT && (garment->fit != FIT_HEAD || tips_the_head(move)))
            draw_action(&sheet, move);

    g_autoptr(GBytes) png = pn_png_encode(sheet.image);
    pn_image_unref(sheet.image);
    return pn_file_write(source->path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

bool sample_draw_sheets(Sample *sample, GError **error)
{
    for (const Garment *garment = sample->garments; garment->layer; garment++)
        if (!draw_sheet(sample, garment, error))
            return false;
    return true;
}
