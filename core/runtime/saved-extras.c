// The part of a saved actor that holds its hit stop, its stun and its extras.
#include "motion.h"
#include "saved.h"

static void write_press(Writer *writer, const PantinCharacter *character, PnrPress press)
{
    write_text(writer, pnr_input_name(character, press.input));
    write_32(writer, press.is_lifted);
}

static void write_buttons(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    write_32(writer, (uint32_t)character->button_count);
    for (int32_t input = 0; input < character->counts[PNR_INPUTS]; input++) {
        const PnrButton *button = pnr_button(actor, character, input);
        if (!button)
            continue;
        write_text(writer, character->inputs[input].name);
        write_32(writer, button->held);
        write_32(writer, button->wait);
        write_32(writer, button->is_down | button->is_unanswered << 1);
    }
    write_32(writer, (uint32_t)character->counts[PNR_SEQUENCES]);
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCES]; i++) {
        const PantinCommandInfo *command = &character->sequences[i].info;
        write_text(writer, command->name);
        write_32(writer, (uint32_t)command->steps.count);
        PNR_EACH(step, command->steps)
            write_32(writer, pnr_progress(actor, character)[step]);
    }
}

static void write_swing(Writer *writer, PnrSwing swing)
{
    write_32(writer, swing.count);
    for (int i = 0; i < swing.count; i++)
        write_32(writer, swing.victims[i]);
}

void pnr_write_extras(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    const PnrExtras *extras = pnr_extras(actor, character);
    write_32(writer, pnr_stop_left(actor));
    write_32(writer, pnr_stun_left(actor));
    write_32(writer, extras != NULL);
    if (!extras) {
        write_swing(writer, pnr_swing(actor, character));
        return;
    }
    write_doubles(writer, extras->velocity, 3);
    write_doubles(writer, extras->carry, 2);
    write_doubles(writer, extras->push, 2);
    write_doubles(writer, extras->point, 2);
    write_doubles(writer, &extras->cut, 1);
    write_32(writer, extras->coyote);
    write_press(writer, character, extras->waiting);
    write_press(writer, character, extras->starter);
    write_32(writer, (uint32_t)(extras->pad[0] + 1));
    write_32(writer, (uint32_t)(extras->pad[1] + 1));
    write_32(writer, extras->direction);
    write_32(writer, extras->is_airborne | extras->is_rising << 1 | extras->is_coasting << 2 | extras->is_at_wall << 3 |
                         extras->is_reported << 4 | extras->is_leftward << 5);
    write_swing(writer, extras->swing);
    write_32(writer, (uint32_t)character->counts[PNR_VARIABLES]);
    for (int32_t i = 0; i < character->counts[PNR_VARIABLES]; i++) {
        write_text(writer, character->variables[i].name);
        write_doubles(writer, &extras->variables[i], 1);
    }
    write_buttons(writer, actor, character);
}

static void read_doubles(Reader *reader, double *values, int count, double most)
{
    for (int i = 0; i < count; i++)
        values[i] = read_double(reader, most);
}

static int32_t read_input(Reader *reader)
{
    const char *name = read_text(reader);
    return name ? pnr_find_input(reader->character, name) : PANTIN_NONE;
}

static void read_press(Reader *reader, PnrPress *press)
{
    press->input = (PnrHeldInput)(read_input(reader) + 1);
    press->is_lifted = read_32(reader, 1) && press->input != PNR_NO_INPUT;
}

static void read_swing(Reader *reader)
{
    PnrSwing swing = {(uint16_t)read_32(reader, PNR_MAX_STRUCK)};
    for (int i = 0; i < swing.count; i++)
        swing.victims[i] = (uint16_t)read_32(reader, UINT16_MAX);
    pnr_set_swing(reader->actor, reader->character, swing);
}

static void read_fixed_part(Reader *reader, PnrExtras *extras)
{
    read_doubles(reader, extras->velocity, 3, 2.0 * PNR_MAX_VALUE);
    read_doubles(reader, extras->carry, 2, PNR_MAX_VALUE);
    read_doubles(reader, extras->push, 2, 2);
    read_doubles(reader, extras->point, 2, 1e15);
    extras->cut = fabs(read_double(reader, 1));
    extras->coyote = read_32(reader, PANTIN_MAX_DURATION);
    read_press(reader, &extras->waiting);
    read_press(reader, &extras->starter);
    extras->pad[0] = (int8_t)((int)read_32(reader, 2) - 1);
    extras->pad[1] = (int8_t)((int)read_32(reader, 2) - 1);
    extras->direction = (uint8_t)read_32(reader, PANTIN_UP_FORWARD + 1);
    uint32_t flags = read_32(reader, UINT32_MAX);
    extras->is_airborne = flags & 1;
    extras->is_rising = flags & 2;
    extras->is_coasting = flags & 4;
    extras->is_at_wall = flags & 8;
    extras->is_reported = flags & 16;
    extras->is_leftward = flags & 32;
    read_swing(reader);
}

static void read_buttons(Reader *reader)
{
    const PantinCharacter *character = reader->character;
    for (uint32_t count = read_32(reader, PNR_MAX_INPUTS); count > 0 && !reader->fault; count--) {
        PnrButton lost, *button = pnr_button(reader->actor, character, read_input(reader));
        button = button ? button : &lost;
        button->held = read_32(reader, PANTIN_MAX_DURATION);
        button->wait = read_32(reader, PANTIN_MAX_DURATION);
        uint32_t flags = read_32(reader, 3);
        button->is_down = flags & 1;
        button->is_unanswered = flags & 2;
    }
    // Several commands may share a name, so one carries on only if it has kept its place too.
    int32_t count = (int32_t)read_32(reader, PNR_MAX_SEQUENCES);
    for (int32_t i = 0; i < count && !reader->fault; i++) {
        const PantinCommandInfo *command = pantin_character_command(character, i);
        const char *name = read_text(reader);
        int32_t steps = (int32_t)read_32(reader, PNR_MAX_SEQUENCE_STEPS);
        bool is_same = command && name && strcmp(command->name, name) == 0 && command->steps.count == steps;
        for (int32_t step = 0; step < steps; step++) {
            uint32_t left = read_32(reader, UINT32_MAX);
            if (is_same)
                pnr_progress(reader->actor, character)[command->steps.first + step] = left;
        }
    }
}

uint32_t pnr_read_extras(Reader *reader)
{
    PantinActor *actor = reader->actor;
    const PantinCharacter *character = reader->character;
    uint32_t stop = read_32(reader, PANTIN_MAX_DURATION), stun = read_32(reader, PANTIN_MAX_DURATION);
    if (stun > 0) {
        actor->flags = (uint16_t)((actor->flags & ~PNR_TURN_WAITING) | PNR_ATTENDED);
        actor->turn_end = stun;
    }
    if (!read_32(reader, 1)) {
        read_swing(reader);
        return stop;
    }
    PnrExtras lost, *extras = pnr_extras(actor, character);
    read_fixed_part(reader, extras ? extras : &lost);
    for (uint32_t count = read_32(reader, PNR_MAX_VARIABLES); count > 0 && !reader->fault; count--) {
        const char *name = read_text(reader);
        double value = read_double(reader, PNR_MAX_VARIABLE);
        if (pantin_actor_set_variable(actor, character, pantin_find_variable(character, name), value) != PANTIN_OK)
            mismatch(reader, PANTIN_MISMATCH_VARIABLE, "variable", name);
    }
    read_buttons(reader);
    return stop;
}
