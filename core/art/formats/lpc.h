// What can be told about a Liberated Pixel Cup sheet without reading its pixels.
#pragma once

#include "core/image/image.h"

/// The soles of an LPC body end this many pixels above the bottom of its cell.
enum { PN_LPC_SOLES = 2 };

/// Whether a picture's size alone shows it to be an LPC sheet.
bool pn_lpc_is_plain(PnRect area);
/// Where a sheet belongs in the usual draw order, by the folders that it lies in; from 0 at the back, or -1.
int pn_lpc_depth(const char *path);
