// What an edit costs before the preview can show it: compiling and loading, at the usual size and at ten times it.
#include <pantin/pantin.h>
#include <stdio.h>

#include "core/compile/compile.h"
#include "tests/bench/measure.h"

enum { FRAMES = 8, FACINGS = 8, LAYERS = 10, CELL = 32 };

/// No two cels share a picture, which is the most work for the compiler.
static PnDocument *make_document(int action_count)
{
    PnDocument *document = pn_document_new("hero");
    document->facing_count = FACINGS;
    for (int i = 0; i < LAYERS; i++)
        pn_layer_add_part(pn_document_add_layer(document, "layer"), PN_DEFAULT_PART);
    for (int row = 0; row < action_count; row++) {
        PnAction *action = pn_document_add_action(document, "action");
        for (int i = 0; i < FRAMES; i++) {
            PnFrame *frame = pn_action_add_frame(action, 100);
            for (int facing = 0; facing < FACINGS; facing++)
                PN_EACH(PnLayer, layer, document->layers)
                    pn_pose_edit_cel(pn_frame_edit_pose(frame, facing), layer->name, layer->parts.at[0]->name)
                        ->picture = (PnPicture){
                        layer->name, NULL, {(facing * FRAMES + i) * CELL, row * CELL}, {CELL, CELL}, {16, 30}};
        }
    }
    return document;
}

static void compile_and_load(void *document)
{
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    PantinError error;
    PantinCharacter *character =
        pantin_character_load(g_bytes_get_data(compiled->bytes, NULL), g_bytes_get_size(compiled->bytes), &error);
    if (!character)
        g_error("%s", error.message);
    pantin_character_free(character);
}

static void measure_both_sizes(void)
{
    double usual = 0;
    for (int actions = 30; actions <= 300; actions *= 10) {
        g_autoptr(PnDocument) document = make_document(actions);
        double seconds = measure_best(compile_and_load, document, 15);
        usual = usual > 0 ? usual : seconds;
        printf("%7d cels: %6.2f ms, %4.1f times the usual size's\n", actions * FRAMES * FACINGS * LAYERS, seconds * 1e3,
               seconds / usual);
    }
}

int main(void)
{
    measure_both_sizes();
    return 0;
}
