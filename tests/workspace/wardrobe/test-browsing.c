#include "core/art/colours.h"
#include "core/document/document-file.h"
#include "core/edit/palettes.h"
#include "core/workspace/wardrobe/browsing.h"
#include "core/workspace/wardrobe/dressing.h"
#include "tests/support/support.h"

/// The guard, with a weapon that has no art, and a hat that needs a tag of the mace.
static PnWorkspace *open_guard(void)
{
    g_autofree char *path = support_source_path("data/samples/guard/guard.pantin");
    g_autoptr(PnDocument) document = pn_document_load(path, NULL);
    pn_layer_add_part(PN_EDIT(document->layers, pn_list_find(&document->layers.any, "weapon")), "Épée");
    PnPart *beret = pn_document_edit_part(document, "hat", "beret");
    pn_names_add(&beret->needs, &pn_name_schema, "tall");
    pn_names_add(&pn_document_edit_part(document, "weapon", "mace")->tags, &pn_name_schema, "tall");
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, path, false);
    return workspace;
}

static guint layer_index(PnWorkspace *workspace, const char *layer)
{
    return pn_list_find(&pn_workspace_document(workspace)->layers.any, layer);
}

static bool lists(PnWorkspace *workspace, PnPartFilter filter, const char *layer, const char *part)
{
    g_autoptr(GArray) found = pn_browse_parts(workspace, &filter, layer_index(workspace, layer));
    int wanted = pn_list_find(&pn_document_layer(pn_workspace_document(workspace), layer)->parts.any, part);
    for (guint i = 0; i < found->len; i++)
        if (g_array_index(found, int, i) == wanted)
            return true;
    return false;
}

static void test_every_word_is_sought_whatever_its_case_and_accents(void)
{
    g_autoptr(PnWorkspace) workspace = open_guard();
    g_assert_true(lists(workspace, (PnPartFilter){" EPEE  weap"}, "weapon", "Épée"));
    g_assert_false(lists(workspace, (PnPartFilter){"epee hat"}, "weapon", "Épée"));
    g_assert_false(lists(workspace, (PnPartFilter){"epee"}, "weapon", "mace"));
    g_assert_true(lists(workspace, (PnPartFilter){"tall"}, "hat", "beret"));
}

static void test_a_part_fits_once_its_tag_is_worn(void)
{
    g_autoptr(PnWorkspace) workspace = open_guard();
    g_assert_true(lists(workspace, (PnPartFilter){0}, "hat", "beret"));
    g_assert_false(lists(workspace, (PnPartFilter){.fitting = true}, "hat", "beret"));
    pn_dressing_try_on(workspace, "weapon", "mace");
    g_assert_true(lists(workspace, (PnPartFilter){.fitting = true}, "hat", "beret"));
}

static void test_a_part_without_art_is_missing_from_every_action(void)
{
    g_autoptr(PnWorkspace) workspace = open_guard();
    for (PnDrawnFilter drawn = PN_DRAWN_ALWAYS; drawn <= PN_DRAWN_NOT_ALWAYS; drawn++) {
        g_assert_cmpint(lists(workspace, (PnPartFilter){.drawn = drawn}, "weapon", "Épée"), ==,
                        drawn == PN_DRAWN_NOT_ALWAYS);
        g_assert_cmpint(lists(workspace, (PnPartFilter){.drawn = drawn}, "weapon", "mace"), ==,
                        drawn != PN_DRAWN_NOT_ALWAYS);
    }
}

static void test_a_swatch_has_the_colours_in_which_a_palette_differs(void)
{
    g_autoptr(PnWorkspace) workspace = open_guard();
    pn_dressing_try_on(workspace, "hat", "beret");
    PnDocument *draft = pn_workspace_draft(workspace);
    g_autoptr(GArray) drawn = pn_part_colours(pn_workspace_art(workspace), draft, "hat", "beret", NULL, NULL);
    guint32 darkest = g_array_index(drawn, guint32, 0);
    pn_palette_swap_colour(pn_document_add_palette(draft, "hat", "beret", "odd", NULL, NULL), darkest, 0x12ee34);
    pn_workspace_commit(workspace, draft, "palette", NULL, NULL);
    int layer = (int)layer_index(workspace, "hat");
    g_autoptr(GArray) swatches =
        pn_part_swatches(pn_workspace_character(workspace), layer, pn_workspace_look(workspace)->part[layer], NULL);
    g_assert_cmpuint(swatches->len, ==, 2);
    g_assert_cmphex(g_array_index(swatches, PnSwatch, 0).colours[1], ==, darkest);
    g_assert_cmphex(g_array_index(swatches, PnSwatch, 1).colours[1], ==, 0x12ee34);

    PantinQuad original, odd;
    int part = pn_workspace_look(workspace)->part[layer];
    g_assert_true(pn_dressing_cel(workspace, 0, 0, layer, part, &original));
    pn_workspace_wear_palette(workspace, pn_workspace_selection(workspace)->layer, "odd");
    g_assert_true(pn_dressing_cel(workspace, 0, 0, layer, part, &odd));
    g_assert_cmpuint(odd.page, !=, original.page);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/browsing/search", test_every_word_is_sought_whatever_its_case_and_accents);
    g_test_add_func("/browsing/fit", test_a_part_fits_once_its_tag_is_worn);
    g_test_add_func("/browsing/missing", test_a_part_without_art_is_missing_from_every_action);
    g_test_add_func("/browsing/swatches", test_a_swatch_has_the_colours_in_which_a_palette_differs);
    return g_test_run();
}
