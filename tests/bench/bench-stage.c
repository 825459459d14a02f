// A whole paint of a window that shows the scene stage's canvas: empty, and with 500 actors of eight layers walking.
// It needs a display: tests/support/with-display tests/bench/run stage
#include <adwaita.h>
#include <stdio.h>

#include "core/document/document-file.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"
#include "ui/scene/scene-canvas.h"

enum { ACTORS = 500, LAYERS = 8, WARM_UP = 150, FRAMES = 100 };

typedef struct {
    double began;
    GArray *paints; ///< ms of processor time
} Timing;

static void paint_begins(GdkFrameClock *clock G_GNUC_UNUSED, Timing *timing)
{
    timing->began = measure_now();
}

static void paint_ends(GdkFrameClock *clock G_GNUC_UNUSED, Timing *timing)
{
    g_array_append_vals(timing->paints, &(double){1000 * (measure_now() - timing->began)}, 1);
}

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/// The median, once the poses have been flattened. The world's steps come before the clock starts.
static double time_paints(GtkWidget *window, PnSceneEditor *editor)
{
    g_autoptr(GArray) paints = g_array_new(false, false, sizeof(double));
    Timing timing = {0, paints};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_after(clock, "update", G_CALLBACK(paint_begins), &timing);
    g_signal_connect_after(clock, "after-paint", G_CALLBACK(paint_ends), &timing);
    pn_scene_editor_set_playing(editor, true);
    while (paints->len < WARM_UP + FRAMES)
        g_main_context_iteration(NULL, true);
    g_signal_handlers_disconnect_by_data(clock, &timing);
    g_array_sort(g_array_remove_range(paints, 0, WARM_UP), rising);
    return g_array_index(paints, double, paints->len / 2);
}

static void copy_cels(PnFrame *frame, const PnLayer *from, const PnLayer *to)
{
    for (guint p = 0; p < frame->poses.count; p++) {
        PnPose *pose = PN_EDIT(frame->poses, p);
        const PnCel *cel = pn_pose_cel(pose, from->name, from->parts.at[0]->name);
        if (cel)
            pn_pose_edit_cel(pose, to->name, cel->part)->picture = cel->picture;
    }
}

/// The sample adventurer, with copies of its first layer to make up the number.
static PnDocument *eight_layers(void)
{
    g_autofree char *path = support_source_path("data/samples/adventurer/adventurer.pantin");
    PnDocument *document = pn_document_load(path, NULL);
    while (document->layers.count < LAYERS) {
        const PnLayer *original = document->layers.at[0];
        PnLayer *copy = pn_node_duplicate(original);
        copy->name = pn_list_free_name(&document->layers.any, original->name);
        pn_list_append(&document->layers.any, copy);
        for (guint a = 0; a < document->actions.count; a++) {
            PnAction *action = PN_EDIT(document->actions, a);
            for (guint f = 0; f < action->frames.count; f++)
                copy_cels(PN_EDIT(action->frames, f), original, copy);
        }
    }
    return document;
}

int main(void)
{
    adw_init();
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    g_autoptr(PnDocument) document = eight_layers();
    pn_workspace_open(workspace, document, NULL, NULL, false);
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(workspace);
    GtkWidget *canvas = pn_scene_canvas_new(editor);
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "default-width", 1280, "default-height", 800, "child", canvas, NULL);
    gtk_window_present(GTK_WINDOW(window));
    pn_scene_canvas_set_overlays(PN_SCENE_CANVAS(canvas), PN_SHOW_STATES | PN_SHOW_RADII);
    double empty = time_paints(window, editor);

    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneActor *model = pn_scene_editor_model(editor);
    guint count = pn_scene_add_crowd(draft, model, &(PnSceneBox){.size = {1200, 640}}, ACTORS, true);
    pn_node_unref(model);
    pn_scene_editor_commit(editor, draft, "", NULL, 0);
    pn_scene_canvas_fit(PN_SCENE_CANVAS(canvas));
    double full = time_paints(window, editor);
    printf("empty stage: %.1f ms a paint\n%u actors: %.1f ms, %.2f times as long (at most 2)\n", empty, count, full,
           full / empty);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
