#include "core/import/format.h"

#include "core/document/file.h"

bool pn_read_picture(PnArtwork *artwork, GBytes *bytes, const PnSource *source G_GNUC_UNUSED, GError **error)
{
    g_autofree char *file = g_filename_display_name(artwork->path);
    PnImage *image = pn_artwork_decode(artwork, bytes, file, error);
    if (image)
        pn_artwork_add_sheet(artwork, NULL, image);
    return image != NULL;
}

PnArtwork *pn_artwork_read(const PnSource *source, GCancellable *cancellable, GPtrArray *files, GError **error)
{
    g_autoptr(PnArtwork) artwork = pn_artwork_new(source->path, cancellable);
    g_autoptr(GBytes) bytes = pn_file_read(source->path, PN_MAX_BINARY_BYTES, error);
    bool done = bytes && pn_read_picture(artwork, bytes, source, error) && pn_artwork_finish(artwork, true, error);
    if (files)
        g_ptr_array_extend(files, artwork->files, NULL, NULL);
    return done ? g_steal_pointer(&artwork) : NULL;
}
