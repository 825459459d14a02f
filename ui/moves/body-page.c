#include <glib/gi18n.h>

#include "core/moves/jump.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

G_DECLARE_FINAL_TYPE(PnBodyPage, pn_body_page, PN, BODY_PAGE, AdwBin)
struct _PnBodyPage {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkStack *pages;
    GtkWidget *invitation, *shaper;
    PnSection *jump, *air, *body;
};

PN_DEFINE_TEMPLATE_TYPE(PnBodyPage, pn_body_page, ADW_TYPE_BIN, "moves/body-page.ui", pages, invitation, shaper, jump,
                        air, body)

// The jump. A property's `index` says which measure it is.

enum { HEIGHT, TIME, DISTANCE, HOP };
enum { USUAL_HEIGHT = 64, USUAL_TIME = 350 };

static const void *find_jump(const PnProperty *property, const PnDocument *document)
{
    return pn_jump_action(document, pn_selection_action(pn_workspace_selection(property->workspace), document));
}

static const PnLocator locate_jump = {find_jump};

static double get_measure(const PnProperty *property)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    const PnAction *jump = find_jump(property, document);
    PnArcPoint top = pn_jump_top(document, jump->name);
    double value = property->index == HOP ? top.z * jump->release_cut * jump->release_cut : top.z;
    if (property->index == DISTANCE) {
        g_autoptr(PnJumpArcs) arcs = pn_jump_arcs_new(pn_workspace_character(property->workspace), jump->name);
        value = arcs->arc[PN_ARC_RUNNING].end.x;
    }
    value = round(property->index == TIME ? top.time : value);
    return isfinite(value) ? value : NAN;
}

static bool set_measure(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    const char *name = ((const PnAction *)find_jump(property, draft))->name;
    PnArcPoint top = pn_jump_top(draft, name);
    top = isfinite(top.z) ? top : (PnArcPoint){.z = USUAL_HEIGHT, .time = USUAL_TIME};
    if (property->index == DISTANCE) {
        g_autoptr(PnJumpArcs) arcs = pn_jump_arcs_new(pn_workspace_character(property->workspace), name);
        pn_jump_set_distance(draft, name, &arcs->arc[PN_ARC_RUNNING], value);
    } else if (property->index == HOP) {
        pn_jump_set_hop(draft, name, isnan(value) ? INFINITY : value);
    } else {
        pn_jump_set_top(draft, name, property->index == HEIGHT ? value : round(10 * top.z) / 10,
                        property->index == TIME ? value : round(top.time));
    }
    return true;
}

static void add_measure(PnBodyPage *self, guint measure, const char *caption, const char *label, const char *tooltip)
{
    pn_section_add(self->jump, caption,
                   pn_number_control_new(&(PnProperty){
                       self->workspace, label, tooltip, &locate_jump, .index = measure, .unit = _("px"),
                       .absent = measure == HOP ? _("None") : NULL,
                       .display = measure == TIME ? PN_DISPLAY_DURATION : PN_DISPLAY_PLAIN,
                       .minimum = measure == HEIGHT ? 1
                                  : measure == TIME ? 10
                                                    : 0,
                       .maximum = measure == TIME ? 5000 : 100000, .get = get_measure, .set = set_measure}));
}

// The body

static const void *find_body(const PnProperty *property G_GNUC_UNUSED, const PnDocument *document)
{
    return document->body;
}

static void *edit_body(const PnProperty *property G_GNUC_UNUSED, PnDocument *draft)
{
    return pn_node_edit((const void **)&draft->body);
}

static const PnLocator locate_body = {find_body, edit_body};

static void add_setting(PnBodyPage *self, PnSection *section, const char *key, PnProperty property)
{
    property.workspace = self->workspace;
    property.locator = &locate_body;
    property.field = pn_schema_field(&pn_body_schema, key);
    property.step = property.field->length ? 1 : 10;
    pn_section_add(section, property.label,
                   property.field->length
                       ? pn_vector_control_new(&property, (const char *[]){_("Body width"), _("Body height"), NULL})
                       : pn_number_control_new(&property));
}

static void add_settings(PnBodyPage *self)
{
    add_setting(self, self->air, "gravity", (PnProperty){.label = _("Gravity"), _("In pixels a second, each second")});
    add_setting(self, self->air, "maxFall",
                (PnProperty){.label = _("Fastest fall"), _("In pixels a second"), .absent = _("No limit")});
    add_setting(self, self->air, "airSpeed",
                (PnProperty){.label = _("Air speed"),
                             _("The pixels a second that the stick pulls toward; left empty, there is no air control"),
                             .absent = _("None")});
    add_setting(self, self->air, "airAcceleration",
                (PnProperty){.label = _("Air control"),
                             _("How hard the stick pulls, in pixels a second, each second"),
                             .absent = _("Gravity")});
    add_setting(
        self, self->body, "size",
        (PnProperty){.label = _("Size"), _("The width and height that meet walls and ceilings"), .unit = _("px")});
    add_setting(self, self->body, "friction",
                (PnProperty){.label = _("Friction"),
                             _("How hard the ground slows a slide, in pixels a second, each second"),
                             .absent = _("Gravity")});
    add_setting(self, self->body, "coyoteTime",
                (PnProperty){.label = _("Coyote time"),
                             _("How long it can still jump after walking off a ledge"),
                             .display = PN_DISPLAY_DURATION});
    pn_section_add_suffix(self->body,
                          pn_icon_button_new("user-trash-symbolic", _("Remove the Body"), "win.remove-body"));
}

static void refresh(PnBodyPage *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnAction *jump = pn_jump_action(document, pn_workspace_action(self->workspace));
    gtk_stack_set_visible_child(self->pages, document->body ? self->shaper : self->invitation);
    pn_section_set_subtitle(self->jump, jump ? jump->name : NULL);
}

GtkWidget *pn_body_page_new(PnWorkspace *workspace)
{
    PnBodyPage *self = g_object_new(pn_body_page_get_type(), NULL);
    self->workspace = workspace;
    gtk_box_prepend(GTK_BOX(self->shaper), pn_jump_view_new(workspace));
    add_measure(self, HEIGHT, _("Height"), _("Jump height"), _("With the button held. Gravity and the launch follow."));
    add_measure(self, TIME, _("Time to top"), _("Time to the top"), _("Gravity and the launch follow"));
    add_measure(self, DISTANCE, _("Distance"), _("Jump distance"), _("Of a running jump. The air speed follows."));
    add_measure(self, HOP, _("Short hop"), _("Short hop height"), _("How high the briefest tap of the button jumps"));
    add_settings(self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
