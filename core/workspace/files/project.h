// A project as it comes off the disk, with its art, ready for a workspace.
#pragma once

#include "core/character/character.h"

#define PN_PROJECT_SUFFIX ".pantin"

/// Tells one content of a file from another. Interned; NULL for a file that cannot be read.
const char *pn_file_checksum(const char *path);

typedef struct {
    PnCharacter *character; ///< with its document and art
    const char *path;       ///< interned; NULL if it has no file of its own
    const char *stamp;      ///< of what that file held
    bool modified;          ///< whether closing it would lose work
} PnProject;

/// A project that has no file.
PnProject *pn_project_new(const PnCharacter *character, bool modified);
void pn_project_free(PnProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnProject, pn_project_free)

/// Reads just the document, finding art whose path another system spelt differently.
PnDocument *pn_project_read(const char *path, GError **error);
/// Reads a project and its art, and compiles it; any thread may. Art that cannot be read is no error.
PnProject *pn_project_load(const char *path, GCancellable *cancellable, GError **error);

typedef enum { PN_FILE_PROJECT, PN_FILE_SCENE, PN_FILE_EXPORT, PN_FILE_ART } PnFileKind;
/// What a file is taken for, by its suffix in any letter case.
PnFileKind pn_file_kind(const char *path);
/// The file name to offer for a project that has none yet; it is safe in any folder.
char *pn_project_file_name(const PnDocument *document);
/// The paths of the projects that lie one folder down from `folder`, as the samples do, in order of name.
GStrv pn_projects_under(const char *folder);
