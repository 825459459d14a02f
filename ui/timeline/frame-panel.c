#include <glib/gi18n.h>

#include "core/edit/frames.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/timeline/timeline.h"

struct _PnFramePanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnSection *section;
    GtkDropDown *scope;
    GtkWidget *duration, *own_offset;
};

PN_DEFINE_TEMPLATE_TYPE(PnFramePanel, pn_frame_panel, ADW_TYPE_BIN, "timeline/frame-panel.ui", section, scope)

static PnScope scope_of(const PnProperty *property)
{
    static const PnScope scopes[] = {PN_SCOPE_SELECTION, PN_SCOPE_ACTION, PN_SCOPE_ALL};
    return scopes[MIN(gtk_drop_down_get_selected(((PnFramePanel *)property->data)->scope), G_N_ELEMENTS(scopes) - 1)];
}

static bool set_duration(const PnProperty *property, PnDocument *draft, double value, G_GNUC_UNUSED GError **error)
{
    pn_frames_set_duration(draft, pn_workspace_selection(property->workspace), scope_of(property), value);
    return true;
}

/// While playing, the fields show the frame under the playhead. Entering one goes back to the selection.
static const PnFrame *shown_frame(const PnProperty *property)
{
    return pn_workspace_action(property->workspace)->frames.at[pn_workspace_shown_frame(property->workspace)];
}

/// A property's `index`.
enum { DURATION, OFFSET, HAS_OWN_OFFSET };

static double value_in(const PnProperty *property, const PnFrame *frame)
{
    const PnFacingOffset *own = pn_frame_facing_offset(frame, pn_workspace_selection(property->workspace)->facing);
    if (property->index == OFFSET)
        return (own ? own->offset : frame->offset)[property->component];
    return property->index == DURATION ? frame->duration : own != NULL;
}

static double get_value(const PnProperty *property)
{
    return value_in(property, shown_frame(property));
}

static bool is_mixed(const PnProperty *property)
{
    if (pn_workspace_playhead(property->workspace) >= 0)
        return false;
    PN_EACH(PnAction, action, pn_workspace_document(property->workspace)->actions)
        PN_EACH(PnFrame, frame, action->frames)
            if (pn_scope_includes(pn_workspace_selection(property->workspace), scope_of(property), action,
                                  frame_index) &&
                value_in(property, frame) != get_value(property))
                return true;
    return false;
}

static bool set_offset(const PnProperty *property, PnDocument *draft, double value, G_GNUC_UNUSED GError **error)
{
    pn_frames_set_offset(draft, pn_workspace_selection(property->workspace), scope_of(property), property->component,
                         value);
    return true;
}

static bool set_own(const PnProperty *property, PnDocument *draft, double on, G_GNUC_UNUSED GError **error)
{
    pn_own_offset_set(property->workspace, draft, scope_of(property), on != 0);
    return true;
}

static void refresh(PnFramePanel *self, PnChange changes)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    g_autoptr(GPtrArray) frames = pn_selection_frames(selection, document);
    g_autofree char *subtitle = frames->len > 1
                                    ? g_strdup_printf(ngettext("%u frame", "%u frames", frames->len), frames->len)
                                    : g_strdup_printf("%u", pn_workspace_shown_frame(self->workspace));
    pn_section_set_subtitle(self->section, frames->len > 0 ? subtitle : NULL);
    gtk_widget_set_visible(self->own_offset, document->facing_count > 1);
    if (changes & PN_CHANGE_PLAYHEAD)
        pn_controls_refresh(GTK_WIDGET(self));
}

/// Goes back to the frame that is about to be typed in.
static void stop_playing(GtkWidget *panel)
{
    pn_workspace_set_playhead(PN_FRAME_PANEL(panel)->workspace, -1);
    pn_set_playing(panel, false);
}

void pn_frame_panel_focus_duration(PnFramePanel *self)
{
    stop_playing(GTK_WIDGET(self));
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.inspect", "s", "frame");
    pn_section_set_expanded(self->section, true);
    gtk_widget_grab_focus(self->duration);
}

GtkWidget *pn_frame_panel_new(PnWorkspace *workspace)
{
    PnFramePanel *self = g_object_new(pn_frame_panel_get_type(), NULL);
    pn_section_add_suffix(self->section, GTK_WIDGET(self->scope));
    GtkEventController *focus = pn_add_controller(self, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(stop_playing), self);
    g_signal_connect_object(self->scope, "notify::selected", G_CALLBACK(pn_controls_refresh), self, G_CONNECT_SWAPPED);
    self->workspace = workspace;
    PnProperty duration = {workspace,
                           _("Frame duration"),
                           _("How long the frame shows"),
                           &pn_locate_frame,
                           pn_schema_field(&pn_frame_schema, "duration"),
                           .data = self,
                           .display = PN_DISPLAY_DURATION,
                           .index = DURATION,
                           .get = get_value,
                           .mixed = is_mixed,
                           .set = set_duration};
    self->duration = pn_section_add(self->section, _("Duration"), pn_number_control_new(&duration));

    PnProperty offset = {workspace,
                         _("Frame offset"),
                         _("How far the character moves on this frame, in pixels: X forwards, Y to its right, Z up. "
                           "Match it to the planted foot, and the feet never slip."),
                         &pn_locate_frame,
                         pn_schema_field(&pn_frame_schema, "offset"),
                         .data = self,
                         .index = OFFSET,
                         .get = get_value,
                         .mixed = is_mixed,
                         .set = set_offset};
    const char *labels[] = {_("Frame offset X"), _("Frame offset Y"), _("Frame offset Z"), NULL};
    pn_section_add(self->section, _("Offset XYZ"), pn_vector_control_new(&offset, labels));

    PnProperty own = {workspace,
                      _("Own offset in this facing"),
                      _("Move differently in this facing alone. X is then to the right of the screen, and Y down it."),
                      &pn_locate_frame,
                      .data = self,
                      .index = HAS_OWN_OFFSET,
                      .get = get_value,
                      .mixed = is_mixed,
                      .set = set_own};
    self->own_offset = pn_section_add(self->section, NULL, pn_check_control_new(&own, own.label));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return GTK_WIDGET(self);
}
