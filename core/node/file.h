// Reading files within limits, and writing them safely.
#pragma once

#include <gio/gio.h>

#include "core/limits.h"
#include "core/node/node.h"

bool pn_file_size_allowed(const char *file, guint64 size, gsize limit, GError **error);
/// A whole regular file of at most `limit` bytes (see core/limits.h).
GBytes *pn_file_read(const char *path, gsize limit, GError **error);
/// A text file as valid UTF-8 with no byte order mark, followed by an uncounted NUL.
GBytes *pn_file_read_text(const char *path, GError **error);
/// The same, for bytes in memory; `file` names them in errors.
GBytes *pn_text_decode(GBytes *bytes, const char *file, GError **error);
/// Sets an error "file:line:column: cause" for a point in a text.
void pn_text_fail(const char *text, const char *at, const char *file, const char *cause, GError **error);
/// Sets an error "path: cause".
/// @return false
bool pn_file_fail(GError **error, GIOErrorEnum code, const char *path, const char *cause);
/// The same text for every name of one file, through links too; NULL if there is no such file.
char *pn_file_id(const char *path);
/// Refuses a file that is read-only, even to root, and whatever is not a file.
/// @param mode gets the file's permissions, or -1 if there is no such file; may be NULL
bool pn_file_check_writable(const char *path, int *mode, GError **error);
/// Replaces a file whole and keeps its permissions, or leaves it as it was.
bool pn_file_write(const char *path, const void *data, gsize size, GError **error);
/// Deletes the files in a folder.
void pn_folder_empty(const char *folder);

/// The way from an absolute folder to an absolute path, with ".." where needed.
char *pn_path_relative(const char *folder, const char *path);
/// Makes a path absolute. Symbolic links stay in it, but ".." leads out of one as the system takes it.
/// @param folder absolute, or NULL for the working folder
char *pn_path_absolute(const char *path, const char *folder);
/// The absolute folder that the paths in a file start from: that of the file itself, if it is named by a symbolic link.
char *pn_path_folder(const char *file);

/// A file's name without its folder and extension.
char *pn_path_stem(const char *path);
