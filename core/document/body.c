#include "core/document/body.h"

#include "core/document/model.h"

static const PnField body_fields[] = {
    {PN_FIELD(PnBody, gravity, "gravity", NUMBER), .fallback = 1800, .maximum = PN_MAX_DISTANCE, .required = true},
    {PN_FIELD(PnBody, max_fall, "maxFall", NUMBER), .fallback = NAN, .above = true, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBody, air_speed, "airSpeed", NUMBER), .fallback = NAN, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBody, air_acceleration, "airAcceleration", NUMBER), .fallback = NAN, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBody, friction, "friction", NUMBER), .fallback = NAN, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBody, coyote_time, "coyoteTime", NUMBER), .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnBody, size, "size", VECTOR), .length = 2, .maximum = PN_MAX_DISTANCE},
};
const PnSchema pn_body_schema = {PN_SCHEMA(PnBody, body_fields), .one_line = true};

static const PnField variable_fields[] = {
    {PN_FIELD(PnVariable, name, "name", TEXT), .required = true},
    {PN_FIELD(PnVariable, value, "value", NUMBER), .required = true},
};
const PnSchema pn_variable_schema = {PN_SCHEMA(PnVariable, variable_fields), .one_line = true};

static const PnField change_fields[] = {
    {PN_FIELD(PnVariableChange, variable, "variable", TEXT), .required = true, .refers = PN_REFERS_VARIABLE},
    {PN_FIELD(PnVariableChange, add, "add", NUMBER), .fallback = NAN},
    {PN_FIELD(PnVariableChange, to, "to", NUMBER), .fallback = NAN},
};
const PnSchema pn_variable_change_schema = {PN_SCHEMA(PnVariableChange, change_fields), .one_line = true};

static const char *const footings[] = {"grounded", "airborne", NULL};
static const PnField condition_fields[] = {
    {PN_FIELD(PnCondition, footing, "is", CHOICE), .choices = footings, .fallback = PN_FOOTING_NONE},
    {PN_FIELD(PnCondition, variable, "variable", TEXT), .refers = PN_REFERS_VARIABLE},
    {PN_FIELD(PnCondition, at_least, "atLeast", NUMBER), .fallback = NAN},
    {PN_FIELD(PnCondition, at_most, "atMost", NUMBER), .fallback = NAN},
    {PN_FIELD(PnCondition, down, "down", TEXT)},
};
const PnSchema pn_condition_schema = {PN_SCHEMA(PnCondition, condition_fields), .shorthand = true, .one_line = true};

static const PnField command_fields[] = {
    {PN_FIELD(PnInputCommand, name, "name", TEXT), .required = true},
    {PN_FIELD(PnInputCommand, steps, "steps", LIST), .schema = &pn_name_schema, .maximum = PN_MAX_COMMAND_STEPS,
     .required = true},
    {PN_FIELD(PnInputCommand, within, "within", NUMBER), .fallback = 300, .maximum = PN_MAX_DURATION_MS},
};
const PnSchema pn_input_command_schema = {PN_SCHEMA(PnInputCommand, command_fields), .one_line = true};

const char *const pn_direction_words[] = {"forward", "down-forward", "down",       "down-back", "back",
                                          "up-back", "up",           "up-forward", NULL};

int pn_direction_index(const char *word)
{
    for (int i = 0; word && pn_direction_words[i]; i++)
        if (g_str_equal(word, pn_direction_words[i]))
            return i;
    return -1;
}
