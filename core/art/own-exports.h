// Tells the pictures and atlases that Pantin has exported from art, by their content.
#pragma once

#include <glib.h>
#include <stdbool.h>

bool pn_is_exported_apng(GBytes *png);
/// Whether a file is a page, an animation or the JSON of an export.
bool pn_is_exported_file(const char *path);
