#include <glib/gi18n.h>
#include <spng.h>
#include <stdlib.h>
#include <zlib.h>

#include "core/image/image.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(spng_ctx, spng_ctx_free)

enum { MOST_METADATA_BYTES = 64 << 20 };

static void report(int status, const char *file, GError **error)
{
    if (status == SPNG_ESIGNATURE)
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED, _("%s: this is not a PNG picture"), file);
    else if (status == SPNG_IO_EOF)
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED, _("%s: the PNG picture is cut short"), file);
    else
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED, _("%s: the PNG picture is damaged (%s)"), file,
                    spng_strerror(status));
}

/// A decoder that has read the header and found the size allowed.
static spng_ctx *open_png(GBytes *bytes, const char *file, PnRect *area, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    g_autoptr(spng_ctx) context = spng_ctx_new(0);
    spng_set_chunk_limits(context, MOST_METADATA_BYTES, MOST_METADATA_BYTES);
    struct spng_ihdr header;
    int status = size ? spng_set_png_buffer(context, data, size) : SPNG_IO_EOF;
    if (!status)
        status = spng_get_ihdr(context, &header);
    if (status) {
        report(status, file, error);
        return NULL;
    }
    if (!pn_image_size_allowed(header.width, header.height, error)) {
        g_prefix_error(error, "%s: ", file);
        return NULL;
    }
    *area = (PnRect){0, 0, (int)header.width, (int)header.height};
    return g_steal_pointer(&context);
}

bool pn_png_measure(GBytes *bytes, const char *file, PnRect *area, GError **error)
{
    g_autoptr(spng_ctx) context = open_png(bytes, file, area, error);
    return context != NULL;
}

PnImage *pn_png_decode(GBytes *bytes, const char *file, GError **error)
{
    PnRect area;
    g_autoptr(spng_ctx) context = open_png(bytes, file, &area, error);
    if (!context)
        return NULL;
    g_autoptr(PnImage) image = pn_image_try_new(area, error);
    if (!image) {
        g_prefix_error(error, "%s: ", file);
        return NULL;
    }
    gsize size = (gsize)area.width * area.height * 4;
    int status = spng_decode_image(context, image->pixels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (status) {
        report(status, file, error);
        return NULL;
    }
    return g_steal_pointer(&image);
}

GBytes *pn_png_encode(const PnImage *image)
{
    // An empty image still owns one clear pixel.
    struct spng_ihdr header = {
        .width = MAX(image->area.width, 1),
        .height = MAX(image->area.height, 1),
        .bit_depth = 8,
        .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA,
    };
    g_autoptr(spng_ctx) context = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(context, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(context, &header);
    int status = spng_encode_image(context, image->pixels, (gsize)header.width * header.height * 4, SPNG_FMT_PNG,
                                   SPNG_ENCODE_FINALIZE);
    size_t size = 0;
    void *data = status ? NULL : spng_get_png_buffer(context, &size, &status);
    return data ? g_bytes_new_with_free_func(data, size, free, data) : NULL;
}

void pn_png_append_number(GByteArray *bytes, guint32 number, guint size)
{
    guint32 big = GUINT32_TO_BE(number);
    g_byte_array_append(bytes, (const guint8 *)&big + sizeof big - size, size);
}

void pn_png_append_chunk(GByteArray *png, const char type[4], const void *data, gsize size)
{
    pn_png_append_number(png, size, 4);
    guint start = png->len;
    g_byte_array_append(png, (const guint8 *)type, 4);
    g_byte_array_append(png, data, size);
    pn_png_append_number(png, crc32(0, png->data + start, png->len - start), 4);
}
