// The Wardrobe: parts, outfits, the crowd, missing art and credits.
#include "core/edit/wardrobe.h"

#include "core/document/extends.h"
#include "core/document/references.h"
#include "core/edit/palettes.h"
#include "core/workspace/wardrobe/cast.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/commands/commands.h"
#include "ui/common/dialogs.h"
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

PN_COMMAND(try_palette)
{
    pn_workspace_wear_palette(call->workspace, call->selection.layer, pn_call_text(call));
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

// Palettes

static bool wears_a_part(PnWorkspace *workspace)
{
    return pn_dressing_part(workspace) != NULL;
}

static bool wears_a_palette(PnWorkspace *workspace)
{
    return pn_dressing_palette(workspace) != NULL;
}

static void wear_new_palette(PnCall *call, const char *name)
{
    if (!name)
        return;
    pn_call_commit(call);
    pn_workspace_wear_palette(call->workspace, call->selection.layer, name);
}

PN_COMMAND(add_palette)
{
    wear_new_palette(call, pn_dressing_copy_palette(call->workspace, call->draft, &call->error));
}

PN_COMMAND(add_palette_from_files)
{
    g_autofree const char **paths = g_variant_get_strv(call->parameter, NULL);
    wear_new_palette(call, pn_dressing_read_palette(call->workspace, call->draft, paths, &call->error));
}

PN_COMMAND(add_palette_from_picture)
{
    wear_new_palette(call, pn_dressing_read_recolour(call->workspace, call->draft, pn_call_text(call), &call->error));
}

static void palette_files_chosen(GtkWidget *owner, const char *const *paths, void *data G_GNUC_UNUSED)
{
    if (paths)
        gtk_widget_activate_action_variant(owner, "win.add-palette-from-files", g_variant_new_strv(paths, -1));
}

PN_COMMAND(choose_palette_file)
{
    pn_choose_file(call->widget,
                   &(PnFileRequest){PN_CHOOSE_OPEN_MANY, _("Add Palette"), _("Palettes"),
                                    (const char *[]){"gpl", "ase", "aseprite", "png", NULL}},
                   palette_files_chosen, NULL);
}

static void picture_chosen(GtkWidget *owner, const char *const *paths, void *data G_GNUC_UNUSED)
{
    if (paths)
        gtk_widget_activate_action(owner, "win.add-palette-from-picture", "s", paths[0]);
}

PN_COMMAND(choose_palette_picture)
{
    pn_choose_file(call->widget, &(PnFileRequest){PN_CHOOSE_OPEN, _("Add Palette from a Recoloured Picture")},
                   picture_chosen, NULL);
}

PN_COMMAND(delete_palette)
{
    const char *name = pn_dressing_palette(call->workspace)->name;
    pn_document_delete_palette(call->draft, pn_selection_layer(&call->selection, call->draft)->name,
                               pn_dressing_part(call->workspace)->name, name);
    call->message = g_strdup_printf(_("The palette “%s” was deleted."), name);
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

// The base

static bool has_base(PnWorkspace *workspace)
{
    return pn_workspace_document(workspace)->base != NULL;
}

PN_COMMAND(open_base)
{
    g_autofree char *uri = g_filename_to_uri(pn_workspace_document(call->workspace)->extends, NULL, NULL);
    gtk_widget_activate_action(call->widget, "win.open-file", "s", uri);
}

PN_COMMAND(revert_to_base)
{
    const char *key, *name;
    g_variant_get(call->parameter, "(&s&s)", &key, &name);
    pn_cast_revert(call->draft, key, name);
}

PN_COMMAND(detach_from_base)
{
    pn_document_detach(call->draft);
    call->message = g_strdup(_("The project now stands alone."));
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
    {"try-palette", "s", .activate = try_palette},
    {"show-all-parts", .widget = pn_parts_panel_get_type, .then = G_CALLBACK(pn_parts_panel_show_all)},
    {"dress-layer", "s", .activate = dress_layer},
    {"import-parts", "s", .activate = import_parts, .widget = pn_parts_panel_get_type},
    {"add-part", NULL, N_("Add Part"), add_part},
    {"delete-part", NULL, N_("Delete Part"), delete_part},
    {"add-palette", NULL, N_("Add Palette"), add_palette, wears_a_part},
    {"add-palette-from-files", "as", N_("Add Palette"), add_palette_from_files, wears_a_part},
    {"add-palette-from-picture", "s", N_("Add Palette"), add_palette_from_picture, wears_a_part},
    {"choose-palette-file", NULL, NULL, choose_palette_file, wears_a_part, .widget = pn_wardrobe_view_get_type},
    {"choose-palette-picture", NULL, NULL, choose_palette_picture, wears_a_part, .widget = pn_wardrobe_view_get_type},
    {"delete-palette", NULL, N_("Delete Palette"), delete_palette, wears_a_palette},
    {"open-base", NULL, NULL, open_base, has_base, .widget = pn_wardrobe_view_get_type},
    {"revert-to-base", "(ss)", N_("Revert to Base"), revert_to_base, has_base},
    {"detach-from-base", NULL, N_("Detach from Base"), detach_from_base, has_base},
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
