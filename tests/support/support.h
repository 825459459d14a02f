// What the C tests and benchmarks share.
#pragma once

#include <glib.h>

/// Starts a test program. Each test gets a private folder, removed afterwards.
void support_init(int *argc, char ***argv);
/// A path in the running test's private folder.
char *support_temp_path(const char *name);
/// Writes a file there, making folders as needed, and gives its path. `size` -1 means a NUL-ended text.
char *support_temp_file(const char *name, const void *data, gssize size);
/// A path from the top of the source tree.
char *support_source_path(const char *name);
/// A path under ../shared, the folder of other people's art; if it is not there, skips the test and gives NULL.
char *support_shared_path(const char *name);
