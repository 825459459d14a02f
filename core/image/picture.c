#include "core/image/picture.h"

#include <glib/gi18n.h>
#include <stb_image.h>
#include <webp/demux.h>

#include "core/image/decoding.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

const char *const pn_picture_extensions[] = {"png", "apng", "webp", "gif", "bmp", "jpg", "jpeg", NULL};

bool pn_decoding_damaged(PnDecoding *decoding, const char *detail)
{
    if (detail)
        g_set_error(decoding->error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED,
                    _("%s: the %s picture cannot be read (%s)"), decoding->file, decoding->format, detail);
    else
        g_set_error(decoding->error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED,
                    _("%s: the %s picture is damaged or cut short"), decoding->file, decoding->format);
    return false;
}

bool pn_decoding_set_size(PnDecoding *decoding, gint64 width, gint64 height)
{
    if (width < 1 || height < 1)
        return pn_decoding_damaged(decoding, NULL);
    if (!pn_image_size_allowed(width, height, decoding->error)) {
        g_prefix_error(decoding->error, "%s: ", decoding->file);
        return false;
    }
    decoding->area = (PnRect){0, 0, (int)width, (int)height};
    return true;
}

PnImage *pn_decoding_new_image(PnDecoding *decoding, PnRect area)
{
    PnImage *image = pn_image_size_allowed(area.width, area.height, decoding->error)
                         ? pn_image_try_new(area, decoding->error)
                         : NULL;
    if (!image)
        g_prefix_error(decoding->error, "%s: ", decoding->file);
    return image;
}

bool pn_decoding_show(PnDecoding *decoding, const PnImage *patch, bool over, PnDisposal disposal, double duration)
{
    if (!decoding->canvas && !(decoding->canvas = pn_decoding_new_image(decoding, decoding->area)))
        return false;
    PnImage *canvas = decoding->canvas;
    PnRect area = pn_rect_intersect(patch->area, canvas->area);
    g_autoptr(PnImage) after = pn_decoding_new_image(decoding, disposal == PN_DISPOSE_KEEP ? (PnRect){0} : area);
    if (!after)
        return false;
    if (disposal == PN_DISPOSE_RESTORE)
        pn_image_copy(after, canvas, 0, 0);
    if (!over)
        pn_image_copy(canvas, patch, 0, 0);
    for (int y = area.y; over && y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            pn_pixel_over(pn_image_pixel(canvas, x, y), pn_image_pixel(patch, x, y));
    bool goes_on = decoding->each(canvas, duration, decoding->data, decoding->error);
    pn_image_copy(canvas, after, 0, 0);
    return goes_on;
}

static bool decode_webp(PnDecoding *decoding)
{
    int width, height;
    if (!WebPGetInfo(decoding->bytes.data, decoding->bytes.size, &width, &height))
        return pn_decoding_damaged(decoding, NULL);
    if (!pn_decoding_set_size(decoding, width, height) || !decoding->each)
        return decoding->area.width > 0;
    g_autoptr(WebPAnimDecoder) decoder =
        WebPAnimDecoderNew(&(WebPData){decoding->bytes.data, decoding->bytes.size}, NULL);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info) || info.canvas_width != (guint)width ||
        info.canvas_height != (guint)height)
        return pn_decoding_damaged(decoding, NULL);
    for (int start = 0, end; WebPAnimDecoderHasMoreFrames(decoder); start = end) {
        PnImage frame = {decoding->area};
        if (!WebPAnimDecoderGetNext(decoder, &frame.pixels, &end))
            return pn_decoding_damaged(decoding, NULL);
        if (!decoding->each(&frame, (double)end - start, decoding->data, decoding->error))
            return false;
    }
    return true;
}

// stb_image takes a file that is cut short as ending in zeros, so it reads through a cursor that remembers.

static int read_some(void *cursor, char *target, int size)
{
    PnSpan span = take(cursor, CLAMP(((Cursor *)cursor)->rest.size, 1, (gsize)size));
    if (span.size)
        memcpy(target, span.data, span.size);
    return (int)span.size;
}

static void skip_some(void *cursor, int size)
{
    take(cursor, MIN(((Cursor *)cursor)->rest.size, (gsize)size));
}

static int is_at_end(void *cursor)
{
    return ((Cursor *)cursor)->rest.size == 0;
}

static bool decode_with_stb(PnDecoding *decoding)
{
    static const stbi_io_callbacks reading = {read_some, skip_some, is_at_end};
    int width, height, channels;
    if (!stbi_info_from_callbacks(&reading, &(Cursor){decoding->bytes}, &width, &height, &channels))
        return pn_decoding_damaged(decoding, _("it is damaged, or compressed in a way that is not supported"));
    // A BMP whose rows run downwards has a negative height.
    if (!pn_decoding_set_size(decoding, width, ABS((gint64)height)) || !decoding->each)
        return decoding->area.width > 0;
    Cursor cursor = {decoding->bytes};
    PnImage frame = {decoding->area, stbi_load_from_callbacks(&reading, &cursor, &width, &height, &channels, 4)};
    bool whole = frame.pixels && !cursor.overrun && width == frame.area.width && height == frame.area.height;
    bool done =
        whole ? decoding->each(&frame, 0, decoding->data, decoding->error) : pn_decoding_damaged(decoding, NULL);
    stbi_image_free(frame.pixels);
    return done;
}

static PnSpan span_of(GBytes *bytes)
{
    return (PnSpan){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

typedef struct {
    const char *name, *signature;
    bool (*decode)(PnDecoding *decoding);
    bool animates;
} Format;

/// NULL for a PNG, or what is no picture at all: libspng says which.
static const Format *other_format(GBytes *bytes)
{
    static const Format formats[] = {
        {"GIF", "GIF8", pn_decode_gif, true},
        {"WebP", "RIFF", decode_webp, true},
        {"JPEG", "\xff\xd8\xff", decode_with_stb},
        {"BMP", "BM", decode_with_stb},
    };
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
        if (span_is(take(&(Cursor){span_of(bytes)}, strlen(format->signature)), format->signature))
            return format;
    return NULL;
}

bool pn_picture_size(GBytes *bytes, const char *file, PnRect *area, GError **error)
{
    const Format *format = other_format(bytes);
    if (!format)
        return pn_png_measure(bytes, file, area, error);
    PnDecoding decoding = {span_of(bytes), file, format->name, .error = error};
    bool done = format->decode(&decoding);
    *area = decoding.area;
    return done;
}

bool pn_picture_decode_frames(GBytes *bytes, const char *file, PnFrameFunc *each, void *data, GError **error)
{
    const Format *format = other_format(bytes);
    if (!format && !pn_png_is_animated(span_of(bytes))) {
        g_autoptr(PnImage) still = pn_png_decode(bytes, file, error);
        return still && each(still, 0, data, error);
    }
    PnDecoding decoding = {span_of(bytes), file, format ? format->name : "PNG", each, data, error};
    bool done = format ? format->decode(&decoding)
                       : pn_png_measure(bytes, file, &decoding.area, error) && pn_decode_apng(&decoding);
    pn_image_unref(decoding.canvas);
    return done;
}

static bool keep_first(const PnImage *frame, double duration G_GNUC_UNUSED, void *first, GError **error)
{
    *(PnImage **)first = pn_image_crop(frame, frame->area, error);
    return false;
}

PnImage *pn_picture_decode(GBytes *bytes, const char *file, GError **error)
{
    if (!other_format(bytes))
        return pn_png_decode(bytes, file, error);
    PnImage *first = NULL;
    if (pn_picture_decode_frames(bytes, file, keep_first, &first, error))
        pn_decoding_damaged(&(PnDecoding){.file = file, .format = other_format(bytes)->name, .error = error}, NULL);
    return first;
}

static bool count_to_two(const PnImage *frame G_GNUC_UNUSED, double duration G_GNUC_UNUSED, void *count,
                         GError **error G_GNUC_UNUSED)
{
    return ++*(int *)count < 2;
}

bool pn_picture_is_animated(GBytes *bytes)
{
    const Format *format = other_format(bytes);
    if (!format)
        return pn_png_is_animated(span_of(bytes));
    // An animation that is damaged after its first frame must be refused as one, not taken for a still.
    int count = 0;
    return format->animates && !pn_picture_decode_frames(bytes, "", count_to_two, &count, NULL) && count > 0;
}
