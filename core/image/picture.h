// Picture files: PNG and APNG, GIF, WebP, JPEG and BMP, told apart by their first bytes. `file` names them in errors.
#pragma once

#include "core/image/image.h"

/// Their extensions, the most exact formats first. Ends in NULL.
extern const char *const pn_picture_extensions[];

/// Reads only the size, from the header.
bool pn_picture_size(GBytes *bytes, const char *file, PnRect *area, GError **error);
/// A still picture, or what an animation shows to a viewer that does not animate.
PnImage *pn_picture_decode(GBytes *bytes, const char *file, GError **error);

/// Is shown each frame whole, for the length of the call. `duration` is in ms, or 0 where the file gives none.
/// @return false to stop, with or without an error
typedef bool PnFrameFunc(const PnImage *frame, double duration, void *data, GError **error);
/// @return whether the end was reached
bool pn_picture_decode_frames(GBytes *bytes, const char *file, PnFrameFunc *each, void *data, GError **error);
/// Whether it has a second frame.
bool pn_picture_is_animated(GBytes *bytes);
