#include "tests/workspace/figure.h"

#include "core/edit/layer-edit.h"
#include "tests/support/support.h"

static char *write_sheet(void)
{
    static const PnRect solids[] = {{4, 4, 6, 12}, {17, 7, 4, 4}, {41, 6, 6, 2}};
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, 48, 16});
    for (const PnRect *solid = solids; solid < solids + G_N_ELEMENTS(solids); solid++)
        for (int y = solid->y; y < solid->y + solid->height; y++)
            memset(pn_image_pixel(sheet, solid->x, y), 255, 4 * (gsize)solid->width);
    g_autoptr(GBytes) png = pn_png_encode(sheet);
    return support_temp_file("figure.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

PnPicture figure_picture(int layer)
{
    return (PnPicture){pn_name("figure"), NULL, {16 * layer, 0}, {16, 16}, {8, 16}};
}

static void draw_pose(const PnDocument *document, PnFrame *frame, int facing)
{
    PN_EACH(PnLayer, layer, document->layers)
        pn_pose_edit_cel(pn_frame_edit_pose(frame, facing), layer->name, layer->parts.at[0]->name)->picture =
            figure_picture(layer_index);
}

PnWorkspace *figure_open(void)
{
    g_autoptr(PnDocument) document = pn_document_new("figure");
    g_autofree char *path = write_sheet();
    pn_document_link_png(document, path);
    document->facing_count = 4;
    document->mirrored = 1 << LEFT;
    pn_layer_add_part(pn_document_add_layer(document, "body"), PN_DEFAULT_PART);
    pn_layer_add_part(pn_document_add_layer(document, "shield"), PN_DEFAULT_PART);
    pn_layer_add_part(pn_document_add_layer(document, "sword"), PN_DEFAULT_PART);
    PnAction *walk = pn_document_add_action(document, "walk");
    walk->loop = true;
    for (int index = 0; index < 3; index++) {
        PnFrame *frame = pn_action_add_frame(walk, 100);
        draw_pose(document, frame, RIGHT);
        draw_pose(document, frame, DOWN);
        draw_pose(document, frame, UP);
    }
    draw_pose(document, pn_action_add_frame(pn_document_add_action(document, "hurt"), 100), DOWN);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, NULL, false);
    return workspace;
}

void figure_select(PnWorkspace *workspace, int action, guint frame, int facing, int layer)
{
    const PnDocument *document = pn_workspace_document(workspace);
    pn_workspace_select(workspace, &(PnSelection){document->actions.at[action]->node.id,
                                                  document->layers.at[layer]->node.id, 0, frame, facing});
}

void figure_commit(PnWorkspace *workspace, PnDocument *draft)
{
    pn_workspace_commit(workspace, draft, "Edit", NULL, NULL);
}

const PantinQuad *figure_quad(PnWorkspace *workspace, int action, int frame, int facing, int layer)
{
    return pantin_character_cel(pn_workspace_character(workspace)->runtime, action, frame, facing, layer, 0);
}

const char *figure_pixels(PnWorkspace *workspace, int action, int frame, int facing, int layer)
{
    const PantinQuad *quad = figure_quad(workspace, action, frame, facing, layer);
    if (!quad)
        return "none";
    g_autoptr(PnImage) image = pn_render_flatten(pn_workspace_character(workspace)->renderer, quad, 1);
    g_autofree char *text =
        g_strdup_printf("%d %d %d %d", image->area.x, image->area.y, image->area.width, image->area.height);
    return pn_name(text);
}

const char *figure_order(PnWorkspace *workspace, int action, int frame, int facing)
{
    const PnCharacter *character = pn_workspace_character(workspace);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int place = 0; place < (int)character->document->layers.count; place++) {
        int layer = pantin_character_layer_at(character->runtime, action, frame, facing, place);
        g_string_append_printf(names, "%s%s", place ? " " : "", character->document->layers.at[layer]->name);
    }
    return pn_name(names->str);
}

const char *figure_markers(PnWorkspace *workspace, int action, int frame, int facing)
{
    const PantinCharacter *runtime = pn_workspace_character(workspace)->runtime;
    const PantinPoseInfo *pose = pantin_character_pose(runtime, action, frame, facing);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < pose->boxes.count; i++) {
        const PantinBoxInfo *box = pantin_character_box(runtime, pose->boxes.first + i);
        g_string_append_printf(text, "[%s %g %g %g %g]", box->name, box->x, box->y, box->width, box->height);
    }
    for (int i = 0; i < pose->anchors.count; i++) {
        const PantinAnchorInfo *anchor = pantin_character_anchor(runtime, pose->anchors.first + i);
        g_string_append_printf(text, "(%s %g %g)", anchor->name, anchor->x, anchor->y);
    }
    return pn_name(text->str);
}
