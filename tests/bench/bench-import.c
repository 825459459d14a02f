// Time and memory to import real art, at its own size and at ten times that, beside only decoding its PNG files.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/art/frames.h"
#include "core/import/import.h"
#include "core/merge/merge.h"
#include "core/node/file.h"
#include "tests/bench/apart.h"
#include "tests/bench/measure.h"

typedef struct {
    GPtrArray *sources, *pictures;
    PnImport *import;
    PnArtStore *art;
} Job;

static void decode(void *data)
{
    const Job *job = data;
    for (guint i = 0; i < job->pictures->len; i++) {
        g_autoptr(GBytes) png = pn_file_read(job->pictures->pdata[i], PN_MAX_BINARY_BYTES, NULL);
        pn_image_unref(pn_png_decode(png, "", NULL));
    }
}

static void import(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->import, pn_import_free);
    g_clear_pointer(&job->art, pn_art_store_unref);
    job->art = pn_art_store_new();
    g_autoptr(GError) error = NULL;
    job->import =
        pn_import(NULL, (const char *const *)job->sources->pdata, &pn_import_defaults, job->art, NULL, &error);
    g_assert_no_error(error);
}

/// The part of following a saved file that is done on the main thread.
static void merge_one(void *data)
{
    const Job *job = data;
    g_autoptr(PnDocument) draft = pn_node_copy(job->import->document);
    ((PnSource *)PN_EDIT(draft->sources, 0))->checksum = draft->sources.at[0]->checksum ? pn_name("old") : NULL;
    pn_node_unref(pn_merge_all(draft, job->art, NULL));
}

typedef struct {
    const char *title, *art;
    int copies;
} Trial;

/// Each copy of the art is a link to its folder, so that it has paths of its own and is read afresh.
static void measure(void *data)
{
    const Trial *trial = data;
    g_autofree char *folder = g_canonicalize_filename(trial->art, NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        printf("%s: skipped, as %s is not there\n", trial->title, trial->art);
        return;
    }
    g_autofree char *scratch = g_dir_make_tmp("bench-import-XXXXXX", NULL);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(g_free);
    bool is_flare = g_str_has_prefix(trial->title, "Flare");
    g_autofree char *images = g_build_filename(folder, is_flare ? "images" : "", NULL);
    g_autoptr(GPtrArray) names = pn_list_pictures(images, NULL, NULL, NULL);
    for (int copy = 0; copy < trial->copies; copy++) {
        char *link = g_strdup_printf("%s/%d", scratch, copy);
        g_ptr_array_add(links, link);
        g_assert_no_errno(symlink(folder, link));
        for (guint i = 0; i < MIN(names->len, 10); i++) {
            const char *name = names->pdata[i];
            g_ptr_array_add(pictures, g_build_filename(images, name, NULL));
            g_ptr_array_add(sources, is_flare
                                         ? g_strdup_printf("%s/animations/%.*s.txt", link, (int)strlen(name) - 4, name)
                                         : g_build_filename(link, name, NULL));
        }
    }
    Job job = {sources, pictures};
    double floor = measure_best(decode, &job, 3), time = measure_best(import, &job, 3), memory = measure_peak_memory();
    printf("%-13s %4u files %8.1f ms %6.1f x decoding %7.1f MiB %8.1f ms to merge one\n", trial->title, sources->len,
           time * 1000, time / floor, memory, measure_best(merge_one, &job, 3) * 1000);
    pn_import_free(job.import);
    pn_art_store_unref(job.art);
    for (guint i = 0; i < links->len; i++)
        g_assert_no_errno(unlink(links->pdata[i]));
    g_assert_no_errno(rmdir(scratch));
}

int main(void)
{
    Trial trials[] = {
        {"Flare avatar", "../shared/art/flare/fantasycore", 1},
        {"Flare avatar", "../shared/art/flare/fantasycore", 10},
        {"LPC sheets", "../shared/art/lpc/body", 10},
        {"LPC sheets", "../shared/art/lpc/body", 100},
    };
    for (guint i = 0; i < G_N_ELEMENTS(trials); i++)
        measure_apart(measure, &trials[i], sizeof trials[i]);
    return 0;
}
