// The slicer's rules, on a sheet of 4×3 cells of 12×16 pixels whose last cell is blank.
#include "core/document/references.h"
#include "core/import/layouts.h"
#include "core/node/json-write.h"
#include "core/workspace/import/slicing.h"
#include "tests/support/support.h"

enum { WIDTH = 12, HEIGHT = 16, COLUMNS = 4, ROWS = 3 };

typedef struct {
    PnImportForm *form;
    PnDocument *into;
    PnArtStore *art;
} Slicer;

static void clear_slicer(Slicer *slicer)
{
    pn_import_form_free(slicer->form);
    pn_node_unref(slicer->into);
    pn_art_store_unref(slicer->art);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slicer, clear_slicer)

static char *write_sheet(const char *name, guint8 blue)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, WIDTH * COLUMNS, HEIGHT * ROWS});
    for (int cell = 0; cell < COLUMNS * ROWS - 1; cell++) {
        for (int i = 0; i < 5 * 9; i++) {
            guint8 *pixel =
                pn_image_pixel(image, cell % COLUMNS * WIDTH + 3 + i % 5, cell / COLUMNS * HEIGHT + 4 + i / 5);
            memcpy(pixel, (guint8[]){(guint8)(20 * cell), (guint8)(i % 5 * 40), blue, 255}, 4);
        }
    }
    g_autoptr(GBytes) png = pn_png_encode(image);
    return support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
}

static const PnDocument *run(Slicer *slicer)
{
    g_autoptr(GError) error = NULL;
    PnImportOutcome *outcome = pn_import_outcome_new(slicer->form->choices, slicer->into, slicer->art, NULL, &error);
    g_assert_no_error(error);
    pn_import_form_take(slicer->form, outcome);
    return outcome->import->document;
}

/// With a clip for each row, whatever would be guessed.
static Slicer open_sheets(const char *first, const char *second, PnJoin join)
{
    g_autofree char *one = write_sheet(first, 200), *other = second ? write_sheet(second, 90) : NULL;
    Slicer slicer = {pn_import_form_new(pn_import_form_choices((const char *[]){one, other, NULL})), NULL,
                     pn_art_store_new()};
    slicer.form->choices->options.join = join;
    run(&slicer);
    pn_slice_set_cell(slicer.form, WIDTH, HEIGHT);
    pn_slice_set_runs(slicer.form, PN_CLIP_PER_ROW, NULL);
    run(&slicer);
    return slicer;
}

static Slicer open_sheet(void)
{
    return open_sheets("hero.png", NULL, PN_JOIN_GUESS);
}

/// Takes over the project.
static Slicer reopen(PnDocument *project, const char *source)
{
    Slicer slicer = {NULL, project, pn_art_store_new()};
    g_auto(GStrv) names = pn_sheets_cut_alike(project, source);
    slicer.form = pn_import_form_new(pn_choices_reopen(project, (const char *const *)names, slicer.art, NULL));
    run(&slicer);
    return slicer;
}

static const PnDocument *drag(Slicer *slicer, PnSliceTool tool, double x0, double y0, double x1, double y1)
{
    PnSliceDrag held = pn_slice_drag_begin(slicer->form, tool, x0, y0, 1);
    pn_slice_drag_move(slicer->form, &held, x1, y1);
    pn_slice_drag_end(slicer->form, &held);
    pn_slice_drag_clear(&held);
    return run(slicer);
}

static const PnDocument *drag_cells(Slicer *slicer, PnSliceTool tool, int from, int to)
{
    int rows[] = {from / COLUMNS, to / COLUMNS};
    return drag(slicer, tool, from % COLUMNS * WIDTH + 5, rows[0] * HEIGHT + 5, to % COLUMNS * WIDTH + 5,
                rows[1] * HEIGHT + 5);
}

static const PnDocument *name_row(Slicer *slicer, guint row, const char *name)
{
    pn_import_form_begin(slicer->form, NULL);
    pn_import_form_rename(slicer->form, row, name);
    return run(slicer);
}

static const PnDocument *turn_row(Slicer *slicer, guint row, double angle)
{
    pn_import_form_correct(slicer->form, row, pn_import_form_row(slicer->form, row)->plan.action, angle);
    return run(slicer);
}

/// The cells that an action shows in a facing, from each layer in turn; "" if none.
static const char *shown(const PnDocument *document, const char *name, double angle)
{
    const PnAction *action = pn_document_action(document, name);
    g_assert_nonnull(action);
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(int));
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnFrame, frame, action->frames) {
            const PnPose *pose = pn_frame_pose(frame, (int)lround(angle * document->facing_count / 360));
            const PnCel *cel = pn_pose_cel(pose, layer->name, layer->parts.at[0]->name);
            int cell = cel ? (int)cel->picture.at[1] / HEIGHT * COLUMNS + (int)cel->picture.at[0] / WIDTH : 0;
            g_array_append_vals(cells, &cell, cel && cel->picture.source);
        }
    }
    return pn_cell_list_format((int *)cells->data, cells->len);
}

static void a_drag_makes_a_clip_of_cells_that_the_guessed_clips_give_up(void)
{
    g_auto(Slicer) slicer = open_sheet();
    drag_cells(&slicer, PN_SLICE_CLIP, 2, 5);
    const PnDocument *made = name_row(&slicer, slicer.form->chosen, "attack");
    g_assert_cmpstr(shown(made, "attack", 0), ==, "2-5");
    g_assert_false(pn_document_action(made, "attack")->loop);
    g_assert_cmpstr(shown(made, "hero 0", 0), ==, "0-1");
    g_assert_cmpstr(shown(made, "hero 1", 0), ==, "6-7");

    drag_cells(&slicer, PN_SLICE_CLIP, 9, 1);
    name_row(&slicer, slicer.form->chosen, "climb");
    drag_cells(&slicer, PN_SLICE_APPEND, 5, 5);
    made = turn_row(&slicer, slicer.form->chosen, 270);
    g_assert_cmpstr(shown(made, "climb", 270), ==, "9,5,1,5");
    g_assert_cmpstr(shown(made, "attack", 0), ==, "2-5");
    pn_slice_remove_cell(slicer.form, 5);
    g_assert_cmpstr(shown(run(&slicer), "climb", 270), ==, "9,5,1");
    g_assert_cmpstr(shown(drag_cells(&slicer, PN_SLICE_REPLACE, 7, 11), "climb", 270), ==, "7,11");
    g_assert_cmpstr(shown(drag_cells(&slicer, PN_SLICE_REPLACE, 6, 11), "climb", 270), ==, "6-10");

    g_assert_true(pn_import_form_undo(slicer.form, false));
    g_assert_cmpstr(shown(run(&slicer), "climb", 270), ==, "7,11");
    g_assert_true(pn_import_form_undo(slicer.form, true));
    g_assert_cmpstr(shown(run(&slicer), "climb", 270), ==, "6-10");
    drag_cells(&slicer, PN_SLICE_CLIP, 3, 3);
    g_assert_cmpstr(pn_import_form_row(slicer.form, slicer.form->chosen)->plan.action, ==, "attack");
}

static void the_grid_the_region_and_the_origin_are_dragged(void)
{
    g_auto(Slicer) slicer = open_sheet();
    const PnImportForm *form = slicer.form;
    drag(&slicer, PN_SLICE_GRID, 2 * WIDTH, 8, 32, 9);
    g_assert_true(form->cut->cell[0] == 16 && form->cut->cell[1] == HEIGHT && !form->cut->region[2]);
    pn_slice_set_count(slicer.form, 0, COLUMNS);
    drag(&slicer, PN_SLICE_GRID, 5, 8, 7, 9);
    g_assert_true(form->cut->cell[0] == WIDTH && form->cut->region[0] == 2 && form->cut->region[1] == 1);
    pn_slice_nudge(slicer.form, PN_SLICE_GRID, -1, -1);
    pn_slice_nudge(slicer.form, PN_SLICE_GRID, -1, 0);
    g_assert_cmpfloat(form->cut->region[2], ==, 0);

    drag_cells(&slicer, PN_SLICE_CLIP, 1, 0);
    name_row(&slicer, form->chosen, "nod");
    const PnDocument *made = drag(&slicer, PN_SLICE_REGION, WIDTH + 1.2, HEIGHT - 1.2, 3 * WIDTH + 1.2, 3 * HEIGHT + 9);
    g_assert_cmpmem(form->cut->region, sizeof form->cut->region, ((double[]){WIDTH, HEIGHT, 2 * WIDTH, 2 * HEIGHT}),
                    sizeof form->cut->region);
    g_assert_cmpstr(shown(made, "nod", 0), ==, "6,5");

    made = drag(&slicer, PN_SLICE_ORIGIN, 2 * WIDTH + 1, HEIGHT + 1, 2 * WIDTH + 4, HEIGHT + 11);
    const PnPicture *picture = &pn_document_action(made, "nod")->frames.at[0]->poses.at[0]->cels.at[0]->picture;
    g_assert_true(picture->origin[0] == 4 && picture->origin[1] == 11);
    drag(&slicer, PN_SLICE_KEY, WIDTH + 4.5, 5, WIDTH + 4.5, 5);
    g_assert_cmphex((guint)form->cut->key, ==, 20 << 16 | 40 << 8 | 200);
    g_assert_cmpint(pn_image_pixel(form->image, WIDTH + 4, 5)[3], ==, 0);
}

static void any_size_of_cell_can_be_given_and_so_can_none(void)
{
    g_auto(Slicer) slicer = open_sheet();
    pn_slice_set_cell(slicer.form, 15, HEIGHT);
    run(&slicer);
    g_assert_cmpuint(slicer.form->cells->len, ==, 3 * ROWS);
    pn_slice_set_islands(slicer.form, true);
    run(&slicer);
    g_assert_cmpuint(slicer.form->cells->len, ==, COLUMNS * ROWS - 1);
    drag(&slicer, PN_SLICE_GRID, WIDTH, HEIGHT, 2 * WIDTH, 2 * HEIGHT);
    g_assert_cmpuint(slicer.form->cells->len, ==, (guint)COLUMNS * ROWS);
}

static void facings_are_renamed_together_unless_one_is_repeated(void)
{
    g_auto(Slicer) slicer = open_sheet();
    pn_slice_set_runs(slicer.form, PN_CLIP_PER_ROW, "down,up");
    run(&slicer);
    name_row(&slicer, 2, "idle");
    pn_import_form_begin(slicer.form, NULL);
    pn_import_form_rename(slicer.form, 1, "idle"); // on the way to another name
    pn_import_form_rename(slicer.form, 1, "idle 2");
    const PnDocument *made = run(&slicer);
    g_assert_cmpstr(shown(made, "idle 2", 90), ==, "0-3");
    g_assert_cmpstr(shown(made, "idle 2", 270), ==, "4-7");
    g_assert_cmpstr(shown(made, "idle", 90), ==, "8-10");
    turn_row(&slicer, 1, 90);
    made = name_row(&slicer, 1, "creep");
    g_assert_cmpstr(shown(made, "idle 2", 90), ==, "0-3");
    g_assert_cmpstr(shown(made, "creep", 90), ==, "4-7");
}

static void layers_share_their_clips_and_actions_have_their_own(void)
{
    g_auto(Slicer) layers = open_sheets("body.png", "hair.png", PN_JOIN_LAYERS);
    g_assert_cmpstr(shown(drag_cells(&layers, PN_SLICE_CLIP, 1, 2), "clip 1", 0), ==, "1-2,1-2");
    pn_import_form_move_layer(layers.form, 0, 1);
    g_assert_cmpstr(run(&layers)->layers.at[1]->name, ==, "body");

    g_auto(Slicer) actions = open_sheets("cast.png", "kick.png", PN_JOIN_ACTIONS);
    pn_import_form_show_sheet(actions.form, 1);
    const PnDocument *made = drag_cells(&actions, PN_SLICE_CLIP, 1, 2);
    g_assert_cmpstr(shown(made, "clip 1", 0), ==, "1-2");
    g_assert_cmpstr(shown(made, "kick 0", 0), ==, "0,3");
    g_assert_cmpstr(shown(made, "cast 0", 0), ==, "0-3");
}

static void a_saved_layout_cuts_another_sheet_and_can_be_corrected(void)
{
    g_auto(Slicer) hero = open_sheet();
    pn_slice_set_runs(hero.form, PN_CLIP_PER_ROW, "up,right,down");
    run(&hero);
    name_row(&hero, 0, "walk");
    pn_import_form_set_loop(hero.form, 1, false);
    const PnDocument *made = run(&hero);
    g_autoptr(PnCut) layout = pn_source_layout(made, made->sources.at[0], hero.art, NULL);
    g_autofree char *path = support_temp_path("cast." PN_LAYOUT_EXTENSION);
    g_assert_true(pn_layout_save(path, layout, NULL));

    g_auto(Slicer) guard = open_sheets("guard.png", NULL, PN_JOIN_GUESS);
    g_autoptr(PnCut) loaded = pn_layout_load(path, NULL);
    pn_choices_use_layout(guard.form->choices, loaded);
    made = run(&guard);
    g_assert_cmpstr(shown(made, "walk", 270), ==, "0-3");
    g_assert_false(pn_document_action(made, "walk")->loop);
    made = turn_row(&guard, 1, 180);
    g_assert_cmpstr(shown(made, "walk", 180), ==, "4-7");
    g_assert_cmpstr(shown(made, "walk", 90), ==, "8-10,10"); // a short facing holds its last drawing
}

static void add_box(PnDocument *draft, const char *name, guint frame)
{
    PnAction *action = PN_EDIT(draft->actions, pn_list_find(&draft->actions.any, name));
    PnFrame *edited = PN_EDIT(action->frames, frame);
    PnPose *pose = PN_EDIT(edited->poses, 0);
    PnBox *box = pn_list_add(&pose->boxes.any, &pn_box_schema);
    box->name = pn_name("fist");
    box->size[0] = box->size[1] = 2;
}

static guint count_boxes(const PnDocument *document, const char *name, guint frame, int facing)
{
    return pn_frame_pose(pn_document_action(document, name)->frames.at[frame], facing)->boxes.count;
}

static void a_reopened_cut_keeps_the_work_on_its_frames(void)
{
    g_auto(Slicer) first = open_sheets("body.png", "hair.png", PN_JOIN_LAYERS);
    PnDocument *project = pn_node_copy(run(&first));
    pn_document_rename(project, PN_REFERS_ACTION, NULL, "body 0", "punch", NULL);
    add_box(project, "punch", 2);
    add_box(project, "body 1", 0);
    g_auto(Slicer) again = reopen(project, "hair");
    g_autoptr(GString) before = g_string_new(NULL), after = g_string_new(NULL);
    pn_json_write_node(&(PnJsonWriter){.text = before}, project);
    pn_json_write_node(&(PnJsonWriter){.text = after}, run(&again));
    g_assert_cmpstr(after->str, ==, before->str);

    pn_import_form_choose(again.form, 0);
    drag_cells(&again, PN_SLICE_REPLACE, 1, 3);
    name_row(&again, 0, "jab");
    const PnDocument *made = turn_row(&again, 0, 90);
    g_assert_cmpint(made->facing_count, ==, 4);
    g_assert_cmpstr(shown(made, "jab", 90), ==, "1-3,1-3");
    g_assert_cmpstr(shown(made, "jab", 0), ==, "");
    g_assert_cmpuint(count_boxes(made, "jab", 1, 1), ==, 1);
    g_assert_null(pn_document_action(made, "punch"));

    pn_import_form_correct(again.form, 1, NULL, 0);
    pn_import_form_correct(again.form, 2, NULL, 0);
    made = run(&again);
    g_assert_cmpuint(made->actions.count, ==, 2);
    g_assert_cmpuint(count_boxes(made, "body 1", 0, 0), ==, 1);
    g_assert_cmpuint(again.form->outcome->import->notes->len, ==, 1);
}

static void rows_that_came_in_as_actions_become_facings(void)
{
    g_auto(Slicer) first = open_sheet();
    PnDocument *project = pn_node_copy(name_row(&first, 0, "walk"));
    add_box(project, "walk", 1);
    g_auto(Slicer) again = reopen(project, "hero");
    pn_slice_set_runs(again.form, PN_CLIP_PER_ROW, "down,right,up");
    run(&again);
    const PnDocument *made = name_row(&again, 0, "walk");
    g_assert_cmpuint(made->actions.count, ==, 1);
    g_assert_true(made->facing_count == 4 && made->mirrored == 1 << 2 && made->perspective == PN_TOP_DOWN);
    g_assert_cmpstr(shown(made, "walk", 90), ==, "0-3");
    g_assert_cmpstr(shown(made, "walk", 0), ==, "4-7");
    g_assert_cmpuint(count_boxes(made, "walk", 1, 1), ==, 1);
}

/// Whatever is dragged, the outcome is a project or a refusal, and undoing it all leads back to the start.
static void random_drags_can_all_be_undone(void)
{
    g_auto(Slicer) first = open_sheet();
    PnDocument *project = pn_node_copy(run(&first));
    add_box(project, "hero 1", 2);
    g_auto(Slicer) again = reopen(project, "hero");
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (int step = 0; step < 400; step++) {
        Slicer *slicer = step % 2 ? &again : &first;
        double at[4];
        for (int i = 0; i < 4; i++)
            at[i] = g_rand_double_range(random, -4, 52);
        PnSliceDrag held =
            pn_slice_drag_begin(slicer->form, g_rand_int_range(random, 0, PN_SLICE_KEY + 1), at[0], at[1], 2);
        pn_slice_drag_move(slicer->form, &held, at[2], at[3]);
        pn_slice_drag_end(slicer->form, &held);
        pn_slice_drag_clear(&held);
        g_autoptr(GError) error = NULL;
        PnImportOutcome *outcome =
            pn_import_outcome_new(slicer->form->choices, slicer->into, slicer->art, NULL, &error);
        g_assert_true(!outcome != !error);
        if (outcome)
            pn_import_form_take(slicer->form, outcome);
        if (step % 20 < 18)
            continue;
        while (pn_import_form_undo(slicer->form, false))
            continue;
        g_assert_cmpstr(shown(run(slicer), "hero 1", 0), ==, "4-7");
    }
}

#define ADD(name) g_test_add_func("/slicing/" #name, name)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD(a_drag_makes_a_clip_of_cells_that_the_guessed_clips_give_up);
    ADD(the_grid_the_region_and_the_origin_are_dragged);
    ADD(any_size_of_cell_can_be_given_and_so_can_none);
    ADD(facings_are_renamed_together_unless_one_is_repeated);
    ADD(layers_share_their_clips_and_actions_have_their_own);
    ADD(a_saved_layout_cuts_another_sheet_and_can_be_corrected);
    ADD(a_reopened_cut_keeps_the_work_on_its_frames);
    ADD(rows_that_came_in_as_actions_become_facings);
    ADD(random_drags_can_all_be_undone);
    return g_test_run();
}
