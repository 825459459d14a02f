#include <glib/gi18n.h>

#include "core/edit/level.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"

enum { SLACK = 5 }; ///< pixels of the screen

typedef struct {
    PnDriverView *picture;
    PnPlaytest *playtest;
    PnId selected;
    PnGrip grip;  ///< 0 while nothing is dragged
    PnSolid from; ///< as the drag found it
} Tool;

static Tool *tool_of(void *picture)
{
    return g_object_get_data(picture, "pn-level-tool");
}

static PnWorkspace *workspace_of(const Tool *tool)
{
    return tool->playtest->driver->workspace;
}

static void show_selection(PnDriverView *picture)
{
    const Tool *tool = tool_of(picture);
    pn_driver_view_select_solid(
        picture, pn_list_find_id(&pn_workspace_document(workspace_of(tool))->level.any, tool->selected), tool->grip);
}

static const PnSolid *pick(const Tool *tool, double x, double y, PnGrip *grip)
{
    const PnDocument *document = pn_workspace_document(workspace_of(tool));
    double at[2], pixel = pn_driver_view_locate(tool->picture, x, y, at);
    bool is_shown = !(tool->playtest->is_looping && tool->playtest->is_script);
    return pn_level_pick(is_shown ? &document->level.any : &(PnList){0}, at, SLACK * pixel, grip);
}

void pn_level_tool_add(PnDriverView *picture, const char *kind)
{
    Tool *tool = tool_of(picture);
    const PnRun *run = tool->playtest->driver->run;
    double position[3];
    pantin_actor_position(run->actor, run->character->runtime, position);
    PnDocument *draft = pn_workspace_draft(workspace_of(tool));
    const PnSolid *solid = pn_level_add(&draft->level.any, kind, (double[]){position[0], position[2]},
                                        pn_driver_view_figure_height(picture));
    tool->selected = solid ? solid->node.id : 0;
    pn_workspace_commit(workspace_of(tool), draft, _("Add to the Level"), NULL, NULL);
}

void pn_level_tool_delete(PnDriverView *picture, bool all)
{
    const Tool *tool = tool_of(picture);
    PnDocument *draft = pn_workspace_draft(workspace_of(tool));
    int index = pn_list_find_id(&draft->level.any, tool->selected);
    if (all)
        pn_list_clear(&draft->level.any);
    else if (index >= 0)
        pn_list_remove(&draft->level.any, index);
    pn_workspace_commit(workspace_of(tool), draft, _("Remove from the Level"), NULL, NULL);
}

static void on_begin(GtkGesture *drag, double x, double y, Tool *tool)
{
    const PnSolid *solid = pick(tool, x, y, &tool->grip);
    bool deletes = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY;
    tool->selected = solid ? solid->node.id : 0;
    tool->from = solid ? *solid : tool->from;
    tool->grip = deletes ? 0 : tool->grip;
    gtk_gesture_set_state(drag, solid ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    gtk_widget_grab_focus(GTK_WIDGET(tool->picture));
    show_selection(tool->picture);
    if (deletes)
        pn_level_tool_delete(tool->picture, false);
}

static void on_update(Tool *tool, double dx, double dy)
{
    if (!tool->grip)
        return;
    double pixel = pn_driver_view_locate(tool->picture, 0, 0, (double[2]){0});
    PnDocument *draft = pn_workspace_draft(workspace_of(tool));
    PnSolid *solid = pn_list_edit_id(&draft->level.any, tool->selected);
    if (solid)
        pn_solid_drag(solid, &tool->from, tool->grip, dx * pixel, -dy * pixel);
    pn_workspace_commit(workspace_of(tool), draft, _("Shape the Level"), tool, NULL);
}

static void on_end(Tool *tool)
{
    tool->grip = 0;
    pn_workspace_end_gesture(workspace_of(tool));
    show_selection(tool->picture);
}

static void on_motion(Tool *tool, double x, double y)
{
    PnGrip grip = tool->grip;
    if (!grip)
        pick(tool, x, y, &grip);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(tool->picture), pn_grip_cursor(grip));
}

void pn_level_tool_attach(PnDriverView *picture, PnPlaytest *playtest)
{
    Tool *tool = g_new(Tool, 1);
    *tool = (Tool){picture, playtest};
    g_object_set_data_full(G_OBJECT(picture), "pn-level-tool", tool, g_free);
    GtkEventController *drag = pn_add_controller(picture, gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_begin), tool);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_update), tool);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_end), tool);
    g_signal_connect_swapped(pn_add_controller(picture, gtk_event_controller_motion_new()), "motion",
                             G_CALLBACK(on_motion), tool);
    pn_watch(GTK_WIDGET(picture), workspace_of(tool), PN_CHANGE_DOCUMENT, show_selection);
}
