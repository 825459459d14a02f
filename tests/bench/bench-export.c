// bench-export [PROJECT [FORMAT]]: the processor time and peak memory of each format, at the project's size and at ten
// times that, beside only encoding the runtime's pages as PNG, which no exporter can avoid. The project is the guard
// sample by default; another must also take its art from PNG files.
#include <glib/gstdio.h>
#include <stdio.h>

#include "core/document/document-file.h"
#include "core/export/export.h"
#include "tests/bench/apart.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

enum { RUNS = 3, TIMES_LARGER = 10, PNG_ALONE = -1 };

typedef struct {
    const PnDocument *document;
    int format; ///< or PNG_ALONE
    double seconds, memory;
} Trial;

static const char *name_copy(const char *name, int copy)
{
    g_autofree char *text = g_strdup_printf("%s %d", name, copy);
    return pn_name(text);
}

/// In other colours, so that an atlas cannot store the copies once.
static void copy_source(PnDocument *document, const PnSource *original, int copy, const char *folder)
{
    g_autoptr(GBytes) png = pn_file_read(original->path, PN_MAX_BINARY_BYTES, NULL);
    g_autoptr(PnImage) sheet = png ? pn_png_decode(png, "", NULL) : NULL;
    g_assert_nonnull(sheet);
    for (gsize i = 0; i < (gsize)sheet->area.width * sheet->area.height; i++)
        sheet->pixels[4 * i] ^= sheet->pixels[4 * i + 3] ? copy : 0;
    g_autoptr(GBytes) recoloured = pn_png_encode(sheet);
    g_autofree char *path = g_strdup_printf("%s/%u.png", folder, document->sources.count);
    g_assert_true(pn_file_write(path, g_bytes_get_data(recoloured, NULL), g_bytes_get_size(recoloured), NULL));
    PnSource *source = pn_list_append(&document->sources.any, pn_node_duplicate(original));
    source->name = name_copy(original->name, copy);
    source->path = pn_name(path);
}

static void copy_action(PnDocument *document, const PnAction *original, int copy)
{
    PnAction *action = pn_list_append(&document->actions.any, pn_node_duplicate(original));
    action->name = name_copy(original->name, copy);
    for (guint f = 0; f < action->frames.count; f++) {
        PnFrame *frame = PN_EDIT(action->frames, f);
        for (guint p = 0; p < frame->poses.count; p++) {
            PnPose *pose = PN_EDIT(frame->poses, p);
            for (guint c = 0; c < pose->cels.count; c++) {
                PnPicture *picture = &((PnCel *)PN_EDIT(pose->cels, c))->picture;
                picture->source = picture->source ? name_copy(picture->source, copy) : NULL;
            }
        }
    }
}

/// Every action many times over, each time with art of its own, which is written to `folder`.
static PnDocument *multiply(const PnDocument *usual, const char *folder)
{
    PnDocument *large = pn_node_copy(usual);
    for (int copy = 1; copy < TIMES_LARGER; copy++) {
        PN_EACH(PnSource, source, usual->sources)
            copy_source(large, source, copy, folder);
        PN_EACH(PnAction, action, usual->actions)
            copy_action(large, action, copy);
    }
    return large;
}

static PnOutput *export_or_stop(const PnExportRequest *request)
{
    g_autoptr(GError) error = NULL;
    PnOutput *output = pn_export(request, &error);
    g_assert_no_error(error);
    return output;
}

static void export_once(void *request)
{
    pn_output_free(export_or_stop(request));
}

static void encode_pages(void *data)
{
    const PnOutput *output = data;
    for (guint i = 0; i < output->files->len; i++) {
        const PnOutputFile *file = output->files->pdata[i];
        if (file->preview)
            g_bytes_unref(pn_png_encode(file->preview));
    }
}

/// The art is read before the clock starts, and counts toward the memory.
static void measure(void *data)
{
    Trial *trial = data;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    pn_art_store_load(art, trial->document, NULL);
    g_autoptr(PnPreset) preset = pn_preset_new("");
    PnExportRequest request = {trial->document, art, NULL, preset};
    if (trial->format == PNG_ALONE) {
        g_autoptr(PnOutput) packed = export_or_stop(&request);
        const PnOutputFile *page = packed->files->pdata[0];
        printf("the first page is %d x %d, %.1f%% filled\n", page->preview->area.width, page->preview->area.height,
               100 * page->fill);
        trial->seconds = measure_best(encode_pages, packed, RUNS);
    } else {
        preset->format = trial->format;
        trial->seconds = measure_best(export_once, &request, RUNS);
    }
    trial->memory = measure_peak_memory();
}

int main(int argc, char **argv)
{
    g_autofree char *path = argc > 1 ? g_strdup(argv[1]) : support_source_path("data/samples/guard/guard.pantin");
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) usual = pn_document_load(path, &error);
    g_assert_no_error(error);
    g_autofree char *folder = g_dir_make_tmp("bench-export-XXXXXX", NULL);
    g_autoptr(PnDocument) large = multiply(usual, folder);

    double baseline = 0;
    for (int format = PNG_ALONE; format < PN_FORMAT_COUNT; format++) {
        const char *name = format == PNG_ALONE ? "PNG alone" : pn_format_names[format];
        if (format != PNG_ALONE && argc > 2 && !g_str_equal(name, argv[2]))
            continue;
        Trial trials[] = {{usual, format}, {large, format}};
        for (guint i = 0; i < G_N_ELEMENTS(trials); i++)
            measure_apart(measure, &trials[i], sizeof trials[i]);
        baseline = format == PNG_ALONE ? trials[0].seconds : baseline;
        printf("%-14s %6.0f ms %4.1f x PNG %5.0f MiB; ten times the size: %6.0f ms %5.1f x as long %5.0f MiB\n", name,
               1000 * trials[0].seconds, trials[0].seconds / baseline, trials[0].memory, 1000 * trials[1].seconds,
               trials[1].seconds / trials[0].seconds, trials[1].memory);
    }
    for (guint i = usual->sources.count; i < large->sources.count; i++)
        g_assert_no_errno(g_unlink(large->sources.at[i]->path));
    g_assert_no_errno(g_rmdir(folder));
    return 0;
}
