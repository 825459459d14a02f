// Drop-downs: of fixed choices, and of the names in a document.
#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/controls/control-private.h"

static GtkStringList *add_drop_down(PnControl *self, GCallback selected)
{
    g_autoptr(GtkStringList) items = gtk_string_list_new(NULL);
    // GTK's own labels never shorten, so one long name would widen the whole inspector.
    g_autoptr(GtkListItemFactory) in_button = pn_text_factory_new(12);
    g_autoptr(GtkListItemFactory) in_list = pn_text_factory_new(40);
    pn_control_set_input(
        self, g_object_new(GTK_TYPE_DROP_DOWN, "model", items, "factory", in_button, "list-factory", in_list, NULL));
    g_signal_connect_object(self->input, "notify::selected", selected, self, G_CONNECT_SWAPPED);
    return items;
}

// When the value may be absent, that is the first item.
static int first_value(PnControl *self)
{
    return self->property.absent ? 1 : 0;
}

static void show_choice(PnControl *self, bool exists)
{
    double value = exists ? pn_property_number(&self->property) : 0;
    // While the value is mixed, a last item says so.
    GListModel *items = gtk_drop_down_get_model(GTK_DROP_DOWN(self->input));
    if (self->choices + self->mixed != g_list_model_get_n_items(items))
        gtk_string_list_splice(GTK_STRING_LIST(items), self->choices, !self->mixed,
                               self->mixed ? (const char *[]){_("mixed"), NULL} : NULL);
    guint index = isnan(value) ? 0 : MAX((int)value + first_value(self), 0);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->input), self->mixed ? self->choices : index);
}

static void choice_selected(PnControl *self)
{
    pn_control_commit_number(self, (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->input)) - first_value(self));
}

GtkWidget *pn_choice_control_new(const PnProperty *property, const char *const *names)
{
    PnControl *self = pn_control_new(property, show_choice);
    GtkStringList *items = add_drop_down(self, G_CALLBACK(choice_selected));
    self->showing = true;
    if (property->absent)
        gtk_string_list_append(items, property->absent);
    gtk_string_list_splice(items, first_value(self), 0, names);
    self->choices = g_list_model_get_n_items(G_LIST_MODEL(items));
    self->showing = false;
    return pn_control_finish(self);
}

static void referred_names(const PnProperty *property, GPtrArray *names)
{
    pn_names_of_kind(pn_workspace_document(property->workspace), property->field->refers, names);
}

void pn_branch_target_names(const PnProperty *property, GPtrArray *names)
{
    pn_document_branch_targets(pn_workspace_document(property->workspace), names);
}

static void set_items(GtkStringList *items, GPtrArray *names)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(items));
    guint same = 0;
    while (same < MIN(count, names->len) && g_str_equal(gtk_string_list_get_string(items, same), names->pdata[same]))
        same++;
    if (same == count && same == names->len)
        return;
    g_ptr_array_add(names, NULL);
    gtk_string_list_splice(items, same, count - same, (const char *const *)names->pdata + same);
}

static void show_name(PnControl *self, bool exists)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (exists)
        self->names(&self->property, names);
    const char *name = exists ? pn_property_text(&self->property) : NULL;
    guint index = 0;
    bool missing = name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index);
    if (self->names == pn_branch_target_names && names->len > 0)
        names->pdata[names->len - 1] = _("any action");
    if (missing || (!name && !self->property.absent)) {
        index = names->len;
        g_ptr_array_add(names, (char *)(name ? name : ""));
    }
    if (self->property.absent)
        g_ptr_array_insert(names, 0, (char *)self->property.absent);
    set_items(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->input))), names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->input), index + (name ? first_value(self) : 0));
    pn_set_style(self->input, "error", missing);
}

static void name_selected(PnControl *self)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(self->input);
    GtkStringObject *item = gtk_drop_down_get_selected_item(drop_down);
    if (!item)
        return;
    bool absent = (int)gtk_drop_down_get_selected(drop_down) < first_value(self);
    const char *name = gtk_string_object_get_string(item);
    bool is_any =
        self->names == pn_branch_target_names && g_str_equal(name, _("any action")) &&
        gtk_drop_down_get_selected(drop_down) >= pn_workspace_document(self->property.workspace)->actions.count;
    pn_control_commit_text(self, absent ? NULL : is_any ? "*" : name);
}

GtkWidget *pn_name_control_new(const PnProperty *property, PnNamesFunc names)
{
    PnControl *self = pn_control_new(property, show_name);
    self->names = names ? names : referred_names;
    add_drop_down(self, G_CALLBACK(name_selected));
    return pn_control_finish(self);
}
