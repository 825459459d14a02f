// Makes the artist's names fit for file names and generated code.
#pragma once

#include <glib.h>

/// Keeps letters and digits of any script, spaces, `-` and `_`, and turns the rest into `_`. The result is short, never
/// empty, and harmless in a path, a URL or a quoted string.
char *pn_name_for_file(const char *name);
/// Capitals, digits and `_` only, for the middle or end of an identifier. Other scripts become code points.
char *pn_name_for_code(const char *name);

/// Names given out so far.
typedef GHashTable PnNameSet;
PnNameSet *pn_name_set_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnNameSet, g_hash_table_unref)
/// `wanted`, or "wanted_2", "wanted_3"... Names that differ only in letter case or Unicode form count as the same,
/// as they do on some disks.
/// @param extension goes after the number and a dot; may be NULL
char *pn_name_set_claim(PnNameSet *set, const char *wanted, const char *extension);
