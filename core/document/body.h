// The keys for a body, variables, conditions and commands. data/docs/body.md and input.md give their rules.
#pragma once

#include "core/node/node.h"

/// Units are px, px/s, px/s² and ms.
typedef struct {
    PnNode node;
    double gravity;
    double max_fall;         ///< NAN for no limit
    double air_speed;        ///< NAN for no air control
    double air_acceleration; ///< NAN for the same as gravity
    double friction;         ///< NAN for the same as gravity
    double coyote_time;
    double size[2]; ///< width and height
} PnBody;

typedef struct {
    PnNode node;
    const char *name;
    double value; ///< that an actor starts with
} PnVariable;

/// Exactly one of `add` and `to` is set; the other is NAN.
typedef struct {
    PnNode node;
    const char *variable;
    double add, to;
} PnVariableChange;

typedef enum { PN_FOOTING_NONE = -1, PN_FOOTING_GROUNDED, PN_FOOTING_AIRBORNE } PnFooting;

/// Exactly one of `footing`, `variable` and `down` is set.
typedef struct {
    PnNode node;
    PnFooting footing;
    const char *variable;
    double at_least, at_most; ///< NAN for no bound
    const char *down;         ///< a button or a direction
} PnCondition;

/// A request that a sequence of directions and buttons makes.
typedef struct {
    PnNode node;
    const char *name;
    PnList steps; ///< of PnName, with pn_name_schema
    double within;
} PnInputCommand;

extern const PnSchema pn_body_schema, pn_variable_schema, pn_variable_change_schema, pn_condition_schema,
    pn_input_command_schema;

/// How commands and conditions spell the stick's directions, in the order of PantinDirection. It ends in NULL.
extern const char *const pn_direction_words[];
/// The index of a word in that table; -1 for the name of a button.
int pn_direction_index(const char *word);
