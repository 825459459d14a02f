// What a crowd costs for each actor at 60 Hz, update and draw list together, beside a floor that only writes the same
// quads. With --json, the last line holds the figures for 10,000 actors. With --web, those actors are compared with the
// same in JavaScript.
#include <pantin/pantin.h>
#include <stdio.h>
#include <sys/resource.h>

#include "core/compile/compile.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

enum { LAYERS = 8, PARTS = 3, FACINGS = 8, FRAMES = 8, OUTFITS = 6, CELL = 16, RUNS = 25 };
enum { STEP = PANTIN_TICKS_PER_SECOND / 60, ACTOR_STEPS_IN_A_RUN = 600000 };
enum { GODOT_ACTORS = 1000, GODOT_STEPS = 120 };

static const char *numbered(const char *stem, int number)
{
    g_autofree char *name = g_strdup_printf("%s %d", stem, number);
    return pn_name(name);
}

static void add_gait(PnDocument *document, const char *name, double duration, double stride)
{
    int row = (int)document->actions.count * LAYERS * PARTS;
    PnAction *action = pn_document_add_action(document, name);
    action->loop = true;
    for (int i = 0; i < FRAMES; i++) {
        PnFrame *frame = pn_action_add_frame(action, duration);
        frame->offset[0] = stride + i % 3;
        if (i == 0)
            ((PnEvent *)pn_list_add(&frame->events.any, &pn_event_schema))->name = pn_name("footstep");
        for (int facing = 0; facing < FACINGS; facing++) {
            PnPose *pose = pn_frame_edit_pose(frame, facing);
            for (int part = 0; part < LAYERS * PARTS; part++)
                pn_pose_edit_cel(pose, numbered("layer", part / PARTS), numbered("part", part % PARTS))->picture =
                    (PnPicture){pn_name("art"),
                                NULL,
                                {(facing * FRAMES + i) * CELL, (row + part) * CELL},
                                {CELL, CELL},
                                {8, 14}};
        }
    }
}

static PnDocument *make_document(void)
{
    PnDocument *document = pn_document_new("crowd");
    document->facing_count = FACINGS;
    for (int i = 0; i < LAYERS; i++) {
        PnLayer *layer = pn_document_add_layer(document, numbered("layer", i));
        for (int part = 0; part < PARTS; part++)
            pn_layer_add_part(layer, numbered("part", part));
    }
    for (int i = 0; i < OUTFITS; i++) {
        PnOutfit *outfit = pn_list_add(&document->outfits.any, &pn_outfit_schema);
        outfit->name = numbered("outfit", i);
        for (int layer = 0; layer < LAYERS; layer++) {
            PnChoice *choice = pn_list_add(&outfit->choices.any, &pn_choice_schema);
            choice->layer = numbered("layer", layer);
            choice->part = numbered("part", (i + layer * (i / PARTS + 1)) % PARTS);
            choice->tint = (i + layer) % 3 == 0 ? 0xff8040 + i : PN_WHITE;
        }
    }
    add_gait(document, "walk", 100, 3);
    add_gait(document, "run", 80, 7);
    return document;
}

/// The bytes that an export would hold, with the art already laid out as one atlas page.
static GBytes *export_bytes(const PnDocument *document)
{
    g_autoptr(PnCompiled) preview = pn_compile(document, NULL);
    g_autofree PnPlacement *placements = g_new(PnPlacement, preview->cutouts->len);
    for (guint i = 0; i < preview->cutouts->len; i++) {
        const PnCutout *cutout = &g_array_index(preview->cutouts, PnCutout, i);
        placements[i] = (PnPlacement){0, cutout->x, cutout->y, cutout->width, cutout->height};
    }
    g_autoptr(PnCompiled) compiled =
        pn_compile(document, &(PnLayout){placements, &(PnAtlasPage){"crowd.png", 1024, 1024}, 1});
    return g_bytes_ref(compiled->bytes);
}

typedef struct {
    const PantinCharacter *character;
    size_t count, stride;
    int steps;
    char *actors;
    PantinQuad *quads;
    PantinContext context;
    size_t event_total, quad_total;
} Crowd;

/// Beyond an outfit, random NPCs have a speed and tints of their own, and may have parts of their own too.
typedef enum { OUTFITS_ONLY, OWN_TINTS, OWN_PARTS } Looks;
static const char *const looks_names[] = {"outfits", "tints", "parts"};

static Crowd make_crowd(const PantinCharacter *character, size_t count, Looks looks)
{
    Crowd crowd = {character, count, pantin_actor_size(character), (int)(ACTOR_STEPS_IN_A_RUN / count)};
    crowd.actors = g_aligned_alloc(count, crowd.stride, 64);
    crowd.quads = g_aligned_alloc0(count * LAYERS, sizeof(PantinQuad), 64);
    pantin_context_defaults(&crowd.context, sizeof crowd.context);
    crowd.context.events = g_new(PantinEvent, count);
    crowd.context.event_capacity = count;
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        PantinActor *actor = (PantinActor *)(crowd.actors + i * crowd.stride);
        pantin_actor_init(actor, crowd.stride, character, NULL);
        pantin_actor_set_outfit(actor, character, (int32_t)(pantin_random(&seed) * OUTFITS));
        if (looks != OUTFITS_ONLY) {
            pantin_actor_set_tint(actor, character, 0, (uint32_t)(pantin_random(&seed) * PN_WHITE));
            pantin_actor_set(actor, character, PANTIN_VARY_SPEED, pantin_random(&seed) * 0.4 - 0.2);
        }
        for (int layer = 0; looks == OWN_PARTS && layer < LAYERS; layer++)
            pantin_actor_set_part(actor, character, layer, (int32_t)(pantin_random(&seed) * PARTS));
        pantin_actor_steer(actor, character, pantin_random(&seed) * 360, NULL);
        pantin_actor_play(actor, character, pantin_random(&seed) < 0.25, NULL);
        pantin_actor_set_position(actor, character, pantin_random(&seed) * 4000, pantin_random(&seed) * 4000, 0);
        pantin_actor_update(actor, character, (PantinTicks)(pantin_random(&seed) * PANTIN_TICKS_PER_SECOND * 0.8),
                            NULL);
    }
    return crowd;
}

static void update(void *data)
{
    Crowd *crowd = data;
    pantin_actors_update((PantinActor *)crowd->actors, crowd->stride, crowd->count, crowd->character, STEP,
                         &crowd->context);
    crowd->event_total += crowd->context.event_count;
    crowd->context.event_count = 0;
}

static void draw(void *data)
{
    Crowd *crowd = data;
    crowd->quad_total = pantin_actors_draw((PantinActor *)crowd->actors, crowd->stride, crowd->count, NULL,
                                           crowd->character, crowd->quads, crowd->count * LAYERS);
}

static void update_and_draw(void *data)
{
    update(data);
    draw(data);
}

static void update_and_draw_singly(void *data)
{
    Crowd *crowd = data;
    PantinQuad *quads = crowd->quads;
    for (size_t i = 0; i < crowd->count; i++) {
        PantinActor *actor = (PantinActor *)(crowd->actors + i * crowd->stride);
        pantin_actor_update(actor, crowd->character, STEP, &crowd->context);
        quads += pantin_actor_draw(actor, crowd->character, quads, LAYERS);
    }
    crowd->context.event_count = 0;
}

/// Writes as many quads into the same array, from one pose held in the cache, and reads no actor.
static void write_quads(void *data)
{
    const Crowd *crowd = data;
    PantinQuad pose[LAYERS], *quad = crowd->quads;
    memcpy(pose, crowd->quads, sizeof pose);
    for (size_t i = 0; i < crowd->count; i++) {
        for (int layer = 0; layer < LAYERS; layer++, quad++) {
            *quad = pose[layer];
            quad->x = (float)(int)i; // or the compiler makes one slow block copy of it all
        }
    }
}

/// Nanoseconds for each actor and step.
static double time_steps(Crowd *crowd, void (*volatile step)(void *))
{
    double start = measure_now();
    for (int i = 0; i < crowd->steps; i++)
        step(crowd);
    return (measure_now() - start) * 1e9 / ((double)crowd->count * crowd->steps);
}

typedef struct {
    double whole, floor, update, draw, singly;
} Figures;

/// The sides take turns, so that a busy moment of the machine falls on them all.
static Figures measure(const PantinCharacter *character, size_t count, Looks looks)
{
    Crowd crowd = make_crowd(character, count, looks);
    Figures best = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    for (int run = 0; run < RUNS; run++) {
        best.whole = fmin(best.whole, time_steps(&crowd, update_and_draw));
        best.floor = fmin(best.floor, time_steps(&crowd, write_quads));
        best.update = fmin(best.update, time_steps(&crowd, update));
        best.draw = fmin(best.draw, time_steps(&crowd, draw));
        best.singly = fmin(best.singly, time_steps(&crowd, update_and_draw_singly));
    }
    if (crowd.quad_total != count * LAYERS || crowd.event_total == 0 || crowd.context.events_lost > 0)
        g_error("the crowd did not draw every layer and report every event");
    g_aligned_free(crowd.actors);
    g_aligned_free(crowd.quads);
    g_free(crowd.context.events);
    printf("%8zu %8s %8.1f %8.1f %8.1f %8.1f %8.2f %10.1f\n", count, looks_names[looks], best.update, best.draw,
           best.whole, best.floor, best.whole / best.floor, best.singly);
    return best;
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The processor time that Godot takes to build its crowd and run it; NAN if it cannot.
static double godot_seconds(int steps)
{
    g_autofree char *script = support_source_path("tests/bench/godot-crowd.gd");
    g_autofree char *actors = g_strdup_printf("ACTORS=%d", GODOT_ACTORS), *frames = g_strdup_printf("STEPS=%d", steps);
    char *command[] = {"env",         actors, frames, "timeout", "120", "godot3-server",
                       "--fixed-fps", "60",   "-s",   script,    NULL};
    double start = children_seconds();
    int status;
    bool ran = g_spawn_sync(g_get_tmp_dir(), command, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                            NULL, NULL, &status, NULL);
    return ran && status == 0 ? children_seconds() - start : NAN;
}

static void measure_godot(void)
{
    double seconds = godot_seconds(1 + GODOT_STEPS) - godot_seconds(1);
    if (isnan(seconds))
        puts("godot3-server is not there to compare with, or did not finish");
    else
        printf("%8d Godot 3 characters of AnimatedSprite layers, with no renderer: %.0f\n", GODOT_ACTORS,
               seconds * 1e9 / (GODOT_ACTORS * GODOT_STEPS));
}

/// Each round runs C and then Node.js, which is handed C's time and prints its own beside it.
static bool measure_web(const PantinCharacter *character, GBytes *pchar, const char *program)
{
    g_autofree char *path =
        support_temp_file("crowd.pchar", g_bytes_get_data(pchar, NULL), (gssize)g_bytes_get_size(pchar));
    g_autofree char *script = support_source_path("tests/bench/web-crowd.mjs"), *folder = g_path_get_dirname(program);
    g_autofree char *wasm = g_build_filename(folder, "../core/export/pantin.wasm", NULL);
    int status = 0;
    for (int round = 0; round < 3 && status == 0; round++) {
        g_autofree char *native = g_strdup_printf("%f", measure(character, 10000, OUTFITS_ONLY).whole);
        char *command[] = {"node", script, wasm, path, native, NULL};
        fflush(stdout);
        if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL))
            return false;
    }
    return status == 0;
}

int main(int argc, char **argv)
{
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    bool web = argc == 2 && strcmp(argv[1], "--web") == 0;
    if (argc > 1 && !json && !web) {
        g_printerr("usage: bench-runtime [--json | --web]\n");
        return 2;
    }
    g_autoptr(PnDocument) document = make_document();
    g_autoptr(GBytes) pchar = export_bytes(document);
    PantinCharacter *character = pantin_character_load(g_bytes_get_data(pchar, NULL), g_bytes_get_size(pchar), NULL);
    size_t size = pantin_actor_size(character);
    printf("%d layers, %zu bytes an actor; nanoseconds for each actor and step\n", LAYERS, size);
    printf("%8s %8s %8s %8s %8s %8s %8s %10s\n", "actors", "looks", "update", "draw", "both", "floor", "ratio",
           "one by one");
    if (web) {
        support_init(&argc, &argv);
        bool ran = measure_web(character, pchar, argv[0]);
        if (!ran)
            g_printerr("bench-runtime: node is not there, or failed\n");
        pantin_character_free(character);
        return !ran;
    }
    measure(character, 1000, OUTFITS_ONLY);
    Figures usual = measure(character, 10000, OUTFITS_ONLY);
    measure(character, 100000, OUTFITS_ONLY);
    measure(character, 10000, OWN_TINTS);
    measure(character, 10000, OWN_PARTS);
    measure_godot();
    if (json)
        printf("{\"ns_per_actor\": %.2f, \"floor_ns_per_actor\": %.2f, \"bytes_per_actor\": %zu}\n", usual.whole,
               usual.floor, size);
    pantin_character_free(character);
    return 0;
}
