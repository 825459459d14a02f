// The types of file that are edited, and a project as it comes off the disk, with its art, ready for a workspace.
#pragma once

#include "core/export/export.h"
#include "core/task/task.h"
#include "core/workspace/workspace.h"

#define PN_PROJECT_SUFFIX ".pantin"

typedef struct {
    const char *suffix;
    const char *format; ///< the value of the file's `format` key
    void *(*read)(const char *path, GError **error);
    /// A recovery has the folder `recovery_folder`/ID, and its document is at that path followed by `recovery_tail`.
    const char *recovery_folder, *recovery_tail;
} PnFileType;

extern const PnFileType pn_project_file_type, pn_scene_file_type;

/// Tells one content of a file from another. Interned; NULL for a file that cannot be read.
const char *pn_file_checksum(const char *path);

typedef struct {
    PnCharacter *character; ///< with its document and art
    const char *path;       ///< interned; NULL if it has no file of its own
    const char *checksum;   ///< of what that file held
    bool modified;          ///< whether closing it would lose work
} PnProject;

/// A project that has no file.
PnProject *pn_project_new(const PnCharacter *character, bool modified);
void pn_project_free(PnProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnProject, pn_project_free)

/// Reads a project and its art, and compiles it; any thread may. Art that cannot be read is no error.
PnProject *pn_project_load(const char *path, GCancellable *cancellable, GError **error);

typedef enum { PN_FILE_PROJECT, PN_FILE_SCENE, PN_FILE_EXPORT, PN_FILE_ART } PnFileKind;
/// What a file is taken for, by its suffix in any letter case.
PnFileKind pn_file_kind(const char *path);
/// The file name to offer for a document that has none yet; it is safe in any folder.
char *pn_safe_file_name(const char *name, const char *suffix);
/// The paths of the projects that lie one folder down from `folder`, as the samples do, in order of name.
GStrv pn_projects_under(const char *folder);

/// Copies each file that the draft uses from under `lender` into the folder NAME-art beside the project NAME.pantin,
/// and points the draft at the copy. A copy that is there already is kept. A project that itself lies under `lender`
/// borrows nothing.
/// @return how many paths changed, or -1
int pn_copy_sample_art(PnDocument *draft, const char *lender, const char *project, GError **error);

// The projects opened or saved lately, kept in $XDG_STATE_HOME/pantin/recent and shared by all windows.
enum { PN_MAX_RECENT = 12 };

/// Absolute paths, the latest first. Files that are not there at the moment are left out, but not forgotten.
GStrv pn_recent_list(void);
void pn_recent_add(const char *path);
void pn_recent_clear(void);

// Points a project at art files that have moved.
/// The sources whose file or folder is not there. The array does not own them.
GPtrArray *pn_missing_sources(const PnDocument *document);

/// Gives a source a new path, and finds the other missing sources that moved along with it.
/// @return how many sources were relinked, that one included
guint pn_relink(PnDocument *draft, const char *source, const char *path);

// Follows a workspace's art files as they are saved, and merges what changed into its project.
G_DECLARE_FINAL_TYPE(PnLiveLink, pn_live_link, PN, LIVE_LINK, GObject)
/// Follows whatever project the workspace holds, until the link is released.
PnLiveLink *pn_live_link_new(PnWorkspace *workspace);

// An export of an open project, as the job of a task.
typedef struct {
    PnExportRequest request;
    PnOutput *output; ///< the answer
} PnWorkspaceExport;

/// Starts exporting the document as it is now.
/// @param kind has the two functions below. One that writes goes in PN_TASK_EXPORTS, so that an older export never
///             lands on a newer one
/// @param folder where to write it; NULL only makes the files, for a preview
void pn_export_job_start(const PnTaskKind *kind, void *owner, PnWorkspace *workspace, const PnPreset *preset,
                         const char *folder, bool force);
void pn_export_job_work(void *job, PnTask *task);
void pn_export_job_clear(void *job);
