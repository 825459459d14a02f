// bench-library [PROJECT]: opening a library and trying its parts on, beside decoding its sheets.
// With no project it makes one: 1,000 sheets of the LPC's size, which are 125 drawings in 8 palettes.
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "core/document/document-file.h"
#include "core/workspace/files/project.h"
#include "core/workspace/workspace.h"
#include "tests/bench/apart.h"
#include "tests/bench/measure.h"

enum { CELL = 64, COLUMNS = 13, ROWS = 21, LAYERS = 5, PARTS = 25, PALETTES = 8, SAMPLES = 200 };

static void must(bool done, const GError *error)
{
    if (!done)
        g_error("%s", error ? error->message : "a step failed");
}

/// A blob of five shades in each cell.
static GBytes *draw_sheet(int palette)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, COLUMNS * CELL, ROWS * CELL});
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int y = 0; y < image->area.height; y++)
        for (int x = 0; x < image->area.width; x++)
            if (hypot(x % CELL - 32, y % CELL - 24) < 12)
                memcpy(pn_image_pixel(image, x, y),
                       (guint8[]){30 * palette, 50 * g_rand_int_range(chance, 0, 5), 90, 255}, 4);
    return pn_png_encode(image);
}

static void add_part(PnDocument *document, PnLayer *layer, const char *folder, GBytes **sheets)
{
    PnPart *part = pn_layer_add_part(layer, "part");
    const char *drawing = NULL;
    for (int i = 0; i < PALETTES; i++) {
        g_autofree char *name = g_strdup_printf("%u.png", document->sources.count),
                        *path = g_build_filename(folder, name, NULL);
        must(g_file_set_contents_full(path, g_bytes_get_data(sheets[i], NULL), (gssize)g_bytes_get_size(sheets[i]),
                                      G_FILE_SET_CONTENTS_NONE, 0644, NULL),
             NULL);
        PnSource *source = pn_list_add_named(&document->sources.any, &pn_source_schema, name);
        source->path = pn_name(path);
        drawing = drawing ? drawing : source->name;
        pn_palette_swap_file(pn_list_add_named(&part->palettes.any, &pn_palette_schema, "palette"), drawing,
                             source->name);
    }
    for (guint row = 0; row < ROWS - 1; row++) {
        PnAction *action = PN_EDIT(document->actions, row / 4);
        for (guint frame = 0; frame < action->frames.count; frame++)
            pn_pose_edit_cel(pn_frame_edit_pose(PN_EDIT(action->frames, frame), (int)row % 4), layer->name, part->name)
                ->picture = (PnPicture){drawing, NULL, {frame * CELL, row * CELL}, {CELL, CELL}, {CELL / 2.0, CELL}};
    }
}

static void make_library(void *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(PnDocument) document = pn_document_new("library");
    document->facing_count = 4;
    for (int i = 0; i < ROWS / 4; i++)
        for (PnAction *action = pn_document_add_action(document, "action"); action->frames.count < 9;)
            pn_action_add_frame(action, 100);
    GBytes *sheets[PALETTES];
    for (int i = 0; i < PALETTES; i++)
        sheets[i] = draw_sheet(i);
    for (int i = 0; i < LAYERS; i++)
        for (PnLayer *layer = pn_document_add_layer(document, "layer"); layer->parts.count < PARTS;)
            add_part(document, layer, folder, sheets);
    for (int i = 0; i < PALETTES; i++)
        g_bytes_unref(sheets[i]);
    must(pn_document_save(document, path, NULL), NULL);
}

typedef struct {
    const char *path;
    guint sheets;
    double decoding, rendering, rendering_peak, opening, checking, opening_peak, usual_try, worst_try, browsing_peak,
        edit;
} Figures;

/// An even sample of the sheets stands for them all.
static void decode(void *data)
{
    Figures *figures = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(figures->path, &error);
    must(document, error);
    figures->sheets = document->sources.count;
    double start = measure_now();
    for (guint i = 0; i < SAMPLES; i++) {
        g_autoptr(GBytes) bytes =
            pn_file_read(document->sources.at[i * figures->sheets / SAMPLES]->path, PN_MAX_BINARY_BYTES, &error);
        g_autoptr(PnImage) image = bytes ? pn_png_decode(bytes, "sheet", &error) : NULL;
        must(image, error);
    }
    figures->decoding = (measure_now() - start) * figures->sheets / SAMPLES;
}

static void render(void *data)
{
    Figures *figures = data;
    double start = measure_now();
    g_autoptr(GError) error = NULL;
    g_autoptr(PnCharacter) character = pn_character_open(figures->path, &error);
    must(character, error);
    pn_image_unref(pn_character_render(character, 0, 0, 0, NULL));
    figures->rendering = measure_now() - start;
    figures->rendering_peak = measure_peak_memory();
}

static void show(PnWorkspace *workspace)
{
    pn_image_unref(pn_character_render(pn_workspace_character(workspace), 0, 0, 0, pn_workspace_look(workspace)));
}

static void change_duration(void *workspace)
{
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(((PnAction *)PN_EDIT(draft->actions, 0))->frames, 0))->duration++;
    pn_workspace_commit(workspace, draft, "Duration", NULL, NULL);
    show(workspace);
}

static void browse(void *data)
{
    Figures *figures = data;
    double start = measure_now();
    PnProject *project = pn_project_load(figures->path, NULL, NULL);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    const PnDocument *document = project->character->document;
    pn_workspace_open(workspace, document, project->character->art, figures->path, false);
    show(workspace);
    figures->opening = measure_now() - start;
    g_ptr_array_unref(pn_problems_collect(document, project->character->art));
    figures->checking = measure_now() - start - figures->opening;
    figures->opening_peak = measure_peak_memory();
    guint tries = 0;
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            start = measure_now();
            pn_workspace_wear_part(workspace, layer->node.id, part->node.id);
            show(workspace);
            figures->usual_try += measure_now() - start;
            figures->worst_try = MAX(figures->worst_try, measure_now() - start);
            tries++;
        }
    }
    figures->usual_try /= tries;
    figures->edit = measure_best(change_duration, workspace, 9);
    figures->browsing_peak = measure_peak_memory();
    pn_project_free(project);
}

int main(int argc, char **argv)
{
    g_autofree char *folder = argc > 1 ? NULL : g_dir_make_tmp("pantin-library-XXXXXX", NULL);
    g_autofree char *path = folder ? g_build_filename(folder, "library.pantin", NULL) : g_strdup(argv[1]);
    if (folder)
        measure_apart(make_library, path, strlen(path) + 1);
    Figures figures = {path};
    measure_apart(decode, &figures, sizeof figures);
    measure_apart(render, &figures, sizeof figures);
    measure_apart(browse, &figures, sizeof figures);
    printf("decoding %u sheets (baseline)  %.0f ms\n", figures.sheets, 1000 * figures.decoding);
    printf("opening and rendering a pose  %.0f ms, 1/%.0f of that, %.0f MiB\n", 1000 * figures.rendering,
           figures.decoding / figures.rendering, figures.rendering_peak);
    printf("opening in a workspace  %.0f ms, 1/%.0f of that, %.0f MiB\n", 1000 * figures.opening,
           figures.decoding / figures.opening, figures.opening_peak);
    printf("finding its problems  %.0f ms\n", 1000 * figures.checking);
    printf("trying on each part  %.1f ms on average, %.1f at worst, %.0f MiB after all\n", 1000 * figures.usual_try,
           1000 * figures.worst_try, figures.browsing_peak);
    printf("an edit, to the preview  %.1f ms\n", 1000 * figures.edit);
    if (folder) {
        pn_folder_empty(folder);
        g_rmdir(folder);
    }
    return 0;
}
