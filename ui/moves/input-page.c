// The character's commands and variables.
#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/moves/input-edit.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"
#include "ui/rules/rules.h"

enum { NAME_WIDTH = 150, NUMBER_WIDTH = 120, MOST_BUTTONS_LISTED = 100 };

static const PnLocator locate_command = {pn_find_row, pn_edit_row, &pn_locate_document, offsetof(PnDocument, commands)};
static const PnLocator locate_variable = {pn_find_row, pn_edit_row, &pn_locate_document,
                                          offsetof(PnDocument, variables)};

static GtkWidget *sized(GtkWidget *control, int width)
{
    g_object_set(control, "hexpand", false, "width-request", width, NULL);
    return control;
}

// The steps of a command, each a menu. One more stands for a new step. Their owner is the command's property.

static void append_choice(GMenu *menu, const char *text, guint command, guint step, const char *word)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.set-command-step", "(uus)", command, step, word);
    g_menu_append_item(menu, item);
}

static void list_choices(GtkMenuButton *button, void *data)
{
    const PnProperty *command = data;
    const PnItem *step = pn_row_item(GTK_WIDGET(button));
    g_autoptr(GMenu) menu = g_menu_new(), directions = g_menu_new(), buttons = g_menu_new();
    for (const char *const *word = pn_direction_words; *word; word++) {
        g_autofree char *text = g_strjoin("  ", pn_step_symbol(*word), pn_step_title(*word), NULL);
        append_choice(directions, text, command->index, step->position, *word);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    pn_button_names(pn_workspace_document(command->workspace), names);
    for (guint i = 0; i < MIN(names->len, MOST_BUTTONS_LISTED); i++)
        append_choice(buttons, names->pdata[i], command->index, step->position, names->pdata[i]);
    if (step->node)
        append_choice(menu, _("Remove This Step"), command->index, step->position, "");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(directions));
    g_menu_append_section(menu, _("Buttons"), G_MENU_MODEL(buttons));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *step_new(void *command, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", text, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_choices, command, NULL);
    return button;
}

static void show_step(void *command G_GNUC_UNUSED, GtkWidget *button, const PnItem *item)
{
    const char *word = item->node ? pn_node_name(item->node) : NULL;
    g_autofree char *label = word ? g_strdup_printf(_("Step %u: %s"), item->position + 1, pn_step_title(word))
                                  : g_strdup(_("Add a Step to the Command"));
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))),
                       word ? pn_step_symbol(word) : "+");
    gtk_menu_button_set_has_frame(GTK_MENU_BUTTON(button), word != NULL);
    pn_describe(button, label);
}

static bool rename_command(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    return pn_command_rename(draft, property->index, name, error);
}

static GtkWidget *command_row_new(void *workspace, const PnItem *item)
{
    PnProperty name = {workspace,
                       _("Command name"),
                       _("The input that it makes. Pick it as a branch’s input, or name it after an action."),
                       &locate_command,
                       pn_input_command_schema.fields,
                       .index = item->position,
                       .set_text = rename_command};
    PnProperty within = {workspace,
                         _("Command time"),
                         _("How soon after the first step the last must come"),
                         &locate_command,
                         pn_schema_field(&pn_input_command_schema, "within"),
                         .index = item->position,
                         .display = PN_DISPLAY_DURATION};
    GtkWidget *steps = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    gtk_widget_add_css_class(steps, "command-steps");
    g_object_set_data_full(G_OBJECT(steps), "command", g_memdup2(&name, sizeof name), g_free);
    static const PnRowKind kind = {step_new, show_step};
    pn_rows_bind(steps, &kind, g_object_get_data(G_OBJECT(steps), "command"));
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", steps, "hexpand", true, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, "margin-start", 6, NULL);
    GtkWidget *row = pn_row_new(
        sized(pn_suggesting_control_new(&name, pn_suggest_actions, NULL), NAME_WIDTH), scroller,
        pn_caption_new(_("within")), sized(pn_number_control_new(&within), NUMBER_WIDTH),
        pn_row_button_new("user-trash-symbolic", _("Remove Command"), "win.remove-command", item->position), NULL);
    g_object_set_data(G_OBJECT(row), "steps", pn_rows_model(steps));
    gtk_widget_add_css_class(row, "step");
    return row;
}

static void show_command(void *workspace G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    const PnList *steps = &((const PnInputCommand *)item->node)->steps;
    PnListModel *model = g_object_get_data(G_OBJECT(row), "steps");
    for (guint i = 0; i <= steps->count; i++)
        pn_list_model_add(model, i, i < steps->count ? steps->at[i] : NULL);
    pn_list_model_commit(model);
}

static bool rename_variable(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    return pn_document_rename(draft, PN_REFERS_VARIABLE, NULL, pn_property_text(property), name, error);
}

static GtkWidget *variable_row_new(void *workspace, const PnItem *item)
{
    PnProperty name = {workspace,
                       _("Variable name"),
                       NULL,
                       &locate_variable,
                       pn_variable_schema.fields,
                       .index = item->position,
                       .set_text = rename_variable};
    PnProperty value = {workspace,
                        _("Starting value"),
                        NULL,
                        &locate_variable,
                        pn_schema_field(&pn_variable_schema, "value"),
                        .index = item->position};
    GtkWidget *caption = pn_caption_new(_("starts at"));
    g_object_set(caption, "hexpand", true, "xalign", 1.0, NULL);
    GtkWidget *row = pn_row_new(
        sized(pn_text_control_new(&name), NAME_WIDTH), caption, sized(pn_number_control_new(&value), NUMBER_WIDTH),
        pn_row_button_new("user-trash-symbolic", _("Remove Variable"), "win.remove-variable", item->position), NULL);
    gtk_widget_add_css_class(row, "step");
    return row;
}

static void refresh(GtkWidget *page)
{
    const PnDocument *document = pn_workspace_document(g_object_get_data(G_OBJECT(page), "workspace"));
    PnListModel *commands = g_object_get_data(G_OBJECT(page), "commands");
    PN_EACH(PnInputCommand, command, document->commands)
        pn_list_model_add(commands, command_index, command);
    pn_list_model_commit(commands);
    pn_list_model_set_count(g_object_get_data(G_OBJECT(page), "variables"), document->variables.count);
}

GtkWidget *pn_input_page_new(PnWorkspace *workspace)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, "margin-start", 12,
                               "margin-end", 12, "margin-top", 6, "margin-bottom", 12, NULL);
    GtkWidget *page = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    static const PnRowKind command = {command_row_new, show_command}, variable = {variable_row_new};
    PnSection *section = pn_section_append(box, _("Commands"));
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic", _("Add Command"), "win.add-command"));
    pn_section_add(
        section, NULL,
        pn_note_new(_("A command is a run of directions and buttons, such as a double tap or a quarter circle. "
                      "A branch takes it as its input. The arrows are for a character that faces right.")));
    g_object_set_data(G_OBJECT(page), "commands", pn_section_add_list(section, &command, workspace));
    section = pn_section_append(box, _("Variables"));
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic", _("Add Variable"), "win.add-variable"));
    pn_section_add(
        section, NULL,
        pn_note_new(_("A variable counts something, such as the jumps that are left. A frame changes it, in the "
                      "Pose view, and a branch’s conditions test it.")));
    g_object_set_data(G_OBJECT(page), "variables", pn_section_add_list(section, &variable, workspace));
    g_object_set_data(G_OBJECT(page), "workspace", workspace);
    pn_watch(page, workspace, PN_CHANGE_DOCUMENT, refresh);
    return page;
}
