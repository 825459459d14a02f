// The Wardrobe: parts, outfits, the crowd, missing art and credits.
#include "core/edit/wardrobe.h"

#include "core/document/references.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/commands/commands.h"
#include "ui/wardrobe/coverage-page.h"
#include "ui/wardrobe/crowd-page.h"
#include "ui/wardrobe/outfits-page.h"
#include "ui/wardrobe/parts-panel.h"
#include "ui/wardrobe/wardrobe-view.h"

PN_COMMAND(show_page)
{
    pn_wardrobe_view_show_page(call->widget, pn_call_text(call));
}

// Parts

PN_COMMAND(try_on)
{
    const char *layer, *part;
    g_variant_get(call->parameter, "(&s&s)", &layer, &part);
    pn_dressing_try_on(call->workspace, layer, part);
}

PN_COMMAND(dress_layer)
{
    const PnLayer *layer = pn_document_layer(pn_workspace_document(call->workspace), pn_call_text(call));
    if (layer)
        pn_workspace_select_target(call->workspace, (PnTarget){.layer = layer->node.id});
}

PN_COMMAND(import_parts)
{
    pn_parts_panel_import(call->widget, pn_call_text(call));
}

PN_COMMAND(add_part)
{
    PnLayer *layer = pn_selection_edit_layer(&call->selection, call->draft);
    if (layer && layer->parts.count >= PN_MAX_PARTS) {
        pn_refuse(&call->error, _("That layer has as many parts as it can hold."));
    } else if (layer) {
        PnId part = pn_layer_add_part(layer, _("part"))->node.id;
        pn_call_commit(call);
        pn_workspace_wear_part(call->workspace, call->selection.layer, part);
    }
}

PN_COMMAND(delete_part)
{
    const PnPart *part = pn_dressing_part(call->workspace);
    if (!part)
        return;
    pn_document_delete(call->draft, PN_REFERS_PART, pn_selection_layer(&call->selection, call->draft)->name,
                       part->name);
    call->message = g_strdup_printf(_("The part “%s” was deleted."), part->name);
}

// Outfits

PN_COMMAND(wear_outfit)
{
    const PnDocument *document = pn_workspace_document(call->workspace);
    int index = pn_list_find(&document->outfits.any, pn_call_text(call));
    if (index >= 0)
        pn_workspace_wear_outfit(call->workspace, document->outfits.at[index]->node.id);
}

/// The variant is true for a new one.
PN_COMMAND(keep_outfit)
{
    PnId outfit = pn_dressing_keep(call->workspace, call->draft, call->variant);
    pn_call_commit(call);
    pn_workspace_wear_outfit(call->workspace, outfit);
}

static bool wears_a_later_outfit(PnWorkspace *workspace)
{
    return pn_list_find_id(&pn_workspace_document(workspace)->outfits.any, pn_workspace_outfit(workspace)) > 0;
}

PN_COMMAND(start_in_outfit)
{
    pn_dressing_start_in_outfit(call->workspace, call->draft);
}

PN_COMMAND(delete_outfit)
{
    const PnOutfit *outfit = pn_dressing_outfit(call->workspace);
    if (!outfit)
        return;
    pn_document_delete(call->draft, PN_REFERS_OUTFIT, NULL, outfit->name);
    call->message = g_strdup_printf(_("The outfit “%s” was deleted."), outfit->name);
}

// Credits

PN_COMMAND(share_credit)
{
    int source = pn_list_find(&call->draft->sources.any, pn_call_text(call));
    if (source >= 0 && pn_document_share_credit(call->draft, source) == 0)
        pn_refuse(&call->error, _("No other row is blank."));
}

const PnCommand pn_wardrobe_commands[] = {
    {"wardrobe-page", "s", .activate = show_page, .widget = pn_wardrobe_view_get_type},
    {"try-on", "(ss)", .activate = try_on},
    {"dress-layer", "s", .activate = dress_layer},
    {"import-parts", "s", .activate = import_parts, .widget = pn_parts_panel_get_type},
    {"add-part", NULL, N_("Add Part"), add_part},
    {"delete-part", NULL, N_("Delete Part"), delete_part},
    {"wear-outfit", "s", .activate = wear_outfit},
    {"add-outfit", NULL, N_("Add Outfit"), keep_outfit, .variant = true, .widget = pn_outfits_page_get_type,
     .then = G_CALLBACK(pn_outfits_page_rename)},
    {"update-outfit", NULL, N_("Update Outfit"), keep_outfit},
    {"start-in-outfit", NULL, N_("Change Starting Outfit"), start_in_outfit, wears_a_later_outfit},
    {"delete-outfit", NULL, N_("Delete Outfit"), delete_outfit},
    {"reroll", .widget = pn_crowd_page_get_type, .then = G_CALLBACK(pn_crowd_page_reroll)},
    {"next-gap", .widget = pn_coverage_page_get_type, .then = G_CALLBACK(pn_coverage_page_next_gap)},
    {"share-credit", "s", N_("Copy Credit"), share_credit},
    {0},
};
