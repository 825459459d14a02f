// Tells the pictures and atlases that Pantin has exported from art, by their content.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// A raw, dot-all pattern: no palette for the whole file, then a first frame that fills the picture and has its own.
#define PN_EXPORTED_GIF_PATTERN                                                                                        \
    "\\AGIF89a(.{4})\\0{3}(!\\xff\\x0bNETSCAPE2.{7})?!\\xf9\\x04\\x09..\\0\\0,\\0{4}\\1[\\x80-\\x87]"

bool pn_is_exported_apng(GBytes *png);
/// Whether a file is a page, an animation or the JSON of an export.
bool pn_is_exported_file(const char *path);
