// Pixels: 8-bit RGBA with straight alpha.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PN_IMAGE_ERROR (pn_image_error_quark())
GQuark pn_image_error_quark(void);
typedef enum { PN_IMAGE_ERROR_DAMAGED, PN_IMAGE_ERROR_LIMIT } PnImageError;

typedef struct {
    int x, y, width, height;
} PnRect;

/// A rectangle of pixels on an endless clear plane. Reference-counted; not changed once shared.
typedef struct {
    PnRect area;    ///< where the pixels lie on the plane; a PNG's start at (0, 0)
    guint8 *pixels; ///< rows with no padding
} PnImage;

/// Whether a picture of this size is within core/limits.h; ask before making one from untrusted numbers.
bool pn_image_size_allowed(gint64 width, gint64 height, GError **error);
/// Sets the error for pixels that there is no memory for.
/// @return NULL
void *pn_image_no_memory(PnRect area, GError **error);
/// A clear picture; NULL for want of memory. An empty area is allowed.
PnImage *pn_image_try_new(PnRect area, GError **error);
/// The same for a small picture whose size no input decides. It cannot fail.
PnImage *pn_image_new(PnRect area);
PnImage *pn_image_ref(const PnImage *image);
/// Accepts NULL.
void pn_image_unref(const PnImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnImage, pn_image_unref)

/// The four bytes at a point of the plane that lies inside the image's area.
static inline guint8 *pn_image_pixel(const PnImage *image, int x, int y)
{
    return image->pixels + 4 * ((gsize)(y - image->area.y) * image->area.width + (x - image->area.x));
}

bool pn_rect_contains(PnRect rect, int x, int y);
/// An empty result has no width and no height.
PnRect pn_rect_intersect(PnRect a, PnRect b);
/// Empty rectangles do not count.
PnRect pn_rect_union(PnRect a, PnRect b);

/// The smallest rectangle that holds every visible pixel inside `within`; empty if there is none.
PnRect pn_image_bounds(const PnImage *image, PnRect within);
/// Shrinks an image that is not yet shared to those bounds. Its pixels keep their places.
void pn_image_trim(PnImage *image, PnRect within);
/// A copy of that part of the plane, which keeps its place; NULL for want of memory.
PnImage *pn_image_crop(const PnImage *image, PnRect area, GError **error);
/// Copies the pixels of `source`, moved by (dx, dy), where they fall inside `target`.
void pn_image_copy(PnImage *target, const PnImage *source, int dx, int dy);
/// Lays one pixel over another.
void pn_pixel_over(guint8 below[4], const guint8 above[4]);

/// Reads any colour type and depth. `file` names the bytes in errors.
PnImage *pn_png_decode(GBytes *bytes, const char *file, GError **error);
/// Reads only the size, from the header.
bool pn_png_measure(GBytes *bytes, const char *file, PnRect *area, GError **error);
/// The same pixels always give the same bytes. An empty image becomes one clear pixel. NULL for want of memory.
GBytes *pn_png_encode(const PnImage *image);

// For the chunks that libspng does not write.

enum { PN_PNG_HEADER_BYTES = 33 }; ///< the signature and IHDR, with which every PNG starts

/// Appends the low `size` bytes of a number, the highest first.
void pn_png_append_number(GByteArray *bytes, guint32 number, guint size);
void pn_png_append_chunk(GByteArray *png, const char type[4], const void *data, gsize size);
