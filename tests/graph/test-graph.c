#include "core/document/references.h"
#include "core/edit/moves.h"
#include "core/graph/diagrams.h"
#include "tests/support/support.h"
#include "tests/workspace/brawler.h"

static PnGraph *tangle_new(guint seed, int nodes, int edges)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PnGraph *graph = pn_graph_new();
    for (int i = 0; i < nodes; i++) {
        PnGraphNode *node =
            pn_graph_node(graph, pn_graph_add_node(graph, i + 1, i ? PN_NODE_PLAIN : PN_NODE_START, "", NULL));
        node->width = g_rand_int_range(random, 64, 120);
        node->height = g_rand_boolean(random) ? 28 : 42;
    }
    for (int i = 0; i < edges; i++) {
        int from = i < nodes / 2 ? 0 : g_rand_int_range(random, 0, nodes);
        pn_graph_add_edge(graph, 0, from, g_rand_int_range(random, 0, nodes), i % PN_EDGE_KINDS, NULL);
    }
    pn_graph_lay_out(graph);
    return graph;
}

static void assert_arrow_avoids_nodes(const PnGraph *graph, const PnGraphEdge *edge)
{
    const PnGraphPoint *points = (PnGraphPoint *)edge->points->data;
    g_assert_cmpuint(edge->points->len, >=, 2);
    for (guint i = 1; i < edge->points->len; i++) {
        for (int step = 1; step < 16; step++) {
            double u = step / 16.;
            PnGraphPoint at = {points[i - 1].x * (1 - u) + points[i].x * u,
                               points[i - 1].y * (1 - u) + points[i].y * u};
            g_assert_cmpint(pn_graph_node_at(graph, at), ==, -1);
        }
    }
}

static void test_forty_tangled_nodes_fit_a_screen_with_nothing_overlapping(void)
{
    for (guint seed = 0; seed < 30; seed++) {
        g_autoptr(PnGraph) graph = tangle_new(seed, 40, seed * 10);
        g_assert_cmpfloat(graph->width, <, 1600);
        g_assert_cmpfloat(graph->height, <, 1000);
        for (guint i = 0; i < graph->nodes->len; i++) {
            const PnGraphNode *a = pn_graph_node(graph, i);
            g_assert_true(a->centre.y > a->height / 2 && a->centre.y + a->height / 2 < graph->height);
            for (const PnGraphNode *b = pn_graph_node(graph, 0); b < a; b++)
                g_assert_true(fabs(a->centre.x - b->centre.x) > (a->width + b->width) / 2 ||
                              fabs(a->centre.y - b->centre.y) > (a->height + b->height) / 2);
        }
        for (guint i = 0; i < graph->edges->len; i++)
            assert_arrow_avoids_nodes(graph, pn_graph_edge(graph, i));
    }
}

static void test_long_labels_cover_no_node_and_no_other_label(void)
{
    for (guint seed = 0; seed < 30; seed++) {
        g_autoptr(PnGraph) graph = tangle_new(seed, 6, 12);
        for (PnGraphEdge *edge = pn_graph_edge(graph, 0); edge < pn_graph_edge(graph, 12); edge++) {
            edge->label = g_strdup("long");
            edge->label_width = 130;
            edge->label_height = 14;
        }
        pn_graph_lay_out(graph);
        for (const PnGraphEdge *edge = pn_graph_edge(graph, 0); edge < pn_graph_edge(graph, 12); edge++) {
            PnGraphPoint at = edge->label_centre;
            g_assert_true(at.x + 65 < graph->width && at.y + 7 < graph->height);
            for (const PnGraphNode *node = pn_graph_node(graph, 0); node < pn_graph_node(graph, 6); node++)
                g_assert_cmpfloat(fabs(node->centre.x - at.x), >, node->width / 2 + 65);
            for (const PnGraphEdge *other = pn_graph_edge(graph, 0); other < edge && edge->leads; other++)
                g_assert_true(fabs(other->label_centre.x - at.x) >= 130 || fabs(other->label_centre.y - at.y) >= 14);
        }
    }
}

static void test_the_arrow_keys_reach_every_node(void)
{
    enum { NODES = 40 };
    g_autoptr(PnGraph) graph = tangle_new(7, NODES, 90);
    bool reached[NODES] = {true};
    int queue[NODES] = {0}, count = 1;
    for (int next = 0; next < count; next++) {
        for (int way = 0; way < 4; way++) {
            int to = pn_graph_node_toward(graph, queue[next], (way == 0) - (way == 1), (way == 2) - (way == 3));
            if (to >= 0 && !reached[to]) {
                reached[to] = true;
                queue[count++] = to;
            }
        }
    }
    g_assert_cmpint(count, ==, NODES);
}

static void test_edits_move_no_node_and_new_ones_cover_none(void)
{
    for (guint seed = 0; seed < 30; seed++) {
        g_autoptr(PnGraph) before = tangle_new(seed, 12, 20), graph = tangle_new(seed + 100, 18, 30);
        for (guint i = 0; i < before->nodes->len; i++)
            pn_graph_node(graph, i)->height = pn_graph_node(before, i)->height;
        pn_graph_lay_out_like(graph, before);
        for (guint i = 0; i < graph->nodes->len; i++) {
            const PnGraphNode *a = pn_graph_node(graph, i);
            if (i < before->nodes->len)
                g_assert_cmpmem(&a->centre, sizeof a->centre, &pn_graph_node(before, i)->centre, sizeof a->centre);
            g_assert_true(a->centre.x + a->width / 2 < graph->width && a->centre.y + a->height / 2 < graph->height);
            for (const PnGraphNode *b = pn_graph_node(graph, 0); b < a; b++)
                g_assert_true(fabs(a->centre.x - b->centre.x) > (a->width + b->width) / 2 ||
                              fabs(a->centre.y - b->centre.y) > (a->height + b->height) / 2);
        }
    }
}

/// The arrows that leave a node, as "target/kind/label" with spaces between.
static void assert_arrows(const PnGraph *graph, const char *from, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < graph->edges->len; i++) {
        const PnGraphEdge *edge = pn_graph_edge(graph, i);
        if (g_str_equal(pn_graph_node(graph, edge->from)->label, from))
            g_string_append_printf(text, "%s%s/%s/%s", text->len ? " " : "", pn_graph_node(graph, edge->to)->label,
                                   (const char *[]){"branch", "next", "collision"}[edge->kind],
                                   edge->label ? edge->label : "");
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_wide_branches_are_summarised_and_lost_targets_show(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    pn_action_set_groups_text(brawler_edit_action(draft, "jab"), "punches");
    pn_action_set_groups_text(brawler_edit_action(draft, "cross"), "punches");
    pn_action_add_branch(brawler_edit_action(draft, "hurt"), "@punches");
    pn_action_add_branch(brawler_edit_action(draft, "hurt"), "*");
    pn_action_add_branch(brawler_edit_action(draft, "jab"), "cross")->on = pn_name("special");
    pn_document_delete(draft, PN_REFERS_ACTION, NULL, pn_name("fall"));
    g_autoptr(PnGraph) graph = pn_moves_graph_new(draft);
    assert_arrows(graph, "jab", "cross/branch/attack, special jump/branch/ idle/branch/ idle/next/");
    assert_arrows(graph, "hurt", "@punches/branch/ Any action/branch/ idle/next/");
    assert_arrows(graph, "@punches", "jab/branch/ cross/branch/");
    assert_arrows(graph, "Any action", "hurt/collision/hit");
    const PnGraphNode *lost = pn_graph_node(graph, draft->actions.count);
    g_assert_cmpstr(lost->label, ==, "fall");
    g_assert_cmpint(lost->kind, ==, PN_NODE_MISSING);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/graph/forty-tangled-nodes-fit-a-screen-with-nothing-overlapping",
                    test_forty_tangled_nodes_fit_a_screen_with_nothing_overlapping);
    g_test_add_func("/graph/edits-move-no-node-and-new-ones-cover-none",
                    test_edits_move_no_node_and_new_ones_cover_none);
    g_test_add_func("/graph/the-arrow-keys-reach-every-node", test_the_arrow_keys_reach_every_node);
    g_test_add_func("/graph/wide-branches-are-summarised-and-lost-targets-show",
                    test_wide_branches_are_summarised_and_lost_targets_show);
    g_test_add_func("/graph/long-labels-cover-no-node-and-no-other-label",
                    test_long_labels_cover_no_node_and_no_other_label);
    return g_test_run();
}
