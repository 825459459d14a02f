// The scripts and the WebAssembly that exports include; core/export/meson.build lists them.
#pragma once

#include <glib.h>

/// NULL if this build does not have it.
GBytes *pn_export_embedded(const char *name);
