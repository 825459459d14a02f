#include <glib/gi18n.h>

#include "core/moves/input-edit.h"
#include "ui/common/dialogs.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/rules/rules.h"
#include "ui/timeline/timeline.h"

struct _PnLaneEditor {
    GtkPopover parent;
    PnWorkspace *workspace;
    PnLane lane;
    PnId action;
    GtkLabel *heading, *hint;
    PnSection *rows;
    GtkCheckButton *selected_only;
};

PN_DEFINE_WIDGET_TYPE(PnLaneEditor, pn_lane_editor, GTK_TYPE_POPOVER)

// Finding and changing the lane's items. A property's `data` is the editor.

static const PnAction *action_of(PnLaneEditor *self, const PnDocument *document)
{
    return pn_selection_action(&(PnSelection){.action = self->action}, document);
}

static PnAction *edit_action(PnLaneEditor *self, PnDocument *draft)
{
    return pn_selection_edit_action(&(PnSelection){.action = self->action}, draft);
}

static bool is_selected(PnLaneEditor *self, guint frame)
{
    return pn_selection_has_frame(pn_workspace_selection(self->workspace), frame);
}

static bool is_in_scope(PnLaneEditor *self, const PnAction *action, guint frame)
{
    return pn_lane_item(self->lane, action, frame) &&
           (!gtk_check_button_get_active(self->selected_only) || is_selected(self, frame));
}

static const void *find_item(const PnProperty *property, const PnDocument *document)
{
    PnLaneEditor *self = property->data;
    const PnAction *action = action_of(self, document);
    for (guint frame = 0; action && frame < action->frames.count; frame++)
        if (is_in_scope(self, action, frame))
            return pn_lane_item(self->lane, action, frame);
    return NULL;
}

static const void *find_action(const PnProperty *property, const PnDocument *document)
{
    return action_of(property->data, document);
}

static const PnLocator locate_item = {find_item}, locate_action = {find_action};

static void set_items(PnLaneEditor *self, PnDocument *draft, const PnField *field, double number, const char *text)
{
    PnAction *action = edit_action(self, draft);
    for (guint frame = 0; action && frame < action->frames.count; frame++) {
        if (!is_in_scope(self, action, frame))
            continue;
        void *item = pn_lane_edit_item(self->lane, action, frame);
        if (field->kind == PN_FIELD_TEXT || field->kind == PN_FIELD_PATH)
            pn_field_set_text(field, item, text);
        else
            pn_field_set_number(field, item, 0, number);
    }
}

static bool set_number(const PnProperty *property, PnDocument *draft, double value, G_GNUC_UNUSED GError **error)
{
    set_items(property->data, draft, property->field, value, NULL);
    return true;
}

static bool set_text(const PnProperty *property, PnDocument *draft, const char *text, G_GNUC_UNUSED GError **error)
{
    set_items(property->data, draft, property->field, 0, text);
    return true;
}

static bool refuse_wide_branch(GError **error)
{
    return pn_refuse(error, _("Only a branch to one action can have this."));
}

static bool set_entry_frame(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    const PnAction *target = pn_document_action(draft, ((PnLaneEditor *)property->data)->lane.name);
    if (!target && value != 0)
        return refuse_wide_branch(error);
    return (!target || pn_action_has_frame(target, (int)value, error)) && set_number(property, draft, value, error);
}

// Settings that turn it into another lane

static bool become(PnLaneEditor *self, PnDocument *draft, PnLane lane)
{
    g_signal_emit_by_name(self, "lane-gone", &self->lane);
    pn_lane_change(self->lane, lane, draft, edit_action(self, draft));
    self->lane = lane;
    return true;
}

static const char *get_name(const PnProperty *property)
{
    return ((PnLaneEditor *)property->data)->lane.name;
}

static bool set_name(const PnProperty *property, PnDocument *draft, const char *name, G_GNUC_UNUSED GError **error)
{
    PnLaneEditor *self = property->data;
    bool keeps_input = self->lane.kind == PN_LANE_BRANCH && pn_branch_is_direct(&(PnBranch){.to = name});
    return become(self, draft, (PnLane){self->lane.kind, name, keeps_input ? self->lane.input : NULL});
}

static const char *get_input(const PnProperty *property)
{
    return ((PnLaneEditor *)property->data)->lane.input;
}

static bool set_input(const PnProperty *property, PnDocument *draft, const char *input, GError **error)
{
    PnLaneEditor *self = property->data;
    if (!input || pn_branch_is_direct(&(PnBranch){.to = self->lane.name}))
        return become(self, draft, (PnLane){PN_LANE_BRANCH, self->lane.name, input});
    return refuse_wide_branch(error);
}

static void store_rules(const PnProperty *property, PnDocument *draft, const PnBranch *changed)
{
    PnLaneEditor *self = property->data;
    if (pn_branch_input(changed) != self->lane.input)
        become(self, draft, (PnLane){PN_LANE_BRANCH, self->lane.name, pn_branch_input(changed)});
    PnAction *action = edit_action(self, draft);
    for (guint frame = 0; frame < action->frames.count; frame++)
        if (is_in_scope(self, action, frame))
            pn_branch_copy_rules(pn_lane_edit_item(self->lane, action, frame), changed);
}

static double get_tweened(const PnProperty *property)
{
    return ((PnLaneEditor *)property->data)->lane.property;
}

static bool set_tweened(const PnProperty *property, PnDocument *draft, double value, G_GNUC_UNUSED GError **error)
{
    return become(property->data, draft, (PnLane){PN_LANE_TWEEN, .property = (PnTweenProperty)value});
}

// Painting without a pointer

static double get_painted(const PnProperty *property)
{
    PnLaneEditor *self = property->data;
    const PnAction *action = action_of(self, pn_workspace_document(self->workspace));
    guint frame = pn_workspace_selection(self->workspace)->frame;
    return frame < action->frames.count && pn_lane_item(self->lane, action, frame);
}

static bool set_painted(const PnProperty *property, PnDocument *draft, double on, G_GNUC_UNUSED GError **error)
{
    PnLaneEditor *self = property->data;
    PnAction *action = edit_action(self, draft);
    for (guint frame = 0; frame < action->frames.count; frame++)
        if (is_selected(self, frame))
            pn_lane_paint(self->lane, draft, action, frame, on != 0);
    return true;
}

bool pn_lane_editor_drop_lane(PnLaneEditor *self, PnLane *lane)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return false;
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit_by_name(self, "lane-gone", &self->lane);
    *lane = self->lane;
    return true;
}

// The rows

static PnProperty setting(PnLaneEditor *self, const PnSchema *schema, const char *key, const char *label,
                          const char *tooltip)
{
    return (PnProperty){self->workspace,
                        label,
                        tooltip,
                        &locate_item,
                        pn_schema_field(schema, key),
                        .data = self,
                        .set = set_number,
                        .set_text = set_text};
}

static PnProperty naming(PnLaneEditor *self, const char *label, const char *tooltip)
{
    return (PnProperty){
        self->workspace,     label, tooltip, &locate_action, pn_name_schema.fields, .data = self, .get_text = get_name,
        .set_text = set_name};
}

static void add_branch_rows(PnLaneEditor *self)
{
    PnProperty property = naming(self, _("Branch target"), _("An action, a group of them (@), or any action"));
    pn_section_add(self->rows, _("Leads to"), pn_name_control_new(&property, pn_branch_target_names));
    property = naming(self, _("Branch input"), _("The request that takes this branch, such as “attack”"));
    property.absent = _("The action’s name");
    property.get_text = get_input;
    property.set_text = set_input;
    pn_section_add(self->rows, _("On input"), pn_suggesting_control_new(&property, pn_suggest_inputs, NULL));
    property = setting(self, &pn_branch_schema, "frame", _("Entry frame"), _("The frame at which the action starts"));
    property.set = set_entry_frame;
    pn_section_add(self->rows, property.label, pn_number_control_new(&property));
    property = setting(self, &pn_branch_schema, "keepPhase", _("Keep in step"),
                       _("Enter at the same point of the cycle, as from a walk to a run"));
    pn_section_add(self->rows, NULL, pn_check_control_new(&property, property.label));
    property = setting(self, &pn_branch_schema, "afterHit", _("Only after a hit"),
                       _("The branch stays shut until this attack has hit something"));
    pn_section_add(self->rows, NULL, pn_check_control_new(&property, property.label));
    pn_add_branch_rules(self->rows, &property, store_rules);
}

static void sound_chosen(G_GNUC_UNUSED GtkWidget *owner, const char *const *paths, void *data)
{
    PnLaneEditor *self = data;
    if (paths) {
        PnDocument *draft = pn_workspace_draft(self->workspace);
        set_items(self, draft, pn_schema_field(&pn_event_schema, "sound"), 0, paths[0]);
        pn_workspace_commit(self->workspace, draft, _("Choose Sound"), NULL, NULL);
    }
    pn_lane_editor_open(self, self->lane);
}

void pn_lane_editor_choose_sound(PnLaneEditor *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)) || self->lane.kind != PN_LANE_EVENT)
        return;
    gtk_popover_popdown(GTK_POPOVER(self));
    PnFileRequest request = {PN_CHOOSE_OPEN, _("Choose Sound"), _("Sounds"),
                             (const char *[]){"wav", "ogg", "oga", "flac", "mp3", "opus", NULL}};
    pn_choose_file(gtk_widget_get_parent(GTK_WIDGET(self)), &request, sound_chosen, self);
}

static const char *get_sound(const PnProperty *property)
{
    const PnEvent *event = find_item(property, pn_workspace_document(property->workspace));
    g_autofree char *name = event->sound ? g_path_get_basename(event->sound) : NULL;
    return pn_name(name);
}

/// The drop-down offers only the present sound and none.
static bool set_sound(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    return name || set_text(property, draft, NULL, error);
}

static void list_sound(const PnProperty *property, GPtrArray *names)
{
    if (pn_property_exists(property) && get_sound(property))
        g_ptr_array_add(names, (char *)get_sound(property));
}

static void add_sound_row(PnLaneEditor *self)
{
    PnProperty property = setting(self, &pn_event_schema, "sound", _("Event sound"), _("Heard in the play-test"));
    property.absent = _("None");
    property.get_text = get_sound;
    property.set_text = set_sound;
    GtkWidget *sound = pn_name_control_new(&property, list_sound);
    GtkWidget *choose = pn_icon_button_new("document-open-symbolic", _("Choose Sound"), "win.choose-sound");
    gtk_widget_set_hexpand(sound, TRUE);
    pn_section_add(self->rows, _("Sound"), pn_row_new(sound, choose, NULL));
}

static void add_event_rows(PnLaneEditor *self)
{
    PnProperty property = naming(self, _("Event name"), _("What the game hears, such as “footstep”"));
    pn_section_add(self->rows, _("Name"), pn_text_control_new(&property));
    property = setting(self, &pn_event_schema, "anchor", _("Event anchor"), _("Where on the character it happens"));
    property.absent = _("The feet");
    pn_section_add(self->rows, _("At anchor"), pn_name_control_new(&property, NULL));
    add_sound_row(self);
    property = setting(self, &pn_event_schema, "text", _("Event text"), _("Any text for the game to read"));
    pn_section_add(self->rows, _("Text"), pn_text_control_new(&property));
    property = setting(self, &pn_event_schema, "number", _("Event number"), _("Any number for the game to read"));
    pn_section_add(self->rows, _("Number"), pn_number_control_new(&property));
    property = setting(
        self, &pn_event_schema, "spawn", _("Event spawns"),
        _("A projectile or an effect that starts at the anchor: another action, or a kind of object in a scene"));
    property.absent = _("Nothing");
    pn_section_add(self->rows, _("Spawns"), pn_suggesting_control_new(&property, pn_suggest_actions, NULL));
}

static void add_tween_rows(PnLaneEditor *self)
{
    PnProperty property = {self->workspace,   _("Tween property"), _("What changes, on the whole character"),
                           &locate_action,    .data = self,        .get = get_tweened,
                           .set = set_tweened};
    pn_section_add(self->rows, _("Property"), pn_choice_control_new(&property, pn_tween_property_names()));
    property = setting(self, &pn_step_schema, "to", _("Tween target"), _("The value that it ends on"));
    property.step = 0.1;
    pn_section_add(self->rows, _("To"), pn_number_control_new(&property));
    property = setting(self, &pn_step_schema, "duration", _("Tween duration"), _("How long it takes to get there"));
    property.display = PN_DISPLAY_DURATION;
    pn_section_add(self->rows, _("Duration"), pn_number_control_new(&property));
    property = setting(self, &pn_step_schema, "curve", _("Tween curve"), _("How it speeds up and slows down"));
    pn_section_add(self->rows, _("Curve"), pn_choice_control_new(&property, pn_curve_names()));
}

static void add_immunity_rows(PnLaneEditor *self)
{
    PnProperty property = naming(self, _("Ignored collision"), _("A kind of collision, such as “hit”"));
    pn_section_add(self->rows, _("Ignores"),
                   pn_suggesting_control_new(&property, pn_suggest_collisions, _("everything")));
}

void pn_lane_editor_open(PnLaneEditor *self, PnLane lane)
{
    const struct {
        const char *heading, *hint;
        void (*add_rows)(PnLaneEditor *self);
    } kinds[] = {
        {_("Hit Boxes"), _("Painting copies the nearest frame’s hit boxes. Move and size them on the canvas."), NULL},
        {_("Event"), _("The game is told as each marked frame begins."), add_event_rows},
        {_("Branch"), _("A request is taken only in the painted frames."), add_branch_rows},
        {_("Immunity"), _("This collision does not interrupt the painted frames."), add_immunity_rows},
        {_("Tween"), _("A gradual change that starts as each marked frame begins."), add_tween_rows},
    };
    pn_section_clear(self->rows);
    self->lane = lane;
    self->action = pn_workspace_selection(self->workspace)->action;
    gtk_label_set_text(self->heading, kinds[lane.kind].heading);
    gtk_label_set_text(self->hint, kinds[lane.kind].hint);
    gtk_check_button_set_active(self->selected_only, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->selected_only), lane.kind != PN_LANE_HIT && lane.kind != PN_LANE_IMMUNITY);
    if (kinds[lane.kind].add_rows)
        kinds[lane.kind].add_rows(self);
    PnProperty painted = {
        self->workspace,   _("On in the selected frames"), NULL, &locate_action, .data = self, .get = get_painted,
        .set = set_painted};
    pn_section_add(self->rows, NULL, pn_check_control_new(&painted, painted.label));
    gtk_popover_popup(GTK_POPOVER(self));
}

static void pn_lane_editor_class_init(PnLaneEditorClass *class)
{
    PN_TEMPLATE(class, PnLaneEditor, "timeline/lane-editor.ui", heading, hint, rows, selected_only);
    PN_TEMPLATE_CALLBACKS(class, pn_controls_refresh);
    PN_SIGNAL(class, "lane-gone", 1, G_TYPE_POINTER);
}

GtkWidget *pn_lane_editor_new(PnWorkspace *workspace)
{
    PnLaneEditor *self = g_object_new(pn_lane_editor_get_type(), NULL);
    self->workspace = workspace;
    return GTK_WIDGET(self);
}
