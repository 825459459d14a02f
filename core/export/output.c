#include "core/export/output.h"

G_DEFINE_QUARK(pn_output_error, pn_output_error)

static void free_file(void *data)
{
    PnOutputFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->bytes);
    pn_image_unref(file->preview);
    g_free(file);
}

PnOutput *pn_output_new(PnFormat format)
{
    PnOutput *output = g_new(PnOutput, 1);
    *output = (PnOutput){
        .format = format,
        .files = g_ptr_array_new_with_free_func(free_file),
        .notes = g_ptr_array_new_with_free_func(g_free),
        .series = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref),
        .shared = g_ptr_array_new_with_free_func((GDestroyNotify)pn_output_free),
        .inputs = pn_inputs_new(),
    };
    return output;
}

void pn_output_free(PnOutput *output)
{
    g_ptr_array_unref(output->files);
    g_ptr_array_unref(output->notes);
    g_ptr_array_unref(output->series);
    g_hash_table_unref(output->inputs);
    g_ptr_array_unref(output->shared);
    g_free(output->folder);
    g_free(output->list);
    g_free(output->listed);
    g_free(output);
}

PnOutputFile *pn_output_add(PnOutput *output, const char *name, GBytes *bytes)
{
    PnOutputFile *file = g_new(PnOutputFile, 1);
    *file = (PnOutputFile){.name = g_strdup(name), .bytes = bytes};
    g_ptr_array_add(output->files, file);
    return file;
}

PnOutputFile *pn_output_add_picture(PnOutput *output, const char *name, const PnImage *image, GError **error)
{
    static const char comment[] = "Comment\0" PN_OUTPUT_SIGNATURE;
    g_autoptr(GBytes) plain = pn_png_encode(image);
    if (!plain)
        return pn_image_no_memory(image->area, error);
    gsize size;
    const guint8 *data = g_bytes_get_data(plain, &size);

    GByteArray *png = g_byte_array_append(g_byte_array_new(), data, PN_PNG_HEADER_BYTES);
    pn_png_append_chunk(png, "tEXt", comment, sizeof comment - 1);
    g_byte_array_append(png, data + PN_PNG_HEADER_BYTES, size - PN_PNG_HEADER_BYTES);
    PnOutputFile *file = pn_output_add(output, name, g_byte_array_free_to_bytes(png));
    file->preview = pn_image_ref(image);
    return file;
}

void pn_output_claim_series(PnOutput *output, const char *prefix, const char *suffix)
{
    g_autofree char *before = g_regex_escape_string(prefix, -1);
    g_autofree char *after = g_regex_escape_string(suffix, -1);
    g_autofree char *pattern = g_strconcat("\\A", before, "(0|[1-9][0-9]*)", after, "\\z", NULL);
    g_ptr_array_add(output->series, g_regex_new(pattern, G_REGEX_RAW, 0, NULL));
}
