// Cutouts, pages and the map from ids. The runtime's own tests cover the behaviour that is compiled.
#include <pantin/pantin.h>

#include "core/compile/compile.h"
#include "tests/support/support.h"

/// Three frames, in two facings of which one is mirrored. The last frame reuses the first's picture.
static PnDocument *make_document(void)
{
    PnDocument *document = pn_document_new("hero");
    document->facing_count = 2;
    document->mirrored = 2;
    pn_layer_add_part(pn_document_add_layer(document, "body"), "only");
    pn_action_add_frame(pn_document_add_action(document, "blank"), 100);
    PnAction *action = pn_document_add_action(document, "walk");
    const PnPicture pictures[] = {
        {pn_name("a"), NULL, {10, 20}, {8, 6}, {3, 6}},
        {pn_name("b"), pn_name("top"), {-2, 0}, {8, 6}, {3, 6}},
    };
    for (int i = 0; i < 3; i++)
        pn_pose_edit_cel(pn_frame_edit_pose(pn_action_add_frame(action, 100), 0), pn_name("body"), pn_name("only"))
            ->picture = pictures[i % 2];
    return document;
}

static PantinCharacter *load(const PnCompiled *compiled)
{
    PantinCharacter *character =
        pantin_character_load(g_bytes_get_data(compiled->bytes, NULL), g_bytes_get_size(compiled->bytes), NULL);
    g_assert_nonnull(character);
    return character;
}

static void test_a_preview_has_a_page_for_each_sheet(void)
{
    g_autoptr(PnDocument) document = make_document();
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    g_assert_true(compiled->cutouts->len == 2 && compiled->sheets->len == 2);
    g_assert_cmpstr(g_array_index(compiled->sheets, PnSheetName, 1).sheet, ==, "top");
    g_assert_cmpint(pn_compiled_index(compiled, document->actions.at[1]->node.id), ==, 1);
    g_assert_cmpint(pn_compiled_index(compiled, document->node.id), ==, -1);

    PantinCharacter *character = load(compiled);
    const PantinQuad *overhanging = pantin_character_cel(character, 1, 1, 0, 0, 0);
    g_assert_true(overhanging->page == 1 && overhanging->source_x == 0 && overhanging->source_width == 6 &&
                  overhanging->x == -1);
    g_assert_true(pantin_character_cel(character, 1, 0, 1, 0, 0) == pantin_character_cel(character, 1, 2, 1, 0, 0));
    pantin_character_free(character);
}

static void test_a_trimmed_cutout_stays_where_it_was_drawn(void)
{
    g_autoptr(PnDocument) document = make_document();
    const PnPlacement placements[] = {{0, 40, 50, 4, 3, 1, 2}, {0}};
    g_autoptr(PnCompiled) compiled =
        pn_compile(document, &(PnLayout){placements, &(PnAtlasPage){"hero.png", 64, 64}, 1, true});
    PantinCharacter *character = load(compiled);
    const PantinQuad *east = pantin_character_cel(character, 1, 0, 0, 0, 0),
                     *west = pantin_character_cel(character, 1, 0, 1, 0, 0);
    g_assert_true(east->x == -2 && east->y == -4 && east->ux == 4 && east->vy == 3 && east->source_x == 40 &&
                  east->source_y == 50);
    g_assert_true(west->x == 2 && west->y == -4 && west->ux == -4);
    g_assert_null(pantin_character_cel(character, 1, 1, 0, 0, 0));
    g_assert_cmpstr(pantin_character_page(character, 0)->file, ==, "hero.png");
    g_assert_true(pantin_character_info(character)->premultiplied);
    pantin_character_free(character);
}

static void test_the_same_project_gives_the_same_bytes(void)
{
    g_autoptr(PnDocument) first = make_document();
    g_autoptr(PnDocument) second = make_document();
    g_autoptr(PnCompiled) a = pn_compile(first, NULL);
    g_autoptr(PnCompiled) b = pn_compile(second, NULL);
    g_assert_true(g_bytes_equal(a->bytes, b->bytes));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/compile/a-preview-has-a-page-for-each-sheet", test_a_preview_has_a_page_for_each_sheet);
    g_test_add_func("/compile/a-trimmed-cutout-stays-where-it-was-drawn",
                    test_a_trimmed_cutout_stays_where_it_was_drawn);
    g_test_add_func("/compile/the-same-project-gives-the-same-bytes", test_the_same_project_gives_the_same_bytes);
    return g_test_run();
}
