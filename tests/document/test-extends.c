// A project that extends a base.
#include <string.h>

#include "core/document/document-file.h"
#include "core/document/extends.h"
#include "core/document/references.h"
#include "tests/support/support.h"

#define BASE(walk_frames, walk_x)                                                                                      \
    "'name': 'base', 'speed': 40, 'maxFacing': 2, 'mirrored': [1], 'mood': 'calm', 'team': 1,"                         \
    "'sources': [{'name': 'sheet', 'path': 'art/sheet.png'}],"                                                         \
    "'layers': [{'name': 'body', 'offsetX': 3, 'parts': ['skin']}, {'name': 'hair', 'parts': ['bun', 'bob']}],"        \
    "'actions': [{'name': 'walk', 'loop': true, 'frames': [" walk_frames "], 'art': ["                                 \
    "{'layer': 'body', 'part': 'skin', 'source': 'sheet', 'size': [8, 9], 'grid': [[" walk_x ", 0]]}]},"               \
    "{'name': 'jump', 'frames': [{'duration': 70}]}]"
#define TWO "{'duration': 100}, {'duration': 50}"

/// @return its path, interned
static const char *put(const char *name, const char *members)
{
    g_autofree char *text = g_strdelimit(g_strdup_printf("{'format': 'pantin', 'version': 2, %s}", members), "'", '"');
    g_autofree char *path = support_temp_file(name, text, -1);
    return pn_name(path);
}

static PnDocument *load(const char *path)
{
    g_autoptr(GError) error = NULL;
    PnDocument *document = pn_document_load(path, &error);
    g_assert_no_error(error);
    return document;
}

/// On one line, with apostrophes for double quotes, and no spaces.
static const char *saved_text(const PnDocument *document, const char *path)
{
    g_autoptr(GBytes) bytes = pn_node_serialize(document, path, PN_PROJECT_FORMAT);
    g_autoptr(GString) text = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_string_replace(text, "\n", "", 0);
    g_string_replace(text, " ", "", 0);
    return pn_name(g_strdelimit(text->str, "\"", '\''));
}

static double cel_x(const PnDocument *document, guint frame, const char *layer, const char *part)
{
    const PnCel *cel =
        pn_pose_cel(pn_frame_pose(document->actions.at[0]->frames.at[frame], 0), pn_name(layer), pn_name(part));
    return cel ? cel->picture.at[0] : -1;
}

static void a_project_is_its_base_but_for_the_keys_that_it_sets(void)
{
    const char *base_path = put("cast/base.pantin", BASE(TWO, "16"));
    const char *path =
        put("town/smith.pantin",
            "'extends': '../cast/base.pantin', 'speed': null, 'mirrored': [], 'team': 2,"
            "'layers': [{'name': 'hair', 'parts': ['bob', 'mop']}, {'name': 'cape', 'placeAfter': null}],"
            "'actions': [{'name': 'walk', 'frames': [{'duration': 30}, {'duration': 40}]}, {'name': 'jump', 'removed': "
            "true}]");
    g_autoptr(PnDocument) smith = load(path), base = load(base_path);
    g_assert_true(isnan(smith->speed) && smith->mirrored == 0 && smith->facing_count == 2);
    g_assert_cmpstr(smith->node.unknown, ==, "\"mood\": \"calm\"\n\"team\": 2");
    g_assert_cmpstr(smith->sources.at[0]->path, ==, base->sources.at[0]->path);
    g_assert_cmpstr(smith->layers.at[0]->name, ==, "cape");
    g_assert_true(smith->layers.at[1]->style[PN_STYLE_OFFSET_X] == 3 && smith->layers.at[2]->parts.count == 3);
    g_assert_true(smith->actions.count == 1 && smith->actions.at[0]->loop &&
                  smith->actions.at[0]->frames.at[1]->duration == 40);
    g_assert_cmpfloat(cel_x(smith, 1, "body", "skin"), ==, 24);
    g_assert_cmpstr(saved_text(smith, path), ==,
                    "{'format':'pantin','version':2,'extends':'../cast/base.pantin','mirrored':null,'speed':null,"
                    "'layers':[{'name':'cape','placeAfter':null},{'name':'hair','parts':['mop']}],"
                    "'actions':[{'name':'jump','removed':true},{'name':'walk','frames':[{'duration':30},{'duration':40}"
                    "]}],'team':2}");
}

static void a_fix_to_the_walk_reaches_a_project_that_has_art_of_its_own(void)
{
    const char *base_path = put("base.pantin", BASE(TWO, "16"));
    g_autofree char *path = support_temp_path("smith.pantin");
    g_autoptr(PnDocument) smith = pn_document_extend(base_path, NULL);
    g_assert_cmpstr(saved_text(smith, path), ==, "{'format':'pantin','version':2,'extends':'base.pantin'}");
    PnPose *pose = pn_frame_edit_pose(PN_EDIT(((PnAction *)PN_EDIT(smith->actions, 0))->frames, 1), 0);
    pn_pose_edit_cel(pose, pn_name("hair"), pn_name("bob"))->picture =
        (PnPicture){pn_name("sheet"), NULL, {77, 0}, {8, 9}};
    g_assert_true(pn_document_save(smith, path, NULL));
    g_assert_null(strstr(saved_text(smith, path), "skin"));

    put("base.pantin", BASE(TWO ", {'duration': 20}", "32"));
    g_autoptr(PnDocument) longer = load(path), rebased = pn_document_rebase(smith, longer->base, NULL);
    g_assert_true(cel_x(longer, 2, "body", "skin") == 48 && cel_x(longer, 1, "hair", "bob") == 77);
    g_assert_true(pn_node_equal(longer, rebased));
    g_assert_cmpuint(rebased->layers.at[1]->parts.at[1]->node.id, ==, smith->layers.at[1]->parts.at[1]->node.id);
    put("base.pantin", BASE("{'duration': 20}", "32"));
    g_autoptr(PnDocument) shorter = load(path);
    g_assert_cmpuint(shorter->actions.at[0]->frames.count, ==, 1);
}

static void any_project_can_be_saved_as_its_difference_from_any_other(void)
{
    static const char *const names[] = {"data/samples/adventurer/adventurer.pantin",
                                        "data/samples/fighter/fighter.pantin", "data/samples/guard/guard.pantin",
                                        "tests/fixtures/runtime/scenario.pantin"};
    g_autofree char *path = support_temp_path("heir.pantin");
    for (guint i = 0; i < G_N_ELEMENTS(names) * G_N_ELEMENTS(names); i++) {
        g_autofree char *base_path = support_source_path(names[i % G_N_ELEMENTS(names)]),
                        *own_path = support_source_path(names[i / G_N_ELEMENTS(names)]);
        g_autoptr(PnDocument) own = load(own_path);
        for (guint k = 0; k < i % 3; k++)
            pn_list_move(&own->actions.any, k, own->actions.count - 1);
        g_autoptr(PnDocument) heir = pn_node_copy(own);
        heir->extends = pn_name(base_path);
        heir->base = load(base_path);
        g_assert_true(pn_document_save(heir, path, NULL));
        g_autoptr(PnDocument) read = load(path);
        pn_document_detach(read);
        g_assert_cmpstr(saved_text(read, NULL), ==, saved_text(own, NULL));
    }
}

static void what_is_overridden_can_be_told_and_reverted(void)
{
    g_autoptr(PnDocument) smith = pn_document_extend(put("base.pantin", BASE(TWO, "16")), NULL);
    PnLayer *body = PN_EDIT(smith->layers, 0);
    body->style[PN_STYLE_OFFSET_X] = 9;
    body->hidden = true;
    PnId id = body->node.id, frame = smith->actions.at[0]->frames.at[1]->node.id;
    g_assert_cmpint(pn_document_inheritance(smith, pn_document_add_layer(smith, "hat")->node.id, NULL), ==, PN_OWN);
    g_assert_cmpint(pn_document_inheritance(smith, frame, "duration"), ==, PN_INHERITED);
    g_assert_cmpint(pn_document_inheritance(smith, id, "offsetY"), ==, PN_INHERITED);
    g_assert_cmpint(pn_document_inheritance(smith, id, "offsetX"), ==, PN_OVERRIDDEN);
    g_assert_true(pn_document_revert(smith, id, "offsetX") && !pn_document_revert(smith, id, "offsetX"));
    g_assert_true(smith->layers.at[0]->style[PN_STYLE_OFFSET_X] == 3 && smith->layers.at[0]->hidden);

    pn_document_rename(smith, PN_REFERS_SOURCE, NULL, "sheet", "own", NULL);
    g_assert_cmpstr(smith->base->sources.at[0]->name, ==, "sheet");
    g_assert_cmpint(pn_document_inheritance(smith, frame, NULL), ==, PN_OVERRIDDEN);
    g_assert_true(pn_document_revert(smith, smith->node.id, NULL));
    g_assert_cmpstr(saved_text(smith, smith->extends), ==, "{'format':'pantin','version':2,'extends':'base.pantin'}");
}

static void assert_refused(const char *path, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(pn_document_load(path, &error));
    g_assert_cmpstr(g_pattern_match_simple(pattern, error->message) ? pattern : error->message, ==, pattern);
}

static void a_missing_base_or_a_ring_is_refused(void)
{
    const char *a = put("a.pantin", "'extends': 'b.pantin'");
    assert_refused(a, "*a.pantin: extends: *b.pantin*");
    put("b.pantin", "'extends': './a.pantin'");
    assert_refused(a, "*a.pantin: extends: *b.pantin: extends: *a.pantin extends itself*ring");
    const char *b = put("b.pantin", BASE(TWO, "0"));
    assert_refused(put("c.pantin", "'extends': 'a.pantin', 'actions': [{'name': 'jump', 'loop': 3}]"),
                   "*c.pantin: actions[0].loop: *");
    assert_refused(put("c.pantin", "'extends': 'a.pantin', 'actions': [{'name': 'new'}]"),
                   "*c.pantin: actions[0].frames: *missing*");

    g_autoptr(PnDocument) heir = load(put("c.pantin", "'extends': 'a.pantin'"));
    g_autoptr(GError) error = NULL;
    g_assert_false(pn_document_save(heir, b, &error));
    g_assert_nonnull(strstr(error->message, "extends this file"));
    pn_node_unref(load(a));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/extends/keys", a_project_is_its_base_but_for_the_keys_that_it_sets);
    g_test_add_func("/extends/fix", a_fix_to_the_walk_reaches_a_project_that_has_art_of_its_own);
    g_test_add_func("/extends/any", any_project_can_be_saved_as_its_difference_from_any_other);
    g_test_add_func("/extends/revert", what_is_overridden_can_be_told_and_reverted);
    g_test_add_func("/extends/refused", a_missing_base_or_a_ring_is_refused);
    return g_test_run();
}
