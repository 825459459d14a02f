// Here a property's `data` is the locator of the reactions' owner: the selected action, or the document.
#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

static const PnReactions *find_reactions(const PnProperty *property, const PnDocument *document)
{
    if (property->data == &pn_locate_document)
        return &document->reactions;
    const PnAction *action = pn_locate_action.find(property, document);
    return action ? &action->reactions : NULL;
}

static PnReactions *edit_reactions(const PnProperty *property, PnDocument *draft)
{
    return property->data == &pn_locate_document ? &draft->reactions
                                                 : &((PnAction *)pn_locate_action.edit(property, draft))->reactions;
}

static const void *find_reaction(const PnProperty *property, const PnDocument *document)
{
    const PnReactions *reactions = find_reactions(property, document);
    return reactions && property->index < reactions->count ? reactions->at[property->index] : NULL;
}

static void *edit_reaction(const PnProperty *property, PnDocument *draft)
{
    return PN_EDIT(*edit_reactions(property, draft), property->index);
}

static const PnLocator locate_reaction = {find_reaction, edit_reaction};

static bool set_kind(const PnProperty *property, PnDocument *draft, const char *kind, GError **error)
{
    return pn_reactions_set_kind(edit_reactions(property, draft), property->index, kind, error);
}

static GtkWidget *reaction_row_new(void *property, const PnItem *item)
{
    PnProperty kind = *(PnProperty *)property, action = kind;
    bool shared = kind.data == &pn_locate_document;
    kind.index = action.index = item->position;
    kind.set_text = set_kind;
    kind.tooltip = _("A kind of collision, such as hit, ground or wall; * is any");
    action.absent = _("No reaction");
    pn_property_for(&kind, shared ? _("Default collision kind") : _("Collision kind"), &pn_reaction_schema, "kind");
    pn_property_for(&action, shared ? _("Default reaction") : _("Reaction"), &pn_reaction_schema, "action");
    GtkWidget *remove =
        pn_row_button_new("user-trash-symbolic", shared ? _("Remove Default Reaction") : _("Remove Reaction"),
                          shared ? "win.remove-default-reaction" : "win.remove-reaction", item->position);
    return pn_row_new(pn_pair_new(pn_text_control_new(&kind), pn_name_control_new(&action, NULL)), remove, NULL);
}

static void refresh(GtkWidget *rows, PnChange changes G_GNUC_UNUSED)
{
    const PnProperty *reaction = g_object_get_data(G_OBJECT(rows), "reaction");
    const PnReactions *reactions = find_reactions(reaction, pn_workspace_document(reaction->workspace));
    pn_list_model_set_count(pn_rows_model(rows), reactions ? reactions->count : 0);
}

void pn_fill_reaction_list(PnSection *section, PnWorkspace *workspace, bool of_character)
{
    const PnLocator *owner = of_character ? &pn_locate_document : &pn_locate_action;
    PnProperty reaction = {.workspace = workspace, .locator = &locate_reaction, .data = (void *)owner};
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic",
                                                      of_character ? _("Add Default Reaction") : _("Add Reaction"),
                                                      of_character ? "win.add-default-reaction" : "win.add-reaction"));
    pn_section_set_subtitle(section, of_character ? _("any action") : _("this action"));
    GtkWidget *rows = pn_section_add(section, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    g_object_set_data_full(G_OBJECT(rows), "reaction", g_memdup2(&reaction, sizeof reaction), g_free);
    static const PnRowKind kind = {reaction_row_new};
    pn_rows_bind(rows, &kind, g_object_get_data(G_OBJECT(rows), "reaction"));
    pn_watch(rows, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
}
