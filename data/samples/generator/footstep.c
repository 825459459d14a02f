#include "data/samples/generator/footstep.h"

#include <math.h>

#include "core/node/file.h"

enum { RATE = 11025, LENGTH = RATE / 16 };

static void append(GString *wave, guint32 value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        g_string_append_c(wave, (char)(value >> 8 * i));
}

static void append_header(GString *wave)
{
    g_string_append(wave, "RIFF");
    append(wave, 36 + 2 * LENGTH, 4);
    g_string_append(wave, "WAVEfmt ");
    append(wave, 16, 4); // the size of this chunk
    append(wave, 1, 2);  // PCM
    append(wave, 1, 2);  // channels
    append(wave, RATE, 4);
    append(wave, 2 * RATE, 4); // bytes a second
    append(wave, 2, 2);        // bytes a sample
    append(wave, 16, 2);       // bits a sample
    g_string_append(wave, "data");
    append(wave, 2 * LENGTH, 4);
}

bool footstep_write(const char *path, GError **error)
{
    g_autoptr(GString) wave = g_string_new(NULL);
    append_header(wave);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double scuff = 0;
    for (int i = 0; i < LENGTH; i++) {
        scuff += (g_rand_double_range(random, -1, 1) - scuff) * 0.3;
        double thump = sin(2 * G_PI * 110 * i / RATE);
        double loudness = fmin(i / 20.0, 1) * pow(1 - (double)i / LENGTH, 3);
        append(wave, (guint32)lround(9000 * loudness * (thump + scuff)), 2);
    }
    return pn_file_write(path, wave->str, wave->len, error);
}
