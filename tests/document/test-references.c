#include <string.h>

#include "core/check/check.h"
#include "core/document/references.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

static const char fighter[] =
    "'name': 'hero', 'onCollision': {'hit': 'kick'}, 'sources': [{'name': 's', 'path': 's.png'}],"
    "'layers': [{'name': 'body', 'parts': ['a']}, {'name': 'hat', 'follows': 'head', 'parts': ['a', 'b']}],"
    "'drawOrders': [{'facing': 0, 'layers': ['hat', 'body']}], 'outfits': [{'name': 'o', 'wears': [{'layer': 'hat', "
    "'part': 'a'}]}],"
    "'random': {'layers': [{'layer': 'hat', 'exclude': ['a']}]}, 'keys': [{'input': 'kick', 'key': 'k'}],"
    "'actions': [{'name': 'idle', 'loop': true, 'branches': ['kick'], 'frames': [{'duration': 9, "
    "  'poses': [{'facing': 0, 'anchors': [{'name': 'head', 'at': [0, 0]}]}]}], 'art': ["
    "  {'layer': 'body', 'part': 'a', 'source': 's', 'size': [1, 1], 'grid': [[0, 0]]},"
    "  {'layer': 'hat', 'part': 'a', 'source': 's', 'size': [1, 1], 'grid': [[0, 0]]}]},"
    " {'name': 'kick', 'next': 'idle', 'frames': [{'duration': 9, 'branches': [{'on': 'attack', 'to': 'kick'}]}]}],"
    "'activities': [{'name': 'show', 'steps': [{'play': 'kick'}]}]";

/// Each problem of a kind as "place: message", a line each.
static char *problems_of(const PnDocument *document, void (*check)(const PnDocument *document, GPtrArray *problems))
{
    g_autoptr(GPtrArray) problems = pn_problems_new();
    check(document, problems);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(text, "%s: %s\n", ((PnProblem *)problems->pdata[i])->place,
                               ((PnProblem *)problems->pdata[i])->message);
    return g_string_free(text, FALSE);
}

static void assert_sound(const PnDocument *document)
{
    g_autofree char *errors = problems_of(document, pn_check_errors);
    g_assert_cmpstr(errors, ==, "");
}

static void test_renaming_reaches_every_reference_and_no_snapshot(void)
{
    g_autoptr(PnDocument) before = written(fighter);
    g_autoptr(PnDocument) untouched = written(fighter);
    g_autoptr(PnDocument) draft = pn_node_copy(before);
    g_assert_true(pn_document_rename(draft, PN_REFERS_ACTION, NULL, "kick", "boot", NULL));
    g_assert_true(pn_document_rename(draft, PN_REFERS_LAYER, NULL, "hat", "cap", NULL));
    g_assert_true(pn_document_rename(draft, PN_REFERS_PART, "cap", "a", "red", NULL));
    g_assert_true(pn_document_rename(draft, PN_REFERS_ANCHOR, NULL, "head", "crown", NULL));
    assert_sound(draft);
    g_autofree char *text = written_text(draft);
    g_assert_null(strstr(text, "kick"));
    g_assert_null(strstr(text, "'hat'"));
    g_assert_null(strstr(text, "head"));
    g_assert_nonnull(strstr(text, "'exclude': ['red']"));
    g_assert_nonnull(strstr(text, "{'layer': 'body', 'part': 'a'"));
    g_assert_cmpuint(draft->actions.at[1]->node.id, ==, before->actions.at[1]->node.id);
    g_assert_true(pn_node_equal(before, untouched));
}

static void test_unfit_names_are_refused(void)
{
    g_autoptr(PnDocument) before = written(fighter);
    const char *names[] = {"idle", "", "*", "@all"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(PnDocument) draft = pn_node_copy(before);
        g_assert_false(pn_document_rename(draft, PN_REFERS_ACTION, NULL, "kick", names[i], NULL));
        g_assert_true(pn_node_equal(draft, before));
    }
}

static void test_a_deleted_layer_is_forgotten(void)
{
    g_autoptr(PnDocument) draft = written(fighter);
    pn_document_delete(draft, PN_REFERS_LAYER, NULL, "hat");
    assert_sound(draft);
    g_assert_cmpuint(draft->actions.at[0]->frames.at[0]->poses.at[0]->cels.count, ==, 1);
    g_assert_cmpuint(draft->outfits.at[0]->choices.count, ==, 0);
}

static void test_a_deleted_action_leaves_problems_where_it_was_used(void)
{
    g_autoptr(PnDocument) draft = written(fighter);
    g_autoptr(GPtrArray) users = pn_document_users(draft, PN_REFERS_ACTION, "kick");
    g_ptr_array_add(users, NULL);
    g_assert_cmpstrv(users->pdata, ((const char *[]){"hero", "idle", "show", NULL}));
    pn_document_delete(draft, PN_REFERS_ACTION, NULL, "kick");
    g_autofree char *errors = problems_of(draft, pn_check_errors);
    g_assert_cmpstr(errors, ==,
                    "onCollision.hit: there is no action called “kick”\n"
                    "actions[0].branches[0]: in “idle”, there is no action called “kick”\n"
                    "activities[0].steps[0].play: in “show”, there is no action called “kick”\n");
}

#define FRAMES "'frames': [{'duration': 9}]"
#define IDLE "'actions': [{'name': 'idle', " FRAMES "}]"

static void assert_finds(const char *const cases[][2], guint count,
                         void (*check)(const PnDocument *document, GPtrArray *problems))
{
    for (guint i = 0; i < count; i++) {
        g_autoptr(PnDocument) document = written(cases[i][0]);
        g_autofree char *found = problems_of(document, check);
        if (cases[i][1][0] ? !g_str_has_prefix(found, cases[i][1]) || strchr(found, '\n')[1] : found[0] != '\0')
            g_error("%s\nshould give only “%s”, but gives:\n%s", cases[i][0], cases[i][1], found);
    }
}

static void test_each_broken_rule_is_one_error(void)
{
    static const char *const cases[][2] = {
        {"'actions': []", "actions: there are no actions"},
        {"'actions': [{'name': 'a', 'frames': []}]", "actions[0].frames: "},
        {"'actions': [{'name': 'a', " FRAMES "}, {'name': 'a', " FRAMES "}]",
         "actions[1].name: the name “a” is used twice"},
        {"'actions': [{'name': 'a', 'loop': true, 'loopFrom': 1, " FRAMES "}]", "actions[0].loopFrom: "},
        {"'actions': [{'name': 'a', 'next': '*', " FRAMES "}]", "actions[0].next: "},
        {"'actions': [{'name': 'a', 'branches': ['@air'], " FRAMES "}]",
         "actions[0].branches[0]: in “a”, no action is in"},
        {"'actions': [{'name': 'a', 'branches': [{'to': 'a', 'frame': 1}], " FRAMES "}]",
         "actions[0].branches[0].frame: "},
        {"'actions': [{'name': 'a', 'frames': [{'duration': 9, 'facingOffsets': {'1': [0, 0, 0]}}]}]",
         "actions[0].frames[0].facingOffsets: "},
        {"'minSpeed': 5, 'maxSpeed': 4, " IDLE, "minSpeed: "},
        {"'maxFacing': 5, 'mirrored': [1], " IDLE, "mirrored: facing 1 cannot be mirrored"},
        {"'maxFacing': 4, 'mirrored': [1], " IDLE, "mirrored: facing 1 cannot be mirrored"},
        {"'maxFacing': 5, 'firstFacing': 90, 'mirrored': [1, 2], " IDLE, ""},
        {"'activities': [{'name': 'r', 'loop': true, 'steps': [{'turn': 9}]}], " IDLE, "activities[0].steps: "},
        {"'activities': [{'name': 'r', 'steps': [{'activity': 'r'}]}], " IDLE, "activities[0].steps: "},
        {"'activities': [{'name': 'r', 'steps': [{'turn': 9, 'play': 'idle'}]}], " IDLE, "activities[0].steps[0]: "},
        {"'activities': [{'name': 'r', 'steps': [{'tween': 'alpha', 'to': 0}]}], " IDLE,
         "activities[0].steps[0].duration: "},
        {"'brain': {'states': [{'name': 's'}, {'name': 's'}]}, " IDLE,
         "brain.states[1].name: the name “s” is used twice"},
        {"'brain': {'states': [{'name': 's', 'does': 'chase'}]}, 'actions': [{'name': 'run', " FRAMES "}]", ""},
    };
    assert_finds(cases, G_N_ELEMENTS(cases), pn_check_errors);
}

#define HUB "'actions': [{'name': 'idle', 'loop': true, 'branches': ['b'], " FRAMES "}, "
#define RISES "'frames': [{'duration': 9, 'offset': [0, 0, 8]}, {'duration': 9, 'offset': [0, 0, -3]}]"
#define HEAD "'poses': [{'facing': 0, 'anchors': [{'name': 'head', 'at': [2, -30]}]}]"
#define HAT                                                                                                            \
    "'sources': [{'name': 's', 'path': 's.png'}], 'layers': [{'name': 'hat', 'follows': 'head', 'parts': [{'name': "   \
    "'cap', 'stills': [{'facing': 0, 'source': 's', 'size': [4, 4]}]}]}, {'name': 'body', 'parts': [{'name': 'b', "    \
    "'stills': [{'facing': 0, 'source': 's', 'size': [4, 4]}]}]}], "                                                   \
    "'actions': [{'name': 'idle', 'frames': [{'duration': 9, " HEAD "}, "

static void test_likely_mistakes_are_warnings(void)
{
    static const char *const cases[][2] = {
        {HUB "{'name': 'b', 'next': 'idle', " FRAMES "}]", ""},
        {HUB "{'name': 'b', 'next': 'idle', " FRAMES "}, {'name': 'c', 'next': 'idle', " FRAMES "}]",
         "actions[2]: nothing reaches “c”"},
        {HUB "{'name': 'b', 'frames': [{'duration': 9, 'branches': ['idle']}, {'duration': 9}]}]",
         "actions[1]: “b” is a dead end"},
        {HUB "{'name': 'b', 'onCollision': {'*': null}, " FRAMES "}]", ""},
        {HUB "{'name': 'b', 'next': 'idle', " RISES "}]",
         "actions[1]: “b” does not come back to the ground: it leaves the character 5 px up"},
        {HUB "{'name': 'b', 'next': 'fall', " RISES
             "}, {'name': 'fall', 'loop': true, 'fixedSpeed': true, 'onCollision': {'ground': 'idle'},"
             "'frames': [{'duration': 9, 'offset': [0, 0, -1]}]}]",
         ""},
        {"'sources': [{'name': 's', 'path': 's.png'}], " IDLE, "actions[0].frames[0]: “idle” is missing art"},
        {HAT "{'duration': 9, " HEAD "}]}]", ""},
        {HAT "{'duration': 9}, {'duration': 9}]}]",
         "actions[0].frames[1]: in “idle”, the layer “hat” is out of place: frame 1, facing 0 lacks its anchor “head”"},
        {"'actions': [{'name': 'idle', 'frames': [{'duration': 9, " HEAD
         "}, {'duration': 9, 'events': [{'name': 'sneeze', 'anchor': 'head'}]}]}]",
         "actions[0].frames[1]: in “idle”, the event “sneeze” is out of place"},
    };
    assert_finds(cases, G_N_ELEMENTS(cases), pn_check_warnings);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/references/renaming-reaches-every-reference-and-no-snapshot",
                    test_renaming_reaches_every_reference_and_no_snapshot);
    g_test_add_func("/references/unfit-names-are-refused", test_unfit_names_are_refused);
    g_test_add_func("/references/a-deleted-layer-is-forgotten", test_a_deleted_layer_is_forgotten);
    g_test_add_func("/references/a-deleted-action-leaves-problems-where-it-was-used",
                    test_a_deleted_action_leaves_problems_where_it_was_used);
    g_test_add_func("/references/each-broken-rule-is-one-error", test_each_broken_rule_is_one_error);
    g_test_add_func("/references/likely-mistakes-are-warnings", test_likely_mistakes_are_warnings);
    return g_test_run();
}
