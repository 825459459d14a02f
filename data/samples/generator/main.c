// draw-samples FOLDER [NAME]: draws the sample characters, or the one named, each into a folder of its own.
#include "core/document/document-file.h"
#include "data/samples/generator/sample.h"

static const struct {
    const char *name;
    bool (*build)(Sample *sample, GError **error);
} samples[] = {{"fighter", build_fighter},
               {"adventurer", build_adventurer},
               {"guard", build_guard},
               {"robot", build_robot},
               {"platformer", build_platformer}};

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        g_printerr("Usage: draw-samples FOLDER [NAME]\n");
        return 2;
    }
    g_autofree char *top = g_canonicalize_filename(argv[1], NULL);
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        if (argv[2] && !g_str_equal(argv[2], samples[i].name))
            continue;
        g_autofree char *folder = g_build_filename(top, samples[i].name, NULL);
        g_autofree char *path = g_strdup_printf("%s/%s.pantin", folder, samples[i].name);
        g_autoptr(PnDocument) document = pn_document_new(samples[i].name);
        g_autoptr(GError) error = NULL;
        g_mkdir_with_parents(folder, 0777);
        if (!samples[i].build(&(Sample){.document = document, .folder = folder}, &error) ||
            !pn_document_save(document, path, &error)) {
            g_printerr("draw-samples: %s\n", error->message);
            return 1;
        }
    }
    return 0;
}
