#include "core/document/inputs.h"
#include "core/moves/jump.h"
#include "core/simulate/run.h"

/// In ms.
enum { RUN_UP = 600, LONGEST_WIND_UP = 2000, LONGEST_FLIGHT = 10000, SAMPLE = 5 };
enum { MOST_WIND_UPS = 8 };

typedef struct {
    PnArc *arc;
    double origin[3];
    PantinTicks start;
    bool flying;
} Flight;

static void add_point(const Flight *flight, const double position[3], PantinTicks tick)
{
    PnArc *arc = flight->arc;
    arc->end = (PnArcPoint){position[0] - flight->origin[0], position[2] - flight->origin[2],
                            (double)(tick - flight->start) / PANTIN_TICKS_PER_MS};
    arc->top = arc->end.z > arc->top.z ? arc->end : arc->top;
    g_array_append_val(arc->points, arc->end);
}

static void on_event(const PantinEvent *event, void *data)
{
    Flight *flight = data;
    if (!flight->flying || event->kind != PANTIN_EVENT_CONTACT)
        return;
    add_point(flight, event->position, event->tick);
    flight->flying = !g_str_equal(event->name, "ground");
}

/// The button that starts an action now, or a wind-up that leads to it; or NULL.
static const char *find_button(const PnRun *run, int action)
{
    const PantinCharacter *runtime = run->character->runtime;
    g_autoptr(GArray) inputs = pn_document_inputs(run->character->document);
    for (guint i = 0; i < inputs->len; i++) {
        const char *input = g_array_index(inputs, PnInput, i).name;
        int started = pantin_actor_would_start(run->actor, runtime, input);
        for (int hops = 0; started != PANTIN_NONE && hops < MOST_WIND_UPS; hops++) {
            if (started == action)
                return input;
            started = pantin_character_action(runtime, started)->next;
        }
    }
    return NULL;
}

static void apply(PnRun *run, PnVerb verb, const char *name)
{
    pn_run_apply(run, &(PnScriptCommand){run->now, .verb = verb, .name = name, .value = 1});
}

static void wait(PnRun *run, PantinTicks ms)
{
    pn_run_advance(run, run->now + ms * PANTIN_TICKS_PER_MS);
}

static void trace(PnArc *arc, PnArcKind kind, const PnCharacter *character, const char *action)
{
    const PantinCharacter *runtime = character->runtime;
    Flight flight = {arc};
    g_autoptr(PnRun) run = pn_run_new(character, on_event, &flight);
    pantin_actor_set_heading(run->actor, runtime, 0);
    if (kind == PN_ARC_RUNNING) {
        apply(run, PN_VERB_STICK, NULL);
        wait(run, RUN_UP);
    }
    const char *button = find_button(run, pantin_find_action(runtime, action));
    apply(run, button ? PN_VERB_PRESS : PN_VERB_PLAY, button ? button : action);
    if (kind == PN_ARC_SHORT && button)
        apply(run, PN_VERB_LIFT, button);
    for (int ms = 0; pantin_actor_grounded(run->actor, runtime); ms++) {
        if (ms == LONGEST_WIND_UP)
            return;
        wait(run, 1);
    }
    double position[3], velocity[3];
    pantin_actor_position(run->actor, runtime, flight.origin);
    pantin_actor_velocity(run->actor, runtime, velocity);
    arc->speed = velocity[0];
    flight.start = run->now;
    flight.flying = true;
    apply(run, PN_VERB_STICK, NULL);
    for (int ms = 0; flight.flying && ms <= LONGEST_FLIGHT; ms += SAMPLE) {
        pantin_actor_position(run->actor, runtime, position);
        add_point(&flight, position, run->now);
        wait(run, SAMPLE);
    }
}

PnJumpArcs *pn_jump_arcs_new(const PnCharacter *character, const char *action)
{
    PnJumpArcs *arcs = g_new0(PnJumpArcs, 1);
    for (PnArcKind kind = 0; kind < PN_ARCS; kind++) {
        arcs->arc[kind].points = g_array_new(false, false, sizeof(PnArcPoint));
        trace(&arcs->arc[kind], kind, character, action);
    }
    if (arcs->arc[PN_ARC_SHORT].top.z == arcs->arc[PN_ARC_FULL].top.z)
        g_array_set_size(arcs->arc[PN_ARC_SHORT].points, 0);
    return arcs;
}

void pn_jump_arcs_free(PnJumpArcs *arcs)
{
    for (PnArcKind kind = 0; arcs && kind < PN_ARCS; kind++)
        g_array_unref(arcs->arc[kind].points);
    g_free(arcs);
}
