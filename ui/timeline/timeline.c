#include "ui/timeline/timeline.h"

#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "core/pose/joint-edit.h"
#include "core/tracking/anchor-track.h"
#include "ui/common/keys.h"
#include "ui/common/rows.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/timeline/track.h"

struct _PnTimeline {
    GtkWidget parent;
    PnWorkspace *workspace;
    PnTimeScale *scale;
    PnOverview overview;
    PnId action, layer; ///< as last shown, like the facing
    int facing;
    GArray *lanes; ///< of PnLane: the action's, and those emptied since it was selected, ready to be painted again

    GtkBox *ruler_box, *layer_rows, *lane_rows, *motion_row;
    PnListModel *layer_list, *lane_list;
    GtkScrolledWindow *layer_scroller, *lane_scroller;
    GtkWidget *scrollbar, *add_lane, *lane_editor;
    GtkAdjustment *scroll;
    GtkButton *play;
    GtkMenuButton *speed;
    GtkPopoverMenu *menu;
    GMenuModel *frame_menu, *layer_menu;
    GMenu *branch_menu;
};

G_DEFINE_FINAL_TYPE(PnTimeline, pn_timeline, GTK_TYPE_WIDGET)

// Popovers. They belong to the timeline, since the rows that they point at come and go.

static void point_at(PnTimeline *self, GtkPopover *popover, GtkWidget *widget, double x, double y)
{
    graphene_point_t point;
    if (gtk_widget_compute_point(widget, GTK_WIDGET(self), &GRAPHENE_POINT_INIT(x, y), &point))
        gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
}

static void show_menu(PnTimeline *self, double x, double y, GtkWidget *widget)
{
    gtk_popover_menu_set_menu_model(self->menu, PN_IS_LAYER_ROW(widget) ? self->layer_menu : self->frame_menu);
    point_at(self, GTK_POPOVER(self->menu), widget, x, y);
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void edit_lane(PnTimeline *self, PnLane lane, GtkWidget *widget, double x)
{
    point_at(self, GTK_POPOVER(self->lane_editor), widget, x, 0);
    pn_lane_editor_open(PN_LANE_EDITOR(self->lane_editor), lane);
}

static void lane_head_clicked(PnTimeline *self, GtkWidget *head)
{
    edit_lane(self, PN_TRACK(gtk_widget_get_next_sibling(head))->lane, head, gtk_widget_get_width(head) / 2.0);
}

static void lane_menu(PnTimeline *self, double x, G_GNUC_UNUSED double y, PnTrack *track)
{
    edit_lane(self, track->lane, GTK_WIDGET(track), x);
}

// Rows

static GtkWidget *new_track(PnTimeline *self, const PnTrackKind *kind, const char *label)
{
    GtkWidget *track = pn_track_new(kind, self->workspace, self->scale, &self->overview, label);
    g_signal_connect_swapped(track, "menu", kind == &pn_lane_track ? G_CALLBACK(lane_menu) : G_CALLBACK(show_menu),
                             self);
    return track;
}

static GtkWidget *new_layer_row(void *timeline, const PnItem *item)
{
    PnTimeline *self = timeline;
    const PnLayer *layer = item->node;
    GtkWidget *track = new_track(self, &pn_cel_track, "");
    PN_TRACK(track)->layer = layer->node.id;
    GtkWidget *row = pn_layer_row_new(self->workspace, layer->node.id, track);
    g_signal_connect_swapped(row, "menu", G_CALLBACK(show_menu), self);
    return row;
}

static GtkWidget *new_lane_row(void *self, const PnItem *item)
{
    PnLane lane = g_array_index(PN_TIMELINE(self)->lanes, PnLane, item->position);
    g_autofree char *title = pn_lane_title(lane), *label = pn_lane_label(lane);
    g_autofree char *settings = g_strdup_printf(_("Settings: %s"), label);
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *head = g_object_new(GTK_TYPE_BUTTON, "child", text, "has-frame", FALSE, "focus-on-click", FALSE,
                                   "tooltip-text", settings, NULL);
    gtk_widget_add_css_class(head, "head");
    pn_set_label(head, settings);
    g_signal_connect_swapped(head, "clicked", G_CALLBACK(lane_head_clicked), self);
    GtkWidget *track = new_track(self, &pn_lane_track, label);
    PN_TRACK(track)->lane = lane;
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(row, "row");
    gtk_box_append(GTK_BOX(row), head);
    gtk_box_append(GTK_BOX(row), track);
    return row;
}

static void show_layers(PnTimeline *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    PnJointRow rows[PN_MAX_LAYERS];
    pn_joints_outline(document, rows);
    for (guint i = 0; i < document->layers.count; i++) {
        const PnLayer *layer = document->layers.at[rows[i].layer];
        pn_list_model_add(self->layer_list, layer->node.id, layer);
    }
    pn_list_model_commit(self->layer_list);
    gtk_widget_set_visible(GTK_WIDGET(self->layer_scroller), document->layers.count > 0);
    gtk_scrolled_window_set_min_content_height(self->layer_scroller,
                                               (int)MIN(document->layers.count, 2) * pn_cel_track.height);
}

static void show_lanes(PnTimeline *self)
{
    for (guint i = 0; i < self->lanes->len; i++) {
        PnLane lane = g_array_index(self->lanes, PnLane, i);
        g_autofree char *name = g_strdup_printf("%d %d %s", lane.kind, lane.property, lane.name ? lane.name : "");
        pn_list_model_add(self->lane_list, pn_named_key(g_quark_from_string(lane.input), name), NULL);
    }
    pn_list_model_commit(self->lane_list);
}

static void lane_gone(PnTimeline *self, const PnLane *lane)
{
    for (guint i = self->lanes->len; i-- > 0;)
        if (pn_lane_equal(g_array_index(self->lanes, PnLane, i), *lane))
            g_array_remove_index(self->lanes, i);
    show_lanes(self);
}

/// Rows are all of one height, so this works for one that has not been laid out yet.
static void reveal_row(GtkScrolledWindow *scroller, int row, int height)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(scroller);
    if (gtk_adjustment_get_page_size(scroll) <= 0)
        return;
    gtk_adjustment_set_upper(scroll, fmax(gtk_adjustment_get_upper(scroll), (row + 1) * height));
    gtk_adjustment_clamp_page(scroll, row * height, (row + 1) * height);
}

static void take_overview(PnTimeline *self, const PnAction *action, int facing)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    g_free(self->overview.keys);
    self->overview.keys = action ? pn_keys_find(document, action, facing) : NULL;
    memset(self->overview.doubtful, 0, sizeof self->overview.doubtful);
    g_autoptr(GArray) doubts = pn_anchor_doubts(document, NULL);
    int drawn = action ? pn_facing_art(document, action, facing).facing : facing;
    for (guint i = 0; action && i < doubts->len; i++) {
        const PnTarget *doubt = &g_array_index(doubts, PnTarget, i);
        if (doubt->action == action->node.id && (doubt->facing == facing || doubt->facing == drawn))
            self->overview.doubtful[doubt->frame] = true;
    }
}

static void refresh(PnTimeline *self, PnChange changes)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    const PnAction *action = pn_workspace_action(self->workspace);
    if (selection->action != self->action) {
        gtk_popover_popdown(GTK_POPOVER(self->lane_editor));
        g_array_set_size(self->lanes, 0);
        memset(self->overview.largest, 0, sizeof self->overview.largest);
    }
    if (changes & PN_CHANGE_DOCUMENT || selection->action != self->action || selection->facing != self->facing)
        take_overview(self, action, selection->facing);
    if (changes & PN_CHANGE_DOCUMENT || selection->action != self->action) {
        if (action)
            pn_action_lanes(action, self->lanes);
        pn_time_scale_set_action(self->scale, action);
        show_layers(self);
        show_lanes(self);
    }
    if (changes & (PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD))
        pn_time_scale_reveal(self->scale, pn_workspace_shown_frame(self->workspace));
    if (selection->layer && selection->layer != self->layer)
        reveal_row(self->layer_scroller,
                   pn_joints_row_of(pn_workspace_document(self->workspace), selection->layer, NULL),
                   pn_cel_track.height);
    gtk_widget_set_sensitive(self->add_lane, action != NULL);
    self->action = selection->action;
    self->layer = selection->layer;
    self->facing = selection->facing;
}

// Adding lanes

void pn_timeline_reveal_lane(PnTimeline *self, PnLane lane, bool then_edit)
{
    for (guint i = 0; i < self->lanes->len; i++)
        if (pn_lane_equal(g_array_index(self->lanes, PnLane, i), lane))
            reveal_row(self->lane_scroller, (int)i + 1, pn_lane_track.height);
    if (then_edit && gtk_widget_get_mapped(GTK_WIDGET(self)))
        edit_lane(self, lane, GTK_WIDGET(self->lane_scroller), 90);
}

static void fill_branch_menu(G_GNUC_UNUSED GtkMenuButton *button, void *data)
{
    PnTimeline *self = data;
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    pn_document_branch_targets(pn_workspace_document(self->workspace), targets);
    g_menu_remove_all(self->branch_menu);
    PN_EACH(char, name, PN_ITEMS(targets)) {
        pn_menu_append(self->branch_menu, g_str_equal(name, "*") ? _("Any Action") : name, "win.add-branch-lane", name,
                       NULL);
    }
}

// The transport follows the window's `play` and `play-speed`, and the tracks its `tool`.

static void action_state_changed(PnTimeline *self, const char *name, GVariant *state)
{
    if (g_str_equal(name, "play")) {
        gtk_button_set_icon_name(self->play, g_variant_get_boolean(state) ? "media-playback-pause-symbolic"
                                                                          : "media-playback-start-symbolic");
    } else if (g_str_equal(name, "play-speed")) {
        g_autofree char *number = pn_format_number(g_variant_get_double(state));
        g_autofree char *label = g_strconcat(number, "×", NULL);
        gtk_menu_button_set_label(self->speed, label);
    } else if (g_str_equal(name, "tool")) {
        self->overview.shows_scope =
            g_strv_contains((const char *[]){"layer", "figure", NULL}, g_variant_get_string(state, NULL));
        g_signal_emit_by_name(self->scale, "changed");
    }
}

void pn_timeline_follow_playing(PnTimeline *self, GActionMap *window)
{
    g_signal_connect_object(window, "action-state-changed", G_CALLBACK(action_state_changed), self, G_CONNECT_SWAPPED);
}

// The widget

static const char *const keys[][2] = {
    {"Return|KP_Enter", "win.play"},
    {"Home", "win.go-to-frame(0)"},
    {"End", "win.go-to-frame(-1)"},
    {"Left", "win.step-frame(-1)"},
    {"Right", "win.step-frame(1)"},
    {"<Shift>Left", "win.extend-frames(-1)"},
    {"<Shift>Right", "win.extend-frames(1)"},
    {"<Control>a", "win.select-all-frames"},
    {"Up", "win.step-layer(1)"},
    {"Down", "win.step-layer(-1)"},
    {"<Alt>n", "win.add-frame"},
    {"<Alt>b", "win.add-blank-frame"},
    {"<Alt>c", "win.delete-frames"},
    {"<Alt>i", "win.reverse-frames"},
    {"<Alt>Left", "win.move-frames(-1)"},
    {"<Alt>Right", "win.move-frames(1)"},
    {"<Control>c", "win.copy-frames"},
    {"<Control>x", "win.cut-frames"},
    {"<Control>v", "win.paste-frames"},
    {"<Shift>x", "win.hide-layer(uint32 0)"},
    {"<Shift>l", "win.lock-layer(uint32 0)"},
    {"<Shift>s", "win.solo-layer(uint32 0)"},
};

static void show_scrollbar(PnTimeline *self)
{
    // Faded rather than hidden, as this happens in the middle of laying out.
    bool needed = gtk_adjustment_get_upper(self->scroll) > gtk_adjustment_get_page_size(self->scroll);
    gtk_widget_set_opacity(self->scrollbar, needed);
    gtk_widget_set_can_target(self->scrollbar, needed);
}

static void dispose(GObject *object)
{
    PnTimeline *self = PN_TIMELINE(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), pn_timeline_get_type());
    pn_unparent_children(GTK_WIDGET(self));
    g_clear_object(&self->scale);
    g_clear_pointer(&self->overview.keys, g_free);
    g_clear_pointer(&self->lanes, g_array_unref);
    G_OBJECT_CLASS(pn_timeline_parent_class)->dispose(object);
}

static void pn_timeline_class_init(PnTimelineClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PN_TEMPLATE(class, PnTimeline, "timeline/timeline.ui", ruler_box, layer_rows, lane_rows, motion_row, layer_scroller,
                lane_scroller, scrollbar, add_lane, scroll, play, speed, menu, frame_menu, layer_menu, branch_menu);
    gtk_widget_class_set_css_name(widget, "timeline");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void pn_timeline_init(PnTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->scale = pn_time_scale_new(self->scroll);
    self->overview.shows_scope = true;
    self->lanes = g_array_new(FALSE, FALSE, sizeof(PnLane));
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(show_scrollbar), self, G_CONNECT_SWAPPED);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->add_lane), fill_branch_menu, self, NULL);
}

GtkWidget *pn_timeline_new(PnWorkspace *workspace)
{
    PnTimeline *self = g_object_new(pn_timeline_get_type(), NULL);
    self->workspace = workspace;
    GtkWidget *ruler = new_track(self, &pn_ruler_track, _("Frames"));
    g_signal_connect_object(ruler, "resize", G_CALLBACK(pn_time_scale_set_width), self->scale, G_CONNECT_SWAPPED);
    gtk_box_append(self->ruler_box, ruler);
    gtk_box_append(self->motion_row, new_track(self, &pn_motion_track, _("Motion of each frame")));
    static const PnRowKind layer_row = {new_layer_row}, lane_row = {new_lane_row};
    self->layer_list = pn_rows_bind(self->layer_rows, &layer_row, self);
    self->lane_list = pn_rows_bind(self->lane_rows, &lane_row, self);
    self->lane_editor = pn_lane_editor_new(workspace);
    gtk_widget_set_parent(self->lane_editor, GTK_WIDGET(self));
    g_signal_connect_swapped(self->lane_editor, "lane-gone", G_CALLBACK(lane_gone), self);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        pn_keys_bind(GTK_WIDGET(self), keys[i][0], keys[i][1]);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return GTK_WIDGET(self);
}
