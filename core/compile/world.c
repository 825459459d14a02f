#include "core/compile/world.h"

#include "core/world/section.h"

typedef struct {
    const PnDocument *document;
    GArray *states, *transitions, *waypoints; ///< of words
    GString *texts;
} Section;

static guint32 float_word(double value)
{
    union {
        float number;
        guint32 word;
    } both = {.number = (float)value};
    return both.word;
}

static guint32 text_word(Section *section, const char *text)
{
    if (!text)
        return 0;
    guint32 offset = section->texts->len;
    g_string_append_len(section->texts, text, strlen(text) + 1);
    return offset;
}

static guint32 index_word(const PnList *list, const char *name)
{
    return name ? pn_list_find(list, name) : -1;
}

static void add_waypoint(Section *section, double x, double y)
{
    guint32 words[] = {float_word(x), float_word(y)};
    g_array_append_vals(section->waypoints, words, 2);
}

static void add_patrol(Section *section, const PnState *state)
{
    PN_EACH(PnWaypoint, waypoint, state->waypoints)
        add_waypoint(section, waypoint->at[0], waypoint->at[1]);
    if (state->waypoints.count)
        return;
    add_waypoint(section, state->size[0], 0);
    add_waypoint(section, state->size[0], state->size[1]);
    add_waypoint(section, 0, state->size[1]);
    add_waypoint(section, 0, 0);
}

static void add_transition(Section *section, const PnTransition *transition)
{
    guint32 words[WORLD_TRANSITION_LENGTH] = {
        [WORLD_TRANSITION_TO] = index_word(&section->document->brain->states.any, transition->to),
        [WORLD_TRANSITION_TRIGGER] = transition->when,
        [WORLD_TRANSITION_VALUE] = float_word(transition->value),
        [WORLD_TRANSITION_NAME] = text_word(section, transition->name),
    };
    if (words[WORLD_TRANSITION_TO] != G_MAXUINT32)
        g_array_append_vals(section->transitions, words, WORLD_TRANSITION_LENGTH);
}

static void add_state(Section *section, const PnState *state)
{
    guint32 words[WORLD_STATE_LENGTH] = {
        [WORLD_STATE_CONDUCT] = state->does,
        [WORLD_STATE_ACTION] = index_word(&section->document->actions.any, state->action),
        [WORLD_STATE_ACTIVITY] = index_word(&section->document->activities.any, state->activity),
        [WORLD_STATE_SIGNAL_RADIUS] = float_word(state->signal_radius),
        [WORLD_STATE_FIRST_WAYPOINT] = section->waypoints->len / 2,
        [WORLD_STATE_FIRST_TRANSITION] = section->transitions->len / WORLD_TRANSITION_LENGTH,
    };
    words[WORLD_STATE_NAME] = text_word(section, state->name);
    words[WORLD_STATE_SIGNAL] = text_word(section, state->signal);
    if (state->does == PN_DOES_PATROL)
        add_patrol(section, state);
    PN_EACH(PnTransition, transition, state->transitions)
        add_transition(section, transition);
    words[WORLD_STATE_WAYPOINT_COUNT] = section->waypoints->len / 2 - words[WORLD_STATE_FIRST_WAYPOINT];
    words[WORLD_STATE_TRANSITION_COUNT] =
        section->transitions->len / WORLD_TRANSITION_LENGTH - words[WORLD_STATE_FIRST_TRANSITION];
    g_array_append_vals(section->states, words, WORLD_STATE_LENGTH);
}

static void put_words(GByteArray *bytes, const void *words, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint32 word = GUINT32_TO_LE(((const guint32 *)words)[i]);
        g_byte_array_append(bytes, (const guint8 *)&word, sizeof word);
    }
}

GBytes *pn_compile_world(const PnDocument *document)
{
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GArray) transitions = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GArray) waypoints = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GString) texts = g_string_new_len("", 1);
    Section section = {document, states, transitions, waypoints, texts};

    const PnBrain *brain = document->brain;
    for (guint i = 0; brain && i < brain->states.count; i++)
        add_state(&section, brain->states.at[i]);

    guint32 header[WORLD_HEADER_LENGTH] = {
        [WORLD_HEADER_WORDS] = WORLD_HEADER_LENGTH,
        [WORLD_STATE_WORDS] = WORLD_STATE_LENGTH,
        [WORLD_TRANSITION_WORDS] = WORLD_TRANSITION_LENGTH,
        [WORLD_STATE_COUNT] = states->len / WORLD_STATE_LENGTH,
        [WORLD_TRANSITION_COUNT] = transitions->len / WORLD_TRANSITION_LENGTH,
        [WORLD_WAYPOINT_COUNT] = waypoints->len / 2,
        [WORLD_TRAVEL] = index_word(&document->actions.any, document->travel ? document->travel : "walk"),
        [WORLD_HEALTH] = float_word(brain ? brain->health : pn_schema_field(&pn_brain_schema, "health")->fallback),
        [WORLD_SIGHT] = float_word(brain ? brain->sight : 0),
    };
    GByteArray *bytes = g_byte_array_new();
    put_words(bytes, header, WORLD_HEADER_LENGTH);
    put_words(bytes, states->data, states->len);
    put_words(bytes, transitions->data, transitions->len);
    put_words(bytes, waypoints->data, waypoints->len);
    g_byte_array_append(bytes, (const guint8 *)texts->str, texts->len);
    return g_byte_array_free_to_bytes(bytes);
}
