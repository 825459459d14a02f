#include "core/edit/preset-edit.h"

#include <glib/gi18n.h>

#include "core/node/file.h"

const PnPreset *pn_preset_current(const PnDocument *document)
{
    static const PnPreset *defaults;
    if (document->presets.count > 0)
        return document->presets.at[0];
    if (g_once_init_enter(&defaults))
        g_once_init_leave(&defaults, pn_preset_new("default"));
    return defaults;
}

PnPreset *pn_preset_edit_current(PnDocument *draft)
{
    if (draft->presets.count == 0)
        pn_list_append(&draft->presets.any, pn_node_duplicate(pn_preset_current(draft)));
    return PN_EDIT(draft->presets, 0);
}

void pn_preset_make_current(PnDocument *draft, const char *name)
{
    int index = pn_list_find(&draft->presets.any, name);
    if (index > 0)
        pn_list_move(&draft->presets.any, index, 0);
}

void pn_preset_duplicate_current(PnDocument *draft)
{
    PnPreset *copy = pn_node_duplicate(pn_preset_edit_current(draft));
    copy->name = pn_list_free_name(&draft->presets.any, copy->name);
    copy->on_save = false;
    pn_list_insert(&draft->presets.any, 0, copy);
}

bool pn_preset_rename_current(PnDocument *draft, const char *name, GError **error)
{
    if (!name || !*name)
        return pn_refuse(error, _("A preset needs a name."));
    if (pn_list_find(&draft->presets.any, name) > 0)
        return pn_fail(error, _("There is already a preset “%s”."), name);
    pn_preset_edit_current(draft)->name = pn_name(name);
    return true;
}

void pn_preset_choose_outfit(PnDocument *draft, const char *outfit, bool chosen)
{
    PnPreset *preset = pn_preset_edit_current(draft);
    g_autoptr(PnPreset) before = pn_node_copy(preset);
    pn_list_clear(&preset->outfits.any);
    PN_EACH(PnOutfit, each, draft->outfits) {
        if (g_str_equal(each->name, outfit) ? chosen : pn_list_find(&before->outfits.any, each->name) >= 0)
            pn_preset_add_outfit(preset, each->name);
    }
}

char *pn_preset_folder(const PnPreset *preset, const char *project_path)
{
    if (preset->folder || !project_path)
        return g_strdup(preset->folder);
    g_autofree char *beside = pn_path_folder(project_path);
    return g_build_filename(beside, "export", NULL);
}

const char *pn_preset_folder_text(const PnPreset *preset, const char *project_path)
{
    g_autofree char *folder = pn_preset_folder(preset, project_path);
    if (!folder || !project_path)
        return pn_name(folder);
    g_autofree char *beside = pn_path_folder(project_path);
    if (g_str_equal(folder, beside))
        return pn_name(".");
    g_autofree char *relative = pn_path_relative(beside, folder);
    return pn_name(g_str_has_prefix(relative, "../") ? folder : relative);
}

void pn_preset_set_folder_text(PnPreset *preset, const char *project_path, const char *text)
{
    bool from_home = text && g_str_has_prefix(text, "~/");
    g_autofree char *base = project_path && !from_home ? pn_path_folder(project_path) : g_strdup(g_get_home_dir());
    g_autofree char *folder = text ? pn_path_absolute(text + (from_home ? 2 : 0), base) : NULL;
    preset->folder = pn_name(folder);
}
