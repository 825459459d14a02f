// The frames of a GIF, one at a time, through giflib.
#include <gif_lib.h>

#include "core/image/decoding.h"

static int read_some(GifFileType *gif, GifByteType *target, int size)
{
    PnSpan span = take(gif->UserData, size);
    if (span.size)
        memcpy(target, span.data, span.size);
    return (int)span.size;
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control)
{
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block)
        DGifExtensionToGCB(block[0], block + 1, control);
    while (block)
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    return true;
}

static bool read_rows(GifFileType *gif, PnImage *patch, int clear_index)
{
    static const int passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; // plain, then the four of interlacing
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    PnRect area = patch->area;
    g_autofree GifPixelType *indices = g_malloc(area.width);
    for (int pass = gif->Image.Interlace; pass < (gif->Image.Interlace ? 5 : 1); pass++) {
        for (int y = passes[pass][0]; y < area.height; y += passes[pass][1]) {
            if (!map || !DGifGetLine(gif, indices, area.width))
                return false;
            for (int x = 0; x < area.width; x++) {
                if (indices[x] == clear_index || indices[x] >= map->ColorCount)
                    continue;
                GifColorType colour = map->Colors[indices[x]];
                memcpy(pn_image_pixel(patch, area.x + x, area.y + y),
                       (guint8[]){colour.Red, colour.Green, colour.Blue, 255}, 4);
            }
        }
    }
    return true;
}

static bool read_frame(PnDecoding *decoding, GifFileType *gif, GraphicsControlBlock control)
{
    const GifImageDesc *place = &gif->Image;
    // Browsers allow a patch to overhang. One larger than the whole would be work that nothing counts.
    if (!DGifGetImageHeader(gif) || place->Width < 1 || place->Height < 1 ||
        (gint64)place->Width * place->Height > 4 * (gint64)gif->SWidth * gif->SHeight)
        return pn_decoding_damaged(decoding, NULL);
    g_autoptr(PnImage) patch =
        pn_decoding_new_image(decoding, (PnRect){place->Left, place->Top, place->Width, place->Height});
    if (!patch)
        return false;
    if (!read_rows(gif, patch, control.TransparentColor))
        return pn_decoding_damaged(decoding, NULL);
    PnDisposal disposal = control.DisposalMode == DISPOSE_BACKGROUND ? PN_DISPOSE_CLEAR
                          : control.DisposalMode == DISPOSE_PREVIOUS ? PN_DISPOSE_RESTORE
                                                                     : PN_DISPOSE_KEEP;
    // As in browsers, a delay of one hundredth counts as none given.
    return pn_decoding_show(decoding, patch, true, disposal, control.DelayTime > 1 ? 10.0 * control.DelayTime : 0);
}

static bool read_frames(PnDecoding *decoding, GifFileType *gif)
{
    static const GraphicsControlBlock plain = {.TransparentColor = NO_TRANSPARENT_COLOR};
    GraphicsControlBlock control = plain;
    for (GifRecordType type; DGifGetRecordType(gif, &type);) {
        if (type == TERMINATE_RECORD_TYPE)
            return true;
        if (type != IMAGE_DESC_RECORD_TYPE) {
            if (!read_extension(gif, &control))
                break;
        } else if (read_frame(decoding, gif, control)) {
            control = plain;
        } else {
            return false;
        }
    }
    return pn_decoding_damaged(decoding, NULL);
}

bool pn_decode_gif(PnDecoding *decoding)
{
    Cursor cursor = {decoding->bytes};
    int cause;
    GifFileType *gif = DGifOpen(&cursor, read_some, &cause);
    if (!gif)
        return pn_decoding_damaged(decoding, NULL);
    bool done =
        pn_decoding_set_size(decoding, gif->SWidth, gif->SHeight) && (!decoding->each || read_frames(decoding, gif));
    DGifCloseFile(gif, &cause);
    return done;
}
