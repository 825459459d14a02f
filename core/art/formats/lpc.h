// What can be told about a Liberated Pixel Cup sheet before it is imported. All text is interned.
#pragma once

#include "core/image/image.h"

/// The soles of an LPC body end this many pixels above the bottom of its cell.
enum { PN_LPC_SOLES = 2 };

/// Whether a picture's size alone shows it to be an LPC sheet.
bool pn_lpc_is_plain(PnRect area);
/// Whether a picture file of that size is one, by its size, its path or, where those leave it open, its pixels.
bool pn_lpc_is_sheet(const char *path, PnRect area);

/// The action that a file, or else the nearest folder above it, is named for; or NULL.
const char *pn_lpc_animation(const char *path);
/// Whether a file of one animation lies in the collection's folders, or beside animations that only LPC has.
bool pn_lpc_is_among_its_kind(const char *path);
/// What the files of one thing to wear have in common: their path, without its extension and the names of animations.
/// "hat/cap/walk/red.png" and "hat/cap/red/slash.png" give "hat/cap/red"; "axe-universal.png" and "axe-attack.png",
/// "axe".
const char *pn_lpc_item(const char *path);

/// A place on the body.
typedef struct {
    const char *name; ///< NULL where the path does not tell
    int depth;        ///< in the usual draw order, from 0 at the back; or -1
    bool is_behind;   ///< it holds the far half of things whose near half is in another slot
} PnLpcSlot;
/// Where a sheet belongs, by the folders that it lies in.
PnLpcSlot pn_lpc_slot(const char *path);
/// That slot's depth.
int pn_lpc_depth(const char *path);
