#include "tests/bench/hero.h"

#include "core/edit/layer-edit.h"
#include "core/image/image.h"
#include "tests/support/support.h"

char *hero_sheet(const char *name, int layer, int columns, int rows)
{
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, columns * CELL, rows * CELL});
    for (int y = 0; y < sheet->area.height; y++)
        for (int x = 0; x < sheet->area.width; x++)
            if (x % CELL > 6 && x % CELL < 24 && abs(y % CELL - 3 * layer - 2) < 5)
                memcpy(pn_image_pixel(sheet, x, y), (guint8[]){x / CELL * 4, y / CELL * 8, layer * 25, 255}, 4);
    g_autoptr(GBytes) png = pn_png_encode(sheet);
    return support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
}

static void add_action(PnDocument *document, int row)
{
    PnAction *action = pn_document_add_action(document, "action");
    action->loop = true;
    for (int index = 0; index < FRAMES; index++) {
        PnFrame *frame = pn_action_add_frame(action, 100);
        frame->offset[0] = 3;
        for (int facing = 0; facing < FACINGS; facing++)
            PN_EACH(PnLayer, layer, document->layers)
                pn_pose_edit_cel(pn_frame_edit_pose(frame, facing), layer->name, layer->parts.at[0]->name)->picture =
                    (PnPicture){
                        layer->name, NULL, {(facing * FRAMES + index) * CELL, row * CELL}, {CELL, CELL}, {16, 30}};
    }
}

PnDocument *hero_new(int action_count)
{
    PnDocument *document = pn_document_new("hero");
    document->facing_count = FACINGS;
    for (int layer = 0; layer < LAYERS; layer++) {
        g_autofree char *name = g_strdup_printf("layer-%d.png", layer);
        g_autofree char *path = hero_sheet(name, layer, FRAMES * FACINGS, ACTIONS);
        pn_layer_add_part(pn_document_add_layer(document, pn_document_link_png(document, path)), PN_DEFAULT_PART);
    }
    for (int action = 0; action < action_count; action++)
        add_action(document, action % ACTIONS);
    return document;
}

static char *large_sheet(const char *name, int layer)
{
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, FRAMES * LARGE_CELL, LARGE_CELL});
    for (int y = 0; y < LARGE_CELL; y++)
        for (int x = 0; x < FRAMES * LARGE_CELL; x++) {
            int frame = x / LARGE_CELL;
            double across = (x % LARGE_CELL - 540 + 8.0 * frame) / (440 - 90 * layer);
            double down = (y - 512 + 60.0 * layer) / (500 - 80 * layer), inside = 1 - across * across - down * down;
            if (inside > 0)
                memcpy(pn_image_pixel(sheet, x, y), (guint8[]){x / 4, y / 4, 60 * layer, fmin(inside * 4000, 255)}, 4);
        }
    g_autoptr(GBytes) png = pn_png_encode(sheet);
    return support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
}

PnDocument *hero_new_large(void)
{
    PnDocument *document = pn_document_new("large");
    document->facing_count = 2;
    document->mirrored = 2;
    for (int index = 0; index < LARGE_LAYERS; index++) {
        g_autofree char *name = g_strdup_printf("large-%d.png", index);
        g_autofree char *path = large_sheet(name, index);
        PnLayer *layer = pn_document_add_layer(document, pn_document_link_png(document, path));
        pn_layer_add_part(layer, PN_DEFAULT_PART);
        layer->parent = index ? document->layers.at[index - 1]->name : NULL;
    }
    for (int count = 0; count < 2; count++) {
        PnAction *action = pn_document_add_action(document, "action");
        action->loop = true;
        for (int index = 0; index < FRAMES; index++) {
            PnPose *pose = pn_frame_edit_pose(pn_action_add_frame(action, 100), 0);
            PN_EACH(PnLayer, layer, document->layers)
                pn_pose_edit_cel(pose, layer->name, layer->parts.at[0]->name)->picture =
                    (PnPicture){layer->name, NULL, {index * LARGE_CELL, 0}, {LARGE_CELL, LARGE_CELL}, {512, 1012}};
        }
    }
    return document;
}
