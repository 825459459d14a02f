// Seeded sessions of random edits: whatever an artist does can be undone, redone, saved and opened again.
#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/edit/facings.h"
#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

enum { SESSIONS = 20, EDITS = 80 };

typedef struct {
    GRand *random;
    PnWorkspace *workspace;
    PnDocument *draft;
    PnEditScope reach;
} Session;

static int pick(Session *session, int count)
{
    return g_rand_int_range(session->random, 0, count);
}

static double amount(Session *session)
{
    return pick(session, 4) ? pick(session, 41) - 20 : g_rand_double_range(session->random, -20, 20);
}

static void edit_style(Session *session)
{
    PnStyle style = pick(session, PN_STYLE_COUNT);
    double value = style == PN_STYLE_TINT     ? pick(session, PN_WHITE)
                   : style >= PN_STYLE_FLIP_X ? pick(session, 2)
                                              : amount(session) / 8;
    if (pick(session, 4))
        pn_style_set(session->draft, &session->reach, style, value);
    else
        pn_style_reset(session->draft, &session->reach, style);
}

static void drag_handle(Session *session)
{
    PnHandles handles;
    double points[4];
    for (int index = 0; index < 4; index++)
        points[index] = amount(session);
    PnHandle handle = PN_HANDLE_BODY + pick(session, 4);
    if (pn_handles_find(session->workspace, &handles))
        pn_handles_drag(&handles, handle, session->draft, &session->reach, points, points + 2, pick(session, 2));
}

static void edit_order(Session *session)
{
    PnOrderLevel level = pick(session, 3);
    if (pick(session, 4))
        pn_order_move(session->draft, &session->reach, level, pick(session, 5));
    else
        pn_order_reset(session->draft, &session->reach, level);
}

static void edit_picture(Session *session)
{
    PnPicture pictures[] = {figure_picture(pick(session, 3)), figure_picture(BODY)};
    int how = pick(session, 4);
    if (how == 0)
        pn_picture_set(session->draft, &session->reach, pictures);
    else if (how == 1)
        pn_picture_set_still(session->draft, &session->reach, pictures);
    else if (how == 2)
        pn_picture_set_sequence(session->draft, &session->reach, pictures, 2);
    else
        pn_picture_clear(session->draft, &session->reach);
}

static void edit_marker(Session *session)
{
    static const char *const names[] = {"hand", "tête", "<b>\"x\"</b>"};
    PnMarker marker = {{pick(session, 2)}};
    marker.key.name = pn_name(names[pick(session, 3)]);
    marker.kind = pick(session, 3);
    for (PnEdge edge = 0; edge < PN_EDGE_COUNT; edge++)
        marker.edge[edge] = amount(session);
    int how = pick(session, 6);
    if (how < 2)
        pn_marker_put(session->draft, &session->reach, &marker);
    else if (how == 2)
        pn_marker_move(session->draft, &session->reach, marker.key, marker.edge);
    else if (how == 3)
        pn_marker_remove(session->draft, &session->reach, marker.key);
    else if (how == 4)
        pn_marker_rename(session->draft, &session->reach, marker.key, names[pick(session, 3)], NULL);
    else
        pn_layer_follow(session->draft, &session->reach, marker.key.is_box ? NULL : marker.key.name);
}

static void edit_layers(Session *session)
{
    const char *name = pn_selection_layer(&session->reach.selection, session->draft)->name;
    int how = pick(session, 4);
    if (how == 0)
        pn_layer_insert(session->draft, &session->reach.selection, "cape");
    else if (how == 1 && session->draft->layers.count > 1)
        pn_document_delete(session->draft, PN_REFERS_LAYER, NULL, name);
    else if (how == 2)
        pn_document_rename(session->draft, PN_REFERS_LAYER, NULL, name, "épée 2", NULL);
    else
        pn_layer_set_mirror(session->draft, &session->reach.selection, pick(session, 3), NULL);
}

static void edit_path(Session *session)
{
    double by[3];
    for (int axis = 0; axis < 3; axis++)
        by[axis] = amount(session);
    pn_motion_path_move(session->draft, &session->reach.selection, session->reach.selection.frame, by,
                        pick(session, 4));
}

/// Whatever the document has come to, every picture of the selected pose goes the way that the figure is dragged.
static void move_figure(Session *session)
{
    const PnSelection *selection = &session->reach.selection;
    const PnDocument *before = pn_workspace_document(session->workspace);
    double by[2] = {amount(session)};
    by[1] = amount(session);
    pn_figure_move(session->draft, selection, session->reach.scope, (bool[PN_MAX_LAYERS]){false}, by);
    g_autoptr(PnResolver) old = pn_resolver_new(before);
    g_autoptr(PnResolver) moved = pn_resolver_new(session->draft);
    const PnResolvedCel *from = pn_resolver_selected(old, before, selection)->cels;
    const PnResolvedCel *to = pn_resolver_selected(moved, session->draft, selection)->cels;
    for (guint index = 0; index < pn_resolver_first_part(old, before->layers.count); index++)
        for (int axis = 0; axis < 2 && from[index].picture; axis++)
            g_assert_cmpfloat_with_epsilon(to[index].matrix[4 + axis] - from[index].matrix[4 + axis], by[axis], 1e-6);
}

static void edit_facings(Session *session)
{
    PnFacings facings = {pick(session, 8) ? 1 + pick(session, 8) : 64};
    facings.first = 45 * pick(session, 8);
    for (int turn = 0; turn < 3; turn++)
        pn_facings_toggle_mirror(&facings, pick(session, facings.count));
    pn_document_set_facings(session->draft, facings, pick(session, 2));
}

static void select_at_random(Session *session)
{
    const PnDocument *document = pn_workspace_document(session->workspace);
    int action = pick(session, document->actions.count), frames = document->actions.at[action]->frames.count;
    int frame = pick(session, frames), facing = pick(session, document->facing_count);
    figure_select(session->workspace, action, frame, facing, pick(session, document->layers.count));
    session->reach = pn_workspace_edit_scope(session->workspace, pick(session, PN_SCOPE_ALL + 1));
    pn_selection_include(&session->reach.selection, pick(session, frames), true);
}

static GBytes *text_of(const PnDocument *document)
{
    return pn_node_serialize(document, NULL, PN_PROJECT_FORMAT);
}

/// Saved and opened again, the project plays the same and saves the same.
static void assert_survives_saving(PnWorkspace *workspace)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = support_temp_path("saved.pantin");
    pn_document_save(pn_workspace_document(workspace), path, &error);
    g_assert_no_error(error);
    g_autoptr(PnDocument) opened = pn_document_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) saved = text_of(pn_workspace_document(workspace)), again = text_of(opened);
    g_assert_cmpstr(g_bytes_get_data(saved, NULL), ==, g_bytes_get_data(again, NULL));
    g_autoptr(PnCompiled) compiled = pn_compile(opened, NULL);
    g_assert_true(g_bytes_equal(compiled->bytes, pn_workspace_character(workspace)->compiled->bytes));
}

static void assert_is(PnWorkspace *workspace, GBytes *expected)
{
    g_autoptr(GBytes) text = text_of(pn_workspace_document(workspace));
    g_assert_true(g_bytes_equal(text, expected));
}

static void run_session(const void *seed)
{
    static void (*const edits[])(Session *) = {edit_style,   edit_style,   drag_handle, edit_order,
                                               edit_picture, edit_marker,  edit_marker, edit_layers,
                                               edit_path,    edit_facings, move_figure};
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_autoptr(PnWorkspace) workspace = figure_open();
    // Text, not nodes: an edit that wrote into a shared node would change a kept node along with the history.
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(states, text_of(pn_workspace_document(workspace)));
    Session session = {random, workspace};
    for (int turn = 0; turn < EDITS; turn++) {
        select_at_random(&session);
        session.draft = pn_workspace_draft(workspace);
        edits[pick(&session, G_N_ELEMENTS(edits))](&session);
        bool changed = !pn_node_equal(session.draft, pn_workspace_document(workspace));
        figure_commit(workspace, session.draft);
        if (changed)
            g_ptr_array_add(states, text_of(pn_workspace_document(workspace)));
        if (turn % 16 == 15)
            assert_survives_saving(workspace);
    }
    g_assert_cmpuint(states->len, >, EDITS / 3);
    for (guint step = states->len - 1; step-- > 0;) {
        pn_workspace_undo(workspace);
        assert_is(workspace, states->pdata[step]);
    }
    g_assert_null(pn_workspace_undo_label(workspace));
    g_assert_false(pn_workspace_is_modified(workspace));
    for (guint step = 1; step < states->len; step++) {
        pn_workspace_redo(workspace);
        assert_is(workspace, states->pdata[step]);
    }
    g_assert_null(pn_workspace_redo_label(workspace));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (guint seed = 1; seed <= (g_test_slow() ? 50 * SESSIONS : SESSIONS); seed++) {
        g_autofree char *name = g_strdup_printf("/random-edits/undo-all-and-redo-all/seed-%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), run_session);
    }
    return g_test_run();
}
