// The frames of an animated PNG. No library in Debian reads them, so each is wrapped as a PNG of its own for libspng.
#include "core/image/decoding.h"
#include "core/image/image.h"

enum { SIGNATURE_BYTES = 8, MOST_PALETTE_BYTES = 768 };

typedef struct {
    PnSpan type, data;
} Chunk;

static bool take_chunk(Cursor *file, Chunk *chunk)
{
    guint64 size = take_big_endian(file, 4);
    chunk->type = take(file, 4);
    chunk->data = take(file, size);
    take(file, 4);
    return !file->overrun;
}

bool pn_png_is_animated(PnSpan bytes)
{
    Cursor file = {bytes};
    take(&file, SIGNATURE_BYTES);
    for (Chunk chunk; take_chunk(&file, &chunk) && !span_is(chunk.type, "IDAT");)
        if (span_is(chunk.type, "acTL"))
            return take_big_endian(&(Cursor){chunk.data}, 4) > 1;
    return false;
}

typedef struct {
    PnDecoding *decoding;
    PnSpan header, palette, transparency;
    GByteArray *png; ///< the frame so far; NULL before the first
    Cursor control;  ///< what is left of its fcTL, after the size
} Frame;

static void begin_frame(Frame *frame, PnSpan control)
{
    frame->control = (Cursor){control};
    take(&frame->control, 4);
    g_autoptr(GByteArray) header = g_byte_array_new();
    pn_png_append_number(header, take_big_endian(&frame->control, 4), 4);
    pn_png_append_number(header, take_big_endian(&frame->control, 4), 4);
    g_byte_array_append(header, frame->header.data + 8, frame->header.size - 8);
    frame->png = g_byte_array_append(g_byte_array_new(), frame->decoding->bytes.data, SIGNATURE_BYTES);
    pn_png_append_chunk(frame->png, "IHDR", header->data, header->len);
}

static void add_pixels(Frame *frame, PnSpan data)
{
    bool is_first = frame->png->len == PN_PNG_HEADER_BYTES;
    if (is_first && frame->palette.size)
        pn_png_append_chunk(frame->png, "PLTE", frame->palette.data, frame->palette.size);
    if (is_first && frame->transparency.size)
        pn_png_append_chunk(frame->png, "tRNS", frame->transparency.data, frame->transparency.size);
    pn_png_append_chunk(frame->png, "IDAT", data.data, data.size);
}

static bool end_frame(Frame *frame)
{
    PnDecoding *decoding = frame->decoding;
    pn_png_append_chunk(frame->png, "IEND", NULL, 0);
    g_autoptr(GBytes) png = g_byte_array_free_to_bytes(g_steal_pointer(&frame->png));
    Cursor *control = &frame->control;
    guint64 x = take_big_endian(control, 4), y = take_big_endian(control, 4);
    double above = (double)take_big_endian(control, 2), below = (double)take_big_endian(control, 2);
    guint64 disposal = take_big_endian(control, 1), over = take_big_endian(control, 1);
    PnRect area;
    if (control->overrun || disposal > PN_DISPOSE_RESTORE || !pn_png_measure(png, decoding->file, &area, NULL) ||
        x + area.width > (guint)decoding->area.width || y + area.height > (guint)decoding->area.height)
        return pn_decoding_damaged(decoding, NULL);
    g_autoptr(PnImage) patch = pn_png_decode(png, decoding->file, decoding->error);
    if (!patch)
        return false;
    patch->area.x = (int)x;
    patch->area.y = (int)y;
    return pn_decoding_show(decoding, patch, over, disposal, 1000 * above / (below > 0 ? below : 100));
}

bool pn_decode_apng(PnDecoding *decoding)
{
    Cursor file = {decoding->bytes};
    take(&file, SIGNATURE_BYTES);
    Chunk chunk;
    take_chunk(&file, &chunk); // libspng has passed this IHDR
    Frame frame = {decoding, chunk.data};
    while (take_chunk(&file, &chunk)) {
        bool ends = span_is(chunk.type, "IEND"), begins = span_is(chunk.type, "fcTL");
        if ((ends || begins) && frame.png && !end_frame(&frame))
            return false;
        if (ends)
            return true;
        if (begins)
            begin_frame(&frame, chunk.data);
        else if (span_is(chunk.type, "PLTE") && chunk.data.size <= MOST_PALETTE_BYTES)
            frame.palette = chunk.data;
        else if (span_is(chunk.type, "tRNS") && chunk.data.size <= MOST_PALETTE_BYTES)
            frame.transparency = chunk.data;
        else if (frame.png && span_is(chunk.type, "IDAT"))
            add_pixels(&frame, chunk.data);
        else if (frame.png && span_is(chunk.type, "fdAT") && chunk.data.size > 4)
            add_pixels(&frame, (PnSpan){chunk.data.data + 4, chunk.data.size - 4});
    }
    g_clear_pointer(&frame.png, g_byte_array_unref);
    return pn_decoding_damaged(decoding, NULL);
}
