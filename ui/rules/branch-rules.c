#include <glib/gi18n.h>

#include "core/moves/input-edit.h"
#include "ui/common/widgets.h"
#include "ui/rules/rules.h"

/// Each property's `data`. Its `index` is a condition's.
typedef struct {
    PnProperty branch;
    PnBranchStore store;
    GtkWidget *held_for, *conditions;
} Rules;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnBranch, pn_node_unref)

void pn_suggest_inputs(const PnProperty *property, GPtrArray *names)
{
    pn_input_names(pn_workspace_document(property->workspace), names);
}

void pn_suggest_collisions(const PnProperty *property, GPtrArray *names)
{
    pn_collision_names(pn_workspace_document(property->workspace), names);
}

void pn_suggest_actions(const PnProperty *property, GPtrArray *names)
{
    pn_names_of_kind(pn_workspace_document(property->workspace), PN_REFERS_ACTION, names);
}

GtkWidget *pn_note_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "attributes",
                        pn_no_hyphens(), "max-width-chars", 1, "xalign", 0.0, "css-classes",
                        (const char *[]){"dim-label", "caption", NULL}, NULL);
}

static const void *find_branch(const PnProperty *property, const PnDocument *document)
{
    PnProperty branch = ((const Rules *)property->data)->branch;
    branch.workspace = property->workspace;
    return branch.locator->find(&branch, document);
}

static const void *find_direct(const PnProperty *property, const PnDocument *document)
{
    const PnBranch *branch = find_branch(property, document);
    return branch && pn_branch_is_direct(branch) ? branch : NULL;
}

static const PnLocator locate_branch = {find_branch}, locate_direct = {find_direct};
static const PnLocator locate_condition = {pn_find_row, NULL, &locate_branch, offsetof(PnBranch, when)};

static const void *shown(const PnProperty *property)
{
    return property->locator->find(property, pn_workspace_document(property->workspace));
}

static bool store(const PnProperty *property, PnDocument *draft, const PnBranch *changed)
{
    const Rules *rules = property->data;
    rules->store(&rules->branch, draft, changed);
    return true;
}

static double get_lifted(const PnProperty *property)
{
    return ((const PnBranch *)shown(property))->lifted != NULL;
}

static bool set_lifted(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    g_autoptr(PnBranch) branch = pn_node_copy(find_branch(property, draft));
    pn_branch_set_lifted(branch, value != 0);
    return store(property, draft, branch);
}

static bool set_held_for(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    g_autoptr(PnBranch) branch = pn_node_copy(find_branch(property, draft));
    branch->held_for = branch->lifted ? value : 0;
    return store(property, draft, branch);
}

// Conditions

static void list_titles(const PnProperty *property, GPtrArray *titles)
{
    g_autoptr(GPtrArray) choices = pn_condition_choices(pn_workspace_document(property->workspace));
    PN_EACH(PnCondition, choice, PN_ITEMS(choices))
        g_ptr_array_add(titles, (char *)pn_condition_title(choice));
}

static const char *get_title(const PnProperty *property)
{
    return pn_condition_title(shown(property));
}

static bool set_title(const PnProperty *property, PnDocument *draft, const char *title, GError **error G_GNUC_UNUSED)
{
    g_autoptr(PnBranch) branch = pn_node_copy(find_branch(property, draft));
    g_autoptr(GPtrArray) choices = pn_condition_choices(draft);
    PN_EACH(PnCondition, choice, PN_ITEMS(choices)) {
        if (pn_condition_title(choice) == title && title != get_title(property)) {
            pn_list_remove(&branch->when.any, property->index);
            pn_list_insert(&branch->when.any, property->index, pn_node_ref(choice));
        }
    }
    return store(property, draft, branch);
}

static bool set_bound(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    g_autoptr(PnBranch) branch = pn_node_copy(find_branch(property, draft));
    PnCondition *condition = PN_EDIT(branch->when, property->index);
    pn_field_set_number(property->field, condition, 0, value);
    if (isnan(condition->at_least) && isnan(condition->at_most))
        return pn_refuse(error, _("Give the variable its other bound first."));
    return store(property, draft, branch);
}

static bool add_or_remove(const PnProperty *property, PnDocument *draft, double row, GError **error)
{
    g_autoptr(PnBranch) branch = pn_node_copy(find_branch(property, draft));
    if (row >= 0 && row < branch->when.count)
        pn_list_remove(&branch->when.any, (guint)row);
    return (row >= 0 || pn_branch_add_condition(branch, draft, error)) && store(property, draft, branch);
}

static void on_add_or_remove(GtkWidget *button, Rules *rules)
{
    g_autoptr(GError) error = NULL;
    const PnItem *item = g_object_get_data(G_OBJECT(button), "removes") ? pn_row_item(button) : NULL;
    PnProperty property = {rules->branch.workspace, _("Conditions"), NULL,
                           &locate_branch,          .data = rules,   .set = add_or_remove};
    if (!pn_property_set_number(&property, item ? item->position : -1.0, NULL, &error))
        pn_workspace_notify(property.workspace, false, "%s", error->message);
}

static GtkWidget *bound_new(PnProperty bound, const char *label, const char *key)
{
    bound.label = label;
    bound.field = pn_schema_field(&pn_condition_schema, key);
    bound.absent = _("any");
    bound.set = set_bound;
    GtkWidget *control = pn_number_control_new(&bound);
    gtk_widget_set_hexpand(control, true);
    return control;
}

static GtkWidget *condition_row_new(void *data, const PnItem *item)
{
    Rules *rules = data;
    PnProperty condition = {rules->branch.workspace, .locator = &locate_condition, .data = rules,
                            .index = item->position};
    PnProperty title = condition;
    g_autofree char *label = g_strdup_printf(_("Condition %u"), item->position + 1);
    title.label = label;
    title.get_text = get_title;
    title.set_text = set_title;
    GtkWidget *choice = pn_name_control_new(&title, list_titles);
    GtkWidget *remove = pn_icon_button_new("user-trash-symbolic", _("Remove Condition"), NULL);
    g_object_set_data(G_OBJECT(remove), "removes", remove);
    g_signal_connect(remove, "clicked", G_CALLBACK(on_add_or_remove), rules);
    gtk_widget_set_hexpand(choice, true);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(row), pn_row_new(choice, remove, NULL));
    gtk_box_append(GTK_BOX(row), pn_row_new(gtk_label_new("≥"), bound_new(condition, _("At least"), "atLeast"),
                                            gtk_label_new("≤"), bound_new(condition, _("At most"), "atMost"), NULL));
    return row;
}

static void show_condition(void *rules G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    gtk_widget_set_visible(gtk_widget_get_last_child(row), ((const PnCondition *)item->node)->variable != NULL);
}

static void refresh(GtkWidget *heading)
{
    Rules *rules = g_object_get_data(G_OBJECT(heading), "rules");
    const PnBranch *branch =
        rules->branch.locator->find(&rules->branch, pn_workspace_document(rules->branch.workspace));
    gtk_widget_set_visible(rules->held_for, branch && branch->lifted);
    gtk_widget_set_sensitive(heading, branch != NULL);
    PnListModel *model = pn_rows_model(rules->conditions);
    for (guint i = 0; branch && i < branch->when.count; i++)
        pn_list_model_add(model, i, branch->when.at[i]);
    pn_list_model_commit(model);
}

void pn_add_branch_rules(PnSection *section, const PnProperty *branch, PnBranchStore store_rules)
{
    PnWorkspace *workspace = branch->workspace;
    Rules *rules = g_memdup2(&(Rules){*branch, store_rules}, sizeof *rules);
    pn_section_add(
        section, _("Button is"),
        pn_choice_control_new(&(PnProperty){workspace, _("Pressed or let go"),
                                            _("A charged blow starts when its button is let go"), &locate_direct,
                                            .data = rules, .get = get_lifted, .set = set_lifted},
                              (const char *[]){_("Pressed"), _("Let go"), NULL}));
    rules->held_for = pn_section_add(
        section, _("Held for"),
        pn_number_control_new(&(PnProperty){workspace, _("Held for"), _("How long the button must have been down"),
                                            &locate_branch, pn_schema_field(&pn_branch_schema, "heldFor"),
                                            .data = rules, .display = PN_DISPLAY_DURATION, .set = set_held_for}));
    GtkWidget *title = pn_caption_new(_("Only while all these hold"));
    GtkWidget *add = pn_icon_button_new("list-add-symbolic", _("Add Condition"), NULL);
    g_signal_connect(add, "clicked", G_CALLBACK(on_add_or_remove), rules);
    gtk_widget_set_hexpand(title, true);
    GtkWidget *heading = pn_section_add(section, NULL, pn_row_new(title, add, NULL));
    gtk_widget_set_size_request(heading, PN_INSPECTOR_WIDTH - 30, -1);
    rules->conditions = pn_section_add(section, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    static const PnRowKind kind = {condition_row_new, show_condition};
    pn_rows_bind(rules->conditions, &kind, rules);
    g_object_set_data(G_OBJECT(heading), "rules", rules);
    g_object_set_data_full(G_OBJECT(rules->conditions), "rules", rules, g_free);
    pn_watch(heading, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
}
