#include "core/compile/compile.h"

#include "core/world/brain-format.h"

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
    guint32 words[BRAIN_TRANSITION_LENGTH] = {
        [BRAIN_TRANSITION_TO] = index_word(&section->document->brain->states.any, transition->to),
        [BRAIN_TRANSITION_TRIGGER] = transition->when,
        [BRAIN_TRANSITION_VALUE] = float_word(transition->value),
        [BRAIN_TRANSITION_NAME] = text_word(section, transition->name),
    };
    if (words[BRAIN_TRANSITION_TO] != G_MAXUINT32)
        g_array_append_vals(section->transitions, words, BRAIN_TRANSITION_LENGTH);
}

static void add_state(Section *section, const PnState *state)
{
    guint32 words[BRAIN_STATE_LENGTH] = {
        [BRAIN_STATE_CONDUCT] = state->does,
        [BRAIN_STATE_ACTION] = index_word(&section->document->actions.any, state->action),
        [BRAIN_STATE_ACTIVITY] = index_word(&section->document->activities.any, state->activity),
        [BRAIN_STATE_SIGNAL_RADIUS] = float_word(state->signal_radius),
        [BRAIN_STATE_FIRST_WAYPOINT] = section->waypoints->len / 2,
        [BRAIN_STATE_FIRST_TRANSITION] = section->transitions->len / BRAIN_TRANSITION_LENGTH,
    };
    words[BRAIN_STATE_NAME] = text_word(section, state->name);
    words[BRAIN_STATE_SIGNAL] = text_word(section, state->signal);
    if (state->does == PN_DOES_PATROL)
        add_patrol(section, state);
    PN_EACH(PnTransition, transition, state->transitions)
        add_transition(section, transition);
    words[BRAIN_STATE_WAYPOINT_COUNT] = section->waypoints->len / 2 - words[BRAIN_STATE_FIRST_WAYPOINT];
    words[BRAIN_STATE_TRANSITION_COUNT] =
        section->transitions->len / BRAIN_TRANSITION_LENGTH - words[BRAIN_STATE_FIRST_TRANSITION];
    g_array_append_vals(section->states, words, BRAIN_STATE_LENGTH);
}

static void put_words(GByteArray *bytes, const void *words, guint count)
{
    for (guint i = 0; i < count; i++) {
        guint32 word = GUINT32_TO_LE(((const guint32 *)words)[i]);
        g_byte_array_append(bytes, (const guint8 *)&word, sizeof word);
    }
}

GBytes *pn_compile_brain(const PnDocument *document)
{
    const PnBrain *brain = document->brain;
    if (!brain)
        return NULL;
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GArray) transitions = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GArray) waypoints = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GString) texts = g_string_new_len("", 1);
    Section section = {document, states, transitions, waypoints, texts};

    PN_EACH(PnState, state, brain->states)
        add_state(&section, state);

    guint32 header[BRAIN_HEADER_LENGTH] = {
        [BRAIN_HEADER_WORDS] = BRAIN_HEADER_LENGTH,
        [BRAIN_STATE_WORDS] = BRAIN_STATE_LENGTH,
        [BRAIN_TRANSITION_WORDS] = BRAIN_TRANSITION_LENGTH,
        [BRAIN_STATE_COUNT] = states->len / BRAIN_STATE_LENGTH,
        [BRAIN_TRANSITION_COUNT] = transitions->len / BRAIN_TRANSITION_LENGTH,
        [BRAIN_WAYPOINT_COUNT] = waypoints->len / 2,
        [BRAIN_HEALTH] = float_word(brain->health),
        [BRAIN_SIGHT] = float_word(brain->sight),
    };
    GByteArray *bytes = g_byte_array_new();
    put_words(bytes, header, BRAIN_HEADER_LENGTH);
    put_words(bytes, states->data, states->len);
    put_words(bytes, transitions->data, transitions->len);
    put_words(bytes, waypoints->data, waypoints->len);
    g_byte_array_append(bytes, (const guint8 *)texts->str, texts->len);
    return g_byte_array_free_to_bytes(bytes);
}
