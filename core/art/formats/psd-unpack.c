// The four ways in which a Photoshop file packs a channel.
#include <zlib.h>

#include "core/art/formats/psd-file.h"

/// PackBits.
static bool unpack_runs(Cursor packed, guint8 *row, gsize size)
{
    for (gsize at = 0; at < size;) {
        guint code = take_big_endian(&packed, 1);
        bool repeats = code >= 128;
        gsize length = code == 128 ? 0 : repeats ? 257 - code : code + 1;
        PnSpan bytes = take(&packed, repeats ? length > 0 : length);
        if (packed.overrun)
            return false;
        for (gsize i = 0; i < length && at < size; i++)
            row[at++] = bytes.data[repeats ? 0 : i];
    }
    return true;
}

static bool read_row(const PnPsdFile *file, PnPsdCompression compression, Cursor *row_sizes, Cursor *data,
                     z_stream *stream, guint8 *row, gsize size)
{
    if (compression == PN_PSD_RLE)
        return unpack_runs((Cursor){take(data, take_big_endian(row_sizes, file->is_large ? 4 : 2))}, row, size);
    if (compression == PN_PSD_RAW) {
        PnSpan bytes = take(data, size);
        return bytes.size > 0 && memcpy(row, bytes.data, size);
    }
    stream->next_out = row;
    stream->avail_out = size;
    return compression <= PN_PSD_ZIP_PREDICTED && inflate(stream, Z_NO_FLUSH) >= Z_OK && stream->avail_out == 0;
}

bool pn_psd_unpack(const PnPsdFile *file, const PnPsdChannel *channel, PnRect area, guint8 *target, gsize stride)
{
    z_stream stream = {.next_in = (Bytef *)channel->data.data, .avail_in = channel->data.size};
    Cursor row_sizes = {channel->row_sizes}, data = {channel->data};
    gsize size = (gsize)area.width * file->depth;
    g_autofree guint8 *row = g_malloc0(size);
    bool sound = inflateInit(&stream) == Z_OK;
    for (int y = 0; sound && y < area.height; y++) {
        sound = read_row(file, channel->compression, &row_sizes, &data, &stream, row, size);
        guint16 sample = 0;
        for (gsize x = 0; x < size; x += file->depth, target += stride) {
            guint16 stored = file->depth == 1 ? row[x] : row[x] << 8 | row[x + 1];
            sample = stored + (channel->compression == PN_PSD_ZIP_PREDICTED ? sample : 0);
            *target = file->depth == 1 ? (guint8)sample : (sample + 128) / 257;
        }
    }
    inflateEnd(&stream);
    return sound;
}
