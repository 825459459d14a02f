// bench-export [PROJECT]: the processor time of each format, beside that of only encoding the runtime's pages as PNG,
// which no exporter can avoid. The project is the guard sample by default.
#include <stdio.h>

#include "core/document/file.h"
#include "core/export/export.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

enum { RUNS = 3 };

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

int main(int argc, char **argv)
{
    g_autofree char *path = argc > 1 ? g_strdup(argv[1]) : support_source_path("data/samples/guard/guard.pantin");
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnPreset) preset = pn_preset_new("");
    PnExportRequest request = {document, art, path, preset};

    g_autoptr(PnOutput) packed = export_or_stop(&request);
    for (guint i = 0; i < packed->files->len; i++) {
        const PnOutputFile *file = packed->files->pdata[i];
        if (file->preview)
            printf("%s: %d x %d, %.1f%% filled\n", file->name, file->preview->area.width, file->preview->area.height,
                   100 * file->fill);
    }
    double baseline = measure_best(encode_pages, packed, RUNS);
    printf("%-14s %8.1f ms\n", "PNG alone", 1000 * baseline);
    for (preset->format = 0; preset->format < PN_FORMAT_COUNT; preset->format++) {
        double seconds = measure_best(export_once, &request, RUNS);
        printf("%-14s %8.1f ms %6.1f x\n", pn_format_names[preset->format], 1000 * seconds, seconds / baseline);
    }
    printf("peak memory %.0f MiB\n", measure_peak_memory());
    return 0;
}
