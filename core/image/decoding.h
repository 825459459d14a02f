// What the decoders of picture.c share.
#pragma once

#include "core/image/cursor.h"
#include "core/image/picture.h"

typedef struct {
    PnSpan bytes;
    const char *file, *format;
    PnFrameFunc *each; ///< NULL if only the size is wanted
    void *data;
    GError **error;
    PnRect area;
    PnImage *canvas; ///< made by the first pn_decoding_show
} PnDecoding;

/// These set the error, naming the file, and give false or NULL.
bool pn_decoding_damaged(PnDecoding *decoding, const char *detail);
bool pn_decoding_set_size(PnDecoding *decoding, gint64 width, gint64 height);
PnImage *pn_decoding_new_image(PnDecoding *decoding, PnRect area);

/// What becomes of a patch's area once its frame has been shown. These are APNG's numbers.
typedef enum { PN_DISPOSE_KEEP, PN_DISPOSE_CLEAR, PN_DISPOSE_RESTORE } PnDisposal;
/// Lays a patch over the canvas, or in place of what is there, and shows the result as a frame.
bool pn_decoding_show(PnDecoding *decoding, const PnImage *patch, bool over, PnDisposal disposal, double duration);

bool pn_decode_gif(PnDecoding *decoding);
bool pn_decode_apng(PnDecoding *decoding);
/// Whether a PNG file declares more than one frame.
bool pn_png_is_animated(PnSpan bytes);
