#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/edit/wardrobe.h"
#include "core/workspace/wardrobe/browsing.h"
#include "core/workspace/wardrobe/coverage.h"
#include "core/workspace/wardrobe/dressing.h"
#include "core/workspace/workspace.h"
#include "tests/support/support.h"

static PnWorkspace *open_sample(const char *name)
{
    g_autofree char *relative = g_strdup_printf("data/samples/%s/%s.pantin", name, name);
    g_autofree char *path = support_source_path(relative);
    g_autoptr(PnDocument) document = pn_document_load(path, NULL);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, path, false);
    return workspace;
}

/// The pixels of a part's portrait.
static GBytes *portrait(PnWorkspace *workspace, int layer, int part)
{
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    PnLook bare = *pn_workspace_look(workspace);
    memset(bare.part, -1, sizeof bare.part);
    pn_part_portrait(thumbnail, pn_workspace_character(workspace), &bare, layer, part);
    while (pn_thumbnail_is_pending(thumbnail))
        g_main_context_iteration(NULL, true);
    PnRect area = pn_thumbnail_area(thumbnail);
    guint8 *pixels = g_malloc0_n((gsize)area.width * area.height, 4);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, area.width, area.height, 4 * area.width);
    cairo_t *cairo = cairo_create(surface);
    pn_thumbnail_paint(thumbnail, cairo, 0, 0, area.width, area.height, 1);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return g_bytes_new_take(pixels, (gsize)4 * area.width * area.height);
}

static int layer_index(PnWorkspace *workspace, const char *layer)
{
    return pn_list_find(&pn_workspace_document(workspace)->layers.any, layer);
}

/// The name of the part that an outfit puts on a layer, according to the runtime; NULL for none.
static const char *outfit_wears(PnWorkspace *workspace, const char *outfit, const char *layer)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnLook look;
    pn_character_look(pn_workspace_character(workspace), pn_list_find(&document->outfits.any, outfit), &look);
    int part = look.part[layer_index(workspace, layer)];
    return part < 0 ? NULL : pn_document_layer(document, layer)->parts.at[part]->name;
}

static void test_trying_on_changes_nothing_until_it_is_kept(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("guard");
    pn_dressing_try_on(workspace, "hat", "beret");
    pn_dressing_try_on(workspace, "cape front", "red");
    pn_dressing_try_on(workspace, "weapon", "");
    g_assert_true(pn_dressing_differs(workspace));
    g_assert_false(pn_workspace_is_modified(workspace));

    pn_workspace_set_solo(workspace, pn_workspace_selection(workspace)->layer);
    PnDocument *draft = pn_workspace_draft(workspace);
    PnId outfit = pn_dressing_keep(workspace, draft, true);
    pn_workspace_commit(workspace, draft, "keep", NULL, NULL);
    pn_workspace_wear_outfit(workspace, outfit);
    g_assert_false(pn_dressing_differs(workspace));
    g_assert_cmpstr(pn_dressing_outfit(workspace)->name, ==, "outfit");
    g_assert_cmpstr(outfit_wears(workspace, "outfit", "hat"), ==, "beret");
    g_assert_cmpstr(outfit_wears(workspace, "outfit", "cape back"), ==, "red");
    g_assert_cmpstr(outfit_wears(workspace, "outfit", "coat"), ==, "tabard");
    g_assert_null(outfit_wears(workspace, "outfit", "weapon"));
    g_assert_cmpstr(outfit_wears(workspace, "sentry", "hat"), ==, "kettle hat");

    draft = pn_workspace_draft(workspace);
    pn_dressing_start_in_outfit(workspace, draft);
    pn_workspace_commit(workspace, draft, "start", NULL, NULL);
    g_assert_cmpstr(pn_workspace_document(workspace)->outfits.at[0]->name, ==, "outfit");
}

static void test_a_tint_covers_a_whole_item(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("adventurer");
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_dressing_tint(workspace, draft, layer_index(workspace, "cape front"), 0x123456);
    pn_workspace_commit(workspace, draft, "tint", NULL, NULL);
    g_assert_cmphex(pn_workspace_look(workspace)->tint[layer_index(workspace, "cape back")], ==, 0x123456);
    g_assert_cmphex(pn_workspace_look(workspace)->tint[layer_index(workspace, "body")], ==, PN_WHITE);
    g_assert_cmpstr(outfit_wears(workspace, "ranger", "cape back"), ==, "red");
}

static void test_a_moved_part_keeps_its_art(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("fighter");
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnLayer *)PN_EDIT(draft->layers, layer_index(workspace, "gloves")))->style[PN_STYLE_FLIP_Y] = 1;
    ((PnLayer *)PN_EDIT(draft->layers, layer_index(workspace, "headband")))->style[PN_STYLE_TINT] = 0x2040ff;
    pn_workspace_commit(workspace, draft, "style", NULL, NULL);
    g_autoptr(GBytes) before = portrait(workspace, layer_index(workspace, "gloves"), 0);
    draft = pn_workspace_draft(workspace);
    g_assert_cmpstr(pn_document_move_part(draft, "gloves", "red", "headband", NULL), ==, "red 2");
    pn_workspace_commit(workspace, draft, "move", NULL, NULL);

    g_assert_cmpint(layer_index(workspace, "gloves"), ==, -1);
    g_assert_cmpstr(outfit_wears(workspace, "player one", "headband"), ==, "red");
    g_autoptr(GBytes) after = portrait(workspace, layer_index(workspace, "headband"), 1);
    g_assert_cmpuint(g_bytes_get_size(before), >, 0);
    g_assert_true(g_bytes_equal(after, before));
    g_autoptr(GPtrArray) problems = pn_problems_collect(pn_workspace_document(workspace), pn_workspace_art(workspace));
    g_assert_cmpuint(problems->len, ==, 0);
}

static void test_a_crowd_keeps_within_its_ranges(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("guard");
    PnDocument *draft = pn_workspace_draft(workspace);
    g_assert_true(pn_document_set_random_part(draft, "weapon", "halberd", false, NULL));
    g_assert_true(pn_document_set_random_part(draft, "weapon", "sword", false, NULL));
    g_assert_false(pn_document_set_random_part(draft, "weapon", "mace", false, NULL));
    g_assert_true(pn_document_set_random_outfit(draft, "sentry", false, NULL));
    g_assert_true(pn_document_set_random_outfit(draft, "night watch", false, NULL));
    g_assert_false(pn_document_set_random_outfit(draft, "captain", false, NULL));
    pn_random_set_speed(pn_document_edit_random(draft), 0, 0.5);
    pn_workspace_commit(workspace, draft, "ranges", NULL, NULL);

    guint hats = 0;
    for (guint32 seed = 1; seed <= 50; seed++) {
        PnLook look;
        g_assert_cmpfloat_with_epsilon(pn_dressing_random_look(pn_workspace_character(workspace), seed, &look), 0.5,
                                       1e-6);
        g_assert_cmpint(look.part[layer_index(workspace, "weapon")], ==, 2);
        g_assert_cmpint(look.part[layer_index(workspace, "cape back")], ==, 0);
        hats |= 1 << (look.part[layer_index(workspace, "hat")] + 1);
    }
    g_assert_cmphex(hats, ==, 0xf);
}

static void test_the_samples_lack_no_art(void)
{
    for (const char *const *name = (const char *const[]){"fighter", "adventurer", "guard", "platformer", NULL}; *name;
         name++) {
        g_autoptr(PnWorkspace) workspace = open_sample(*name);
        g_autoptr(PnCoverage) coverage = pn_coverage_new(pn_workspace_document(workspace), pn_workspace_art(workspace));
        int gap = pn_coverage_next_gap(coverage, -1);
        g_autofree char *first = gap < 0 ? NULL : pn_coverage_describe(coverage, gap);
        g_assert_cmpstr(first, ==, NULL);
    }
}

static void test_a_gap_is_found_and_visited(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("fighter");
    PnDocument *draft = pn_workspace_draft(workspace);
    PnAction *run = PN_EDIT(draft->actions, 2);
    PnPose *pose = pn_frame_edit_pose(PN_EDIT(run->frames, 5), 0);
    pn_pose_edit_cel(pose, pn_name("coat"), pn_name("orange vest"))->picture.at[0] = 100000;
    PnId run_id = run->node.id;
    pn_workspace_commit(workspace, draft, "blank", NULL, NULL);

    g_autoptr(PnCoverage) coverage = pn_coverage_new(pn_workspace_document(workspace), pn_workspace_art(workspace));
    g_assert_cmpuint(coverage->gap_count, ==, 2);
    g_assert_cmpint(coverage->cells[0].cover, ==, PN_COVER_DRAWN);
    g_assert_cmpint(coverage->cells[1].cover, ==, PN_COVER_BORROWED);
    int gap = pn_coverage_next_gap(coverage, -1);
    g_assert_cmpint(coverage->cells[gap].cover, ==, PN_COVER_PARTLY);
    g_assert_cmpint(pn_coverage_next_gap(coverage, gap + 1), ==, gap);

    pn_coverage_visit(coverage, gap + 1, workspace);
    const PnSelection *selection = pn_workspace_selection(workspace);
    g_assert_cmpuint(selection->action, ==, run_id);
    g_assert_cmpuint(selection->frame, ==, 5);
    g_assert_cmpint(selection->facing, ==, 1);
    g_assert_cmpstr(pn_dressing_part(workspace)->name, ==, "orange vest");
}

static void test_a_new_part_is_missing_everywhere(void)
{
    g_autoptr(PnWorkspace) workspace = open_sample("adventurer");
    PnDocument *draft = pn_workspace_draft(workspace);
    PnLayer *layer = pn_selection_edit_layer(pn_workspace_selection(workspace), draft);
    // Parts of one layer are never worn together, so being one item makes up for nothing.
    pn_layer_add_part(layer, "part")->item = pn_name("pair");
    ((PnPart *)PN_EDIT(layer->parts, 0))->item = pn_name("pair");
    pn_workspace_commit(workspace, draft, "add", NULL, NULL);
    g_autoptr(PnCoverage) coverage = pn_coverage_new(pn_workspace_document(workspace), pn_workspace_art(workspace));
    g_assert_cmpuint(coverage->gap_count, ==, coverage->column_count);
    draft = pn_workspace_draft(workspace);
    pn_document_delete(draft, PN_REFERS_PART, "weapon", "part");
    pn_workspace_commit(workspace, draft, "delete", NULL, NULL);
    g_assert_cmpuint(pn_document_layer(pn_workspace_document(workspace), "weapon")->parts.count, ==, 3);
}

static void test_a_shared_credit_fills_only_blank_rows(void)
{
    g_autoptr(PnDocument) document = pn_document_new("credited");
    const char *authors[] = {"Zoë", NULL, "Åke"};
    for (guint i = 0; i < 3; i++)
        ((PnSource *)pn_list_add(&document->sources.any, &pn_source_schema))->author = pn_name(authors[i]);
    g_assert_cmpuint(pn_document_share_credit(document, 0), ==, 1);
    g_assert_cmpstr(document->sources.at[1]->author, ==, "Zoë");
    g_assert_cmpstr(document->sources.at[2]->author, ==, "Åke");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/dressing/trying-on", test_trying_on_changes_nothing_until_it_is_kept);
    g_test_add_func("/dressing/tint-covers-an-item", test_a_tint_covers_a_whole_item);
    g_test_add_func("/dressing/moved-part", test_a_moved_part_keeps_its_art);
    g_test_add_func("/dressing/crowd-ranges", test_a_crowd_keeps_within_its_ranges);
    g_test_add_func("/dressing/samples-lack-no-art", test_the_samples_lack_no_art);
    g_test_add_func("/dressing/gap", test_a_gap_is_found_and_visited);
    g_test_add_func("/dressing/new-part", test_a_new_part_is_missing_everywhere);
    g_test_add_func("/dressing/shared-credit", test_a_shared_credit_fills_only_blank_rows);
    return g_test_run();
}
