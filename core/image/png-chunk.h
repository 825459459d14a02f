// The framing of a PNG file, for the chunks that libspng does not write.
#pragma once

#include <glib.h>

enum { PN_PNG_HEADER_BYTES = 33 }; ///< the signature and IHDR, with which every PNG starts

/// Appends the low `size` bytes of a number, the highest first.
void pn_png_append_number(GByteArray *bytes, guint32 number, guint size);
void pn_png_append_chunk(GByteArray *png, const char type[4], const void *data, gsize size);
