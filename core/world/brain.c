#include "brain.h"

#include "../runtime/bytes.h"
#include "brain-format.h"

#define LARGEST_NUMBER 1e9

typedef struct {
    const PantinCharacterInfo *character;
    uint32_t state_count, transition_count, waypoint_count;
    const char *texts;
    size_t text_size;
    const char *fault; ///< the first found
} Reader;

static uint32_t word(const unsigned char *record, size_t index)
{
    return pnr_get_32(record + 4 * index);
}

static bool require(Reader *reader, bool holds, const char *fault)
{
    if (!holds && !reader->fault)
        reader->fault = fault;
    return holds;
}

static double read_number(Reader *reader, uint32_t bits, double minimum)
{
    float number;
    memcpy(&number, &bits, sizeof number);
    return require(reader, number >= minimum && number <= LARGEST_NUMBER, "a number is out of range") ? number : 0;
}

static const char *read_text(Reader *reader, uint32_t offset)
{
    return require(reader, offset < reader->text_size, "a name lies outside the section") ? reader->texts + offset : "";
}

static int32_t read_index(Reader *reader, uint32_t index, int32_t count, const char *fault)
{
    return index != UINT32_MAX && require(reader, index < (uint32_t)count, fault) ? (int32_t)index : PANTIN_NONE;
}

static void read_transition(Reader *reader, const unsigned char *record, Transition *transition)
{
    uint32_t to = word(record, BRAIN_TRANSITION_TO), trigger = word(record, BRAIN_TRANSITION_TRIGGER);
    if (require(reader, to < reader->state_count, "it leads to no state") &&
        require(reader, trigger <= WHEN_DONE, "its trigger is unknown"))
        *transition = (Transition){(int32_t)to, (Trigger)trigger};
    transition->value = read_number(reader, word(record, BRAIN_TRANSITION_VALUE), 0);
    transition->name = read_text(reader, word(record, BRAIN_TRANSITION_NAME));
}

static void read_state(Reader *reader, const unsigned char *record, const Brain *brain, BrainState *state)
{
    uint32_t conduct = word(record, BRAIN_STATE_CONDUCT);
    uint64_t first_waypoint = word(record, BRAIN_STATE_FIRST_WAYPOINT);
    uint64_t first_transition = word(record, BRAIN_STATE_FIRST_TRANSITION);
    state->name = read_text(reader, word(record, BRAIN_STATE_NAME));
    state->signal = read_text(reader, word(record, BRAIN_STATE_SIGNAL));
    state->signal_radius = read_number(reader, word(record, BRAIN_STATE_SIGNAL_RADIUS), 0);
    state->action = read_index(reader, word(record, BRAIN_STATE_ACTION), reader->character->action_count,
                               "its action does not exist");
    state->activity = read_index(reader, word(record, BRAIN_STATE_ACTIVITY), reader->character->activity_count,
                                 "its activity does not exist");
    state->waypoint_count = word(record, BRAIN_STATE_WAYPOINT_COUNT);
    state->transition_count = word(record, BRAIN_STATE_TRANSITION_COUNT);
    if (require(reader, conduct <= DOES_CUSTOM, "what it does is unknown"))
        state->conduct = (Conduct)conduct;
    if (require(reader, first_waypoint + state->waypoint_count <= reader->waypoint_count, "its waypoints do not exist"))
        state->waypoints = brain->waypoints + 2 * first_waypoint;
    require(reader, state->transition_count <= MAX_TRANSITIONS, "it has too many transitions");
    if (require(reader, first_transition + state->transition_count <= reader->transition_count,
                "its transitions do not exist"))
        state->transitions = brain->transitions + first_transition;
}

static PantinResult read_records(Reader *reader, const unsigned char *header, Brain *brain, PantinError *error)
{
    const unsigned char *record = header + 4 * (size_t)word(header, BRAIN_HEADER_WORDS);
    for (uint32_t i = 0; i < reader->state_count; i++, record += 4 * (size_t)word(header, BRAIN_STATE_WORDS)) {
        read_state(reader, record, brain, &brain->states[i]);
        if (reader->fault)
            return pnr_error(error, PANTIN_ERROR_CORRUPT, "brain.states[%u]: %s", (unsigned)i, reader->fault);
    }
    for (uint32_t i = 0; i < reader->transition_count; i++) {
        read_transition(reader, record, &brain->transitions[i]);
        if (reader->fault)
            return pnr_error(error, PANTIN_ERROR_CORRUPT, "brain.transitions[%u]: %s", (unsigned)i, reader->fault);
        record += 4 * (size_t)word(header, BRAIN_TRANSITION_WORDS);
    }
    for (uint32_t i = 0; i < 2 * reader->waypoint_count; i++) {
        brain->waypoints[i] = read_number(reader, word(record, i), -LARGEST_NUMBER);
        if (reader->fault)
            return pnr_error(error, PANTIN_ERROR_CORRUPT, "brain.waypoints[%u]: %s", (unsigned)i / 2, reader->fault);
    }
    brain->health = read_number(reader, word(header, BRAIN_HEALTH), 1);
    brain->sight = read_number(reader, word(header, BRAIN_SIGHT), 0);
    if (reader->fault)
        return pnr_error(error, PANTIN_ERROR_CORRUPT, "brain: its health or sight is out of range");
    brain->state_count = reader->state_count;
    return PANTIN_OK;
}

/// Finds the counts and the texts, if the header agrees with the section's size.
static bool read_header(Reader *reader, const unsigned char *header, size_t size)
{
    size_t room = size / 4;
    if (room < BRAIN_HEADER_LENGTH || header[size - 1] != 0)
        return false;
    reader->state_count = word(header, BRAIN_STATE_COUNT);
    reader->transition_count = word(header, BRAIN_TRANSITION_COUNT);
    reader->waypoint_count = word(header, BRAIN_WAYPOINT_COUNT);
    const struct {
        uint32_t count, words, fewest_words;
    } lists[] = {
        {1, word(header, BRAIN_HEADER_WORDS), BRAIN_HEADER_LENGTH},
        {reader->state_count, word(header, BRAIN_STATE_WORDS), BRAIN_STATE_LENGTH},
        {reader->transition_count, word(header, BRAIN_TRANSITION_WORDS), BRAIN_TRANSITION_LENGTH},
        {reader->waypoint_count, 2, 2},
    };
    size_t used = 0;
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        if (lists[i].words < lists[i].fewest_words || (uint64_t)lists[i].count * lists[i].words > room - used)
            return false;
        used += (size_t)lists[i].count * lists[i].words;
    }
    reader->texts = (const char *)header + 4 * used;
    reader->text_size = size - 4 * used;
    return true;
}

static void divide(Brain *brain, const Reader *reader, PnrBlock *block)
{
    brain->states = pnr_take(block, reader->state_count + 1, sizeof *brain->states);
    brain->transitions = pnr_take(block, reader->transition_count, sizeof *brain->transitions);
    brain->waypoints = pnr_take(block, reader->waypoint_count, 2 * sizeof *brain->waypoints);
}

PantinResult pnw_brain_load(Brain *brain, const PantinCharacter *character, const PantinAllocator *allocator,
                            PantinError *error)
{
    *brain = (Brain){0};
    size_t size = 0;
    const unsigned char *header = pantin_character_section(character, "BRAN", &size);
    if (!header)
        return PANTIN_OK;
    Reader reader = {.character = pantin_character_info(character)};
    if (!read_header(&reader, header, size))
        return pnr_error(error, PANTIN_ERROR_CORRUPT, "brain: its lists do not fit in the section");
    PnrBlock block = {NULL, 0};
    divide(brain, &reader, &block);
    if (!pnr_allocate_block(&block, allocator))
        return pnr_error(error, PANTIN_ERROR_MEMORY, "brain: there is no memory for it");
    divide(brain, &reader, &block);
    return read_records(&reader, header, brain, error);
}
