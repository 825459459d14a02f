#include "core/workspace/files/project.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/names.h"
#include "core/document/document-file.h"
#include "core/document/scene.h"
#include "core/simulate/simulate.h"

const char *pn_file_checksum(const char *path)
{
    g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_TEXT_BYTES, NULL);
    g_autofree char *checksum = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : NULL;
    return pn_name(checksum);
}

PnProject *pn_project_new(const PnCharacter *character, bool modified)
{
    return g_memdup2(&(PnProject){pn_character_ref(character), .modified = modified}, sizeof(PnProject));
}

void pn_project_free(PnProject *project)
{
    pn_character_unref(project->character);
    g_free(project);
}

/// Finds art whose path another system spelt differently.
static void *read_project(const char *path, GError **error)
{
    PnDocument *document = pn_document_load(path, error);
    if (document)
        pn_respell_sources(document);
    return document;
}

static void *read_scene(const char *path, GError **error)
{
    return pn_scene_load(path, error);
}

const PnFileType pn_project_file_type = {PN_PROJECT_SUFFIX, PN_PROJECT_FORMAT, read_project, "drafts", "/draft.pantin"};
const PnFileType pn_scene_file_type = {PN_SCENE_SUFFIX, PN_SCENE_FORMAT, read_scene, "scenes", PN_SCENE_SUFFIX};

PnProject *pn_project_load(const char *path, GCancellable *cancellable, GError **error)
{
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    // Summed first: if the file changes in between, the checksum is the stale one, and the change is noticed.
    const char *checksum = pn_file_checksum(absolute);
    g_autoptr(PnDocument) document = read_project(absolute, error);
    g_autoptr(PnCharacter) character = document ? pn_character_new(document, NULL, error) : NULL;
    if (!character)
        return NULL;
    pn_art_store_load(character->art, document, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    PnProject *project = pn_project_new(character, false);
    project->path = pn_name(absolute);
    project->checksum = checksum;
    return project;
}

PnFileKind pn_file_kind(const char *path)
{
    if (pn_file_has_extension(path, &PN_PROJECT_SUFFIX[1]))
        return PN_FILE_PROJECT;
    if (pn_is_scene_path(path))
        return PN_FILE_SCENE;
    return pn_is_export_path(path) ? PN_FILE_EXPORT : PN_FILE_ART;
}

char *pn_safe_file_name(const char *name, const char *suffix)
{
    g_autofree char *safe = g_strstrip(g_strdelimit(g_strdup(name ? name : ""), "/\\:\n\t", '-'));
    const char *stem = safe + strspn(safe, ".");
    return g_strconcat(*stem ? stem : _("untitled"), suffix, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv pn_projects_under(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GDir) outer = g_dir_open(folder, 0, NULL);
    for (const char *child; outer && (child = g_dir_read_name(outer));) {
        g_autofree char *inside = g_build_filename(folder, child, NULL);
        g_autoptr(GDir) inner = g_dir_open(inside, 0, NULL);
        for (const char *name; inner && (name = g_dir_read_name(inner));) {
            if (pn_file_kind(name) == PN_FILE_PROJECT)
                g_ptr_array_add(paths, g_build_filename(inside, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}

// Copying borrowed files, such as a sample's art

typedef struct {
    GFile *lender, *folder;
    int count;
    GError *error;
} Copying;

static bool is_borrowed(const Copying *copying, const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    return file && g_file_has_prefix(file, copying->lender) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

// Two samples may each have a file of the same name, so a copy keeps the folders that it had under the lender.
static const char *copy_of(Copying *copying, const char *path)
{
    g_autofree char *way = pn_path_relative(g_file_peek_path(copying->lender), path);
    g_autofree char *copy = g_build_filename(g_file_peek_path(copying->folder), way, NULL);
    if (!copying->error && !g_file_test(copy, G_FILE_TEST_EXISTS)) {
        g_autofree char *folder = g_path_get_dirname(copy);
        g_mkdir_with_parents(folder, 0777); // if that failed, the write says why
        g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_BINARY_BYTES, &copying->error);
        if (bytes)
            pn_file_write(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &copying->error);
    }
    copying->count++;
    return pn_name(copy);
}

static const char *copy_sound(const char *path, void *copying)
{
    return is_borrowed(copying, path) ? copy_of(copying, path) : path;
}

int pn_copy_sample_art(PnDocument *draft, const char *lender, const char *project, GError **error)
{
    bool suffixed = pn_file_kind(project) == PN_FILE_PROJECT;
    g_autofree char *stem = g_strndup(project, strlen(project) - (suffixed ? strlen(PN_PROJECT_SUFFIX) : 0));
    g_autofree char *folder_path = g_strconcat(stem, "-art", NULL);
    g_autoptr(GFile) from = g_file_new_for_path(lender);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    if (g_file_has_prefix(folder, from))
        return 0;
    Copying copying = {from, folder};
    for (guint i = 0; i < draft->sources.count; i++) {
        if (is_borrowed(&copying, draft->sources.at[i]->path)) {
            PnSource *source = PN_EDIT(draft->sources, i);
            source->path = copy_of(&copying, source->path);
        }
    }
    pn_document_map_sounds(draft, copy_sound, &copying);
    if (!copying.error)
        return copying.count;
    g_propagate_error(error, copying.error);
    return -1;
}
