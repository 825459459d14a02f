// Cutting sheets into cells, and choosing pictures from them by hand.
#include "core/edit/layer-edit.h"
#include "core/workspace/pose/cells.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void test_a_new_sheet_is_cut_like_its_neighbour_or_as_a_strip(void)
{
    g_autoptr(PnImage) strip = pn_image_new((PnRect){0, 0, 80, 20});
    pn_image_pixel(strip, 27, 16)[3] = 255;
    PnPicture guess = {0};
    g_assert_false(pn_cells_guess(strip, NULL, &guess));
    g_assert_true(guess.size[0] == 20 && guess.size[1] == 20 && guess.origin[0] == 10 && guess.origin[1] == 17);
    g_assert_true(pn_cells_guess(strip, &(PnPicture){.at = {16, 30}, .size = {16, 10}, .origin = {3, 9}}, &guess));
    g_assert_true(guess.at[0] == 16 && guess.at[1] == 0);
    PnCells cells = pn_cells_cut(strip, &guess, 0);
    g_assert_true(cells.columns == 5 && cells.rows == 2 && cells.first.origin[0] == 3);
    PnPicture cell = pn_cells_picture(&cells, pn_cells_at(&cells, 40, 99));
    g_assert_true(cell.at[0] == 32 && cell.at[1] == 10);
}

static void test_a_picture_that_overhangs_its_sheet_is_one_cell(void)
{
    g_autoptr(PnImage) drawn = pn_image_new((PnRect){20, 30, 5, 5});
    PnCells cells = pn_cells_cut(drawn, &(PnPicture){.size = {64, 64}}, 0);
    g_assert_true(cells.columns == 1 && cells.rows == 1 && cells.first.at[0] == 0 && cells.first.at[1] == 0);
}

static void test_cells_are_cut_past_a_margin_and_spacing(void)
{
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, 1 + 10 + 2 + 10 + 2 + 10, 1 + 8 + 2 + 8 + 1});
    PnCells cells = pn_cells_cut(sheet, &(PnPicture){.at = {13, 1}, .size = {10, 8}}, 2);
    g_assert_true(cells.columns == 3 && cells.rows == 2 && cells.first.at[0] == 1 && cells.first.at[1] == 1);
    g_assert_cmpint(pn_cells_at(&cells, 22, 12), ==, 4);
    PnPicture last = pn_cells_picture(&cells, 5);
    g_assert_true(last.at[0] == 25 && last.at[1] == 11 && last.size[0] == 10);
}

static void test_a_grid_is_found_and_each_cell_stands_on_its_own_feet(void)
{
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, 3 * 24, 2 * 40});
    for (int y = 0; y < 2 * 40; y++)
        for (int x = 0; x < 3 * 24; x++)
            pn_image_pixel(sheet, x, y)[3] =
                x % 24 > 5 && x % 24 < 17 && y % 40 > 4 && y % 40 < (y < 40 ? 37 : 33) ? 255 : 0;
    PnPicture guess = {0};
    pn_cells_guess(sheet, NULL, &guess);
    g_assert_true(guess.size[0] == 24 && guess.size[1] == 40 && guess.origin[1] == 37);
    guess.at[1] = 40;
    pn_cells_stand(sheet, &guess, 0);
    g_assert_cmpfloat(guess.origin[1], ==, 33);
}

static void test_a_new_layer_is_offered_the_cell_that_the_pose_shows(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 1, RIGHT, BODY);
    PnPicture shown = figure_picture(SHIELD), start;
    pn_picture_choice_use(workspace, pn_workspace_document(workspace), &shown, 1, PN_SCOPE_POSE, false);
    PnSelection selection = *pn_workspace_selection(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_layer_insert(draft, &selection, "hat");
    pn_workspace_commit(workspace, draft, "", NULL, &selection);
    g_assert_true(pn_picture_choice_start(workspace, &start));
    g_assert_cmpfloat(start.at[0], ==, shown.at[0]);
    g_assert_cmpfloat(start.at[0], !=, figure_picture(SWORD).at[0]);
}

static void test_one_bad_file_leaves_the_project_alone(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autofree char *good = support_source_path("data/samples/tutorial/body.png");
    g_autofree char *bad = support_temp_file("walk 10.png", "text", -1);
    g_autoptr(GError) error = NULL;
    g_assert_false(pn_picture_choice_use_files(workspace, (const char *[]){good, bad, NULL}, &error));
    g_assert_nonnull(strstr(error->message, "walk 10.png"));
    g_assert_null(pn_workspace_undo_label(workspace));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/picture-choice/a-new-sheet-is-cut-like-its-neighbour-or-as-a-strip",
                    test_a_new_sheet_is_cut_like_its_neighbour_or_as_a_strip);
    g_test_add_func("/picture-choice/a-picture-that-overhangs-its-sheet-is-one-cell",
                    test_a_picture_that_overhangs_its_sheet_is_one_cell);
    g_test_add_func("/picture-choice/cells-are-cut-past-a-margin-and-spacing",
                    test_cells_are_cut_past_a_margin_and_spacing);
    g_test_add_func("/picture-choice/a-grid-is-found-and-each-cell-stands-on-its-own-feet",
                    test_a_grid_is_found_and_each_cell_stands_on_its_own_feet);
    g_test_add_func("/picture-choice/a-new-layer-is-offered-the-cell-that-the-pose-shows",
                    test_a_new_layer_is_offered_the_cell_that_the_pose_shows);
    g_test_add_func("/picture-choice/one-bad-file-leaves-the-project-alone",
                    test_one_bad_file_leaves_the_project_alone);
    return g_test_run();
}
