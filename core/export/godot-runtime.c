// The `godot-runtime` format: a .pchar, a scene that plays it, and the add-on of data/godot.
#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/node/file.h"

#define EMBEDDED "/io/github/pantin/godot/"
#define ADDON "addons/pantin"
#define EXTENSION "pantin.gdextension"

GResource *pn_godot_get_resource(void); // data/godot/stage generates it

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/// The nearest folder, from this one up, that has the file; or NULL.
static char *find_above(const char *folder, const char *name)
{
    for (g_autofree char *path = g_strdup(folder);;) {
        if (has_file(path, name))
            return g_steal_pointer(&path);
        g_autofree char *child = path;
        path = g_path_get_dirname(child);
        if (g_str_equal(path, child))
            return NULL;
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/// Adds a folder of the add-on after those inside it.
static void add_folder(PnOutput *output, const char *embedded, const char *folder)
{
    g_auto(GStrv) names = g_resource_enumerate_children(pn_godot_get_resource(), embedded, 0, NULL);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    PnOutput *shared = pn_output_new(output->format);
    shared->folder = g_strdup(folder);
    shared->force = output->force;
    // What an earlier version left would be compiled too.
    g_ptr_array_add(shared->series, g_regex_new("\\.[ch]\\z", G_REGEX_RAW, 0, NULL));
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(embedded, *name, NULL), *inner = g_build_filename(folder, *name, NULL);
        if (g_str_has_suffix(*name, "/"))
            add_folder(output, path, inner);
        else
            pn_output_add(shared, *name, g_resource_lookup_data(pn_godot_get_resource(), path, 0, NULL));
    }
    if (shared->files->len > 0)
        g_ptr_array_add(output->shared, shared);
    else
        pn_output_free(shared);
}

static void add_addon(const PnExportJob *job)
{
    PnOutput *output = job->output;
    if (!g_resource_get_info(pn_godot_get_resource(), EMBEDDED "libpantin.windows.x86_64.dll", 0, NULL, NULL, NULL))
        pn_notes_add(output->notes, _("This Pantin was built without MinGW, so the add-on has no library for Windows. "
                                      "Its source/build makes one."));
    if (!job->request->folder) {
        pn_notes_add(output->notes, _("Pantin’s add-on goes in the game’s addons/pantin."));
        return;
    }
    g_autofree char *folder = pn_path_absolute(job->request->folder, NULL), *game = find_above(folder, "project.godot");
    // One that was put beside the character before there was a game stays there: Godot should find only one.
    bool is_beside = !game || (has_file(folder, ADDON "/" EXTENSION) && !has_file(game, ADDON "/" EXTENSION));
    g_autofree char *addon = g_build_filename(is_beside ? folder : game, ADDON, NULL);
    add_folder(output, EMBEDDED, addon);
    if (!game) {
        pn_notes_add(output->notes, _("There is no project.godot in or above this folder, so the add-on is in its own "
                                      "addons/pantin. Move that to the top of the game."));
        return;
    }
    // Godot 4.6 crashes on leaving an import in which it has found a new extension.
    g_autofree char *inside = pn_path_relative(game, addon);
    output->list = g_build_filename(game, ".godot", "extension_list.cfg", NULL);
    output->listed = g_strconcat("res://", inside, "/" EXTENSION, NULL);
}

static void add_scene(const PnExportJob *job, const char *pchar)
{
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_character_pose(job->character, 0, 0, 0, NULL, quads);
    GString *text = g_string_new("[gd_scene format=3]\n\n[ext_resource type=\"PantinCharacter\" path=");
    pn_json_text(&(PnJsonWriter){.text = text}, pchar);
    g_string_append_printf(text,
                           " id=\"1\"]\n\n[node name=\"%s\" type=\"PantinActor\"]\ncharacter = ExtResource(\"1\")\n",
                           job->safe_stem);
    // With the first ones named here, Godot does not write them into every scene that uses this one.
    const PantinOutfitInfo *outfit = pantin_character_outfit(job->character->runtime, 0);
    pn_json_text(&(PnJsonWriter){.text = g_string_append(text, "outfit = ")}, outfit ? outfit->name : "");
    pn_json_text(&(PnJsonWriter){.text = g_string_append(text, "\naction = ")},
                 pantin_character_action(job->character->runtime, 0)->name);
    g_string_append_printf(text, "\ntexture_filter = %d\n",
                           pn_render_is_smooth(job->character->renderer, quads, count) ? 2 : 1);
    pn_export_add_text(job, job->stem, ".tscn", text);
}

PnOutputFile *pn_export_godot_keep(const PnExportJob *job, const char *name)
{
    return pn_export_add_text(job, name, ".import", g_string_new("[remap]\n\nimporter=\"keep\"\n"));
}

bool pn_export_godot_runtime(const PnExportJob *job, GError **error)
{
    guint first = job->output->files->len;
    g_autoptr(GBytes) pchar = pn_export_pack(job, NULL, error);
    if (!pchar)
        return false;
    g_autofree char *prefix = pn_export_page_prefix(job);
    pn_output_claim_series(job->output, prefix, ".png.import");
    // Godot's own import would change faint pixels, and lag behind a new export.
    for (guint i = first, end = job->output->files->len; i < end; i++)
        pn_export_godot_keep(job, ((PnOutputFile *)job->output->files->pdata[i])->name);
    g_autofree char *name = g_strconcat(job->safe_stem, ".pchar", NULL);
    pn_output_add(job->output, name, g_steal_pointer(&pchar));
    add_scene(job, name);
    add_addon(job);
    return true;
}
