// What an artist waits for, on 30 actions x 8 frames x 8 facings x 10 layers and on ten times the actions.
// Each figure stands beside its ratio to the baseline, which is compiling the same document and nothing else.
#include <stdio.h>

#include "core/document/document-file.h"
#include "core/edit/facings.h"
#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/workspace/play/driver.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "tests/bench/hero.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

enum { ZOOM = 8 };

typedef struct {
    PnWorkspace *workspace;
    PnDriver *driver;
    cairo_t *canvas;
    char *path;
    int turn;
} Bench;

static void must(bool succeeded, const GError *error)
{
    if (!succeeded)
        g_error("%s", error ? error->message : "failed");
}

/// The playing preview takes up the workspace's character, and is painted.
static void show_preview(Bench *bench)
{
    pn_driver_advance(bench->driver, PANTIN_TICKS_PER_SECOND / 60);
    const PnCharacter *character = pn_workspace_character(bench->workspace);
    PantinQuad quads[LAYERS];
    size_t count = pantin_actor_draw(bench->driver->run->actor, character->runtime, quads, LAYERS);
    must(count == LAYERS, NULL);
    pn_render_paint(character->renderer, bench->canvas, quads, count, 1);
}

static void commit(Bench *bench, PnDocument *draft)
{
    pn_workspace_commit(bench->workspace, draft, "Edit", NULL, NULL);
    show_preview(bench);
}

static void compile_alone(void *data)
{
    pn_compiled_free(pn_compile(pn_workspace_document(((Bench *)data)->workspace), NULL));
}

static void change_duration(void *data)
{
    Bench *bench = data;
    PnDocument *draft = pn_workspace_draft(bench->workspace);
    pn_selection_edit_frame(pn_workspace_selection(bench->workspace), draft)->duration++;
    commit(bench, draft);
}

static void move_layer(Bench *bench, PnScope scope)
{
    PnDocument *draft = pn_workspace_draft(bench->workspace);
    PnEditScope reach = pn_workspace_edit_scope(bench->workspace, scope);
    pn_style_move(draft, &reach, bench->turn++ % 2 ? 1 : -1, 0);
    commit(bench, draft);
}

static void move_in_pose(void *bench)
{
    move_layer(bench, PN_SCOPE_POSE);
}

static void move_in_action(void *bench)
{
    move_layer(bench, PN_SCOPE_FACINGS);
}

static void move_everywhere(void *bench)
{
    move_layer(bench, PN_SCOPE_ALL);
}

static void move_figure(void *data)
{
    Bench *bench = data;
    PnDocument *draft = pn_workspace_draft(bench->workspace);
    pn_figure_move(draft, pn_workspace_selection(bench->workspace), PN_SCOPE_ALL, (bool[LAYERS]){false},
                   (double[]){bench->turn++ % 2 ? 1 : -1, 0});
    commit(bench, draft);
}

static void put_anchor_everywhere(void *data)
{
    Bench *bench = data;
    PnDocument *draft = pn_workspace_draft(bench->workspace);
    PnEditScope reach = pn_workspace_edit_scope(bench->workspace, PN_SCOPE_ALL);
    pn_marker_put(draft, &reach, &(PnMarker){{false, pn_name("head")}, {0, bench->turn++}});
    commit(bench, draft);
}

static void undo_or_redo(void *data)
{
    Bench *bench = data;
    (pn_workspace_redo_label(bench->workspace) ? pn_editor_redo : pn_editor_undo)(PN_EDITOR(bench->workspace));
    show_preview(bench);
}

static void try_other_facings(void *data)
{
    g_autoptr(PnDocument) trial = pn_workspace_draft(((Bench *)data)->workspace);
    pn_document_set_facings(trial, (PnFacings){16, 90}, PN_KEEP_ANGLES);
}

/// The next frame at 800%, with its handles found and two frames of onion skin on each side.
static void paint_canvas(void *data)
{
    Bench *bench = data;
    PnSelection selection = *pn_workspace_selection(bench->workspace);
    selection.frame = (selection.frame + 1) % FRAMES;
    pn_workspace_select(bench->workspace, &selection);
    cairo_save(bench->canvas);
    cairo_scale(bench->canvas, ZOOM, ZOOM);
    g_autoptr(GArray) ghosts = pn_pose_picture_ghosts(bench->workspace, 2, true, true);
    pn_pose_picture_paint_ghosts(bench->workspace, bench->canvas, ghosts);
    pn_pose_picture_paint(bench->workspace, bench->canvas, selection.facing);
    cairo_restore(bench->canvas);
    must(pn_handles_find(bench->workspace, &(PnHandles){0}), NULL);
}

static void save(void *data)
{
    Bench *bench = data;
    g_autoptr(GError) error = NULL;
    bool saved = pn_document_save(pn_workspace_document(bench->workspace), bench->path, &error);
    must(saved, error);
}

static void open_with_art(void *data)
{
    Bench *bench = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(bench->path, &error);
    must(document, error);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    pn_art_store_load(art, document, NULL);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, art, bench->path, false);
}

static const struct {
    const char *name;
    void (*work)(void *bench);
    int runs;
} jobs[] = {
    {"compile alone (baseline)", compile_alone, 15},
    {"duration to preview", change_duration, 15},
    {"offset, one pose, to preview", move_in_pose, 15},
    {"offset, all facings, to preview", move_in_action, 15},
    {"offset, all actions, to preview", move_everywhere, 15},
    {"figure, all actions, to preview", move_figure, 15},
    {"undo or redo to preview", undo_or_redo, 15},
    {"canvas paint", paint_canvas, 15},
    {"save", save, 7},
    {"open, reading the art", open_with_art, 3},
    {"try other facings", try_other_facings, 7},
    {"anchor in every pose, to preview", put_anchor_everywhere, 7},
};

/// @return the process's peak memory so far, in MiB
static double run_jobs(int action_count, bool cold, double seconds[G_N_ELEMENTS(jobs)])
{
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    g_autoptr(PnDocument) document = hero_new(action_count);
    pn_workspace_open(workspace, document, NULL, NULL, false);
    g_autoptr(PnDriver) driver = pn_driver_new(workspace);
    g_autofree char *path = support_temp_path("hero.pantin");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 800, 400);
    Bench bench = {workspace, driver, cairo_create(surface), path};
    cairo_translate(bench.canvas, 400, 340);
    show_preview(&bench);
    for (guint job = 0; job < G_N_ELEMENTS(jobs); job++)
        seconds[job] = (cold ? measure_best_cold : measure_best)(jobs[job].work, &bench, jobs[job].runs);
    cairo_destroy(bench.canvas);
    cairo_surface_destroy(surface);
    return measure_peak_memory();
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    double usual[G_N_ELEMENTS(jobs)], large[G_N_ELEMENTS(jobs)];
    double usual_memory = run_jobs(ACTIONS, false, usual), large_memory = run_jobs(10 * ACTIONS, false, large);
    double usual_cold[G_N_ELEMENTS(jobs)], large_cold[G_N_ELEMENTS(jobs)];
    run_jobs(ACTIONS, true, usual_cold);
    run_jobs(10 * ACTIONS, true, large_cold);
    int cels = ACTIONS * FRAMES * FACINGS * LAYERS;
    printf("%-34s %6d cels x baseline %6d cels x baseline  growth  from cold\n", "", cels, 10 * cels);
    for (guint job = 0; job < G_N_ELEMENTS(jobs); job++)
        printf("%-34s %8.2f ms %10.2f %8.2f ms %10.2f %7.1f %10.1f\n", jobs[job].name, usual[job] * 1e3,
               usual[job] / usual[0], large[job] * 1e3, large[job] / large[0], large[job] / usual[job],
               large_cold[job] / usual_cold[job]);
    printf("%-34s %7.0f MiB %18.0f MiB\n", "peak memory, two copies open", usual_memory, large_memory);
    return 0;
}
