// One object's share of the first half of a step. It reads the previous state, and writes only its own next.
#pragma once

#include "objects.h"

struct PantinTurn {
    const PantinWorld *world;
    Batch *batch;
    uint32_t index;
    PantinId id;
    Object *object;
    Mind *mind;
    Body *body;      ///< the next
    Vector position; ///< the previous
    const Profile *profile;
    const PantinCharacter *character;
    PantinActor *actor; ///< the next
    PantinContext context;
    bool looks; ///< it is this object's time, ten times a second, to look around
};

// turn.c

void pnw_take_turns(PantinWorld *world, uint32_t batch);
/// NULL if the list is full.
Entry *pnw_turn_entry(PantinTurn *turn);
void pnw_turn_report(PantinTurn *turn, PantinReport report);

// neighbours.c

enum { MAX_NEIGHBOURS = 48 };

typedef struct {
    const Body *body;
    Vector offset; ///< of the one that looks, from this neighbour
    Shape shape;   ///< the sum of both
    double gap;
} Neighbour;

/// The nearest solid things, in no order.
typedef struct {
    Neighbour at[MAX_NEIGHBOURS];
    uint32_t count;
} Neighbours;

/// Finds solid things within `range` of the object's edge, and fixed ones within `fixed_range`.
void pnw_find_neighbours(const PantinTurn *turn, double range, double fixed_range, Neighbours *neighbours);
/// Sets the tier, and has any overlap dealt with.
void pnw_look_around(PantinTurn *turn);

typedef enum { WAY_OPEN, WAY_CROWDED, WAY_SHUT } Passage;
/// A move is crowded when a neighbour's own move could come to the same place.
Passage pnw_passage(const PantinTurn *turn, Vector move);

// mind.c

void pnw_run_brain(PantinTurn *turn);

// directive.c

/// Steers towards the directive's goal.
/// @return the action that the actor should be in, or PANTIN_NONE to leave it alone
int32_t pnw_serve_directive(PantinTurn *turn);
/// Changes action, if the actor's branches allow it now.
void pnw_change_action(PantinTurn *turn, int32_t action);
/// Whether the action is one that the actor is only passing through: an attack, a reaction, an activity.
bool pnw_is_busy(const PantinTurn *turn);
/// Shortens a move that would stride over the goal, or off it.
Vector pnw_mind_goal(const PantinTurn *turn, Vector move);

// steering.c

/// Steers towards a point, round whatever is in the way.
/// @return whether to be walking
bool pnw_steer(PantinTurn *turn, Vector goal);
/// Stands for a moment, because the next move could not be made.
void pnw_note_blocked(Mind *mind, PantinTicks now);
/// Starts a sidestep if the object stands where a neighbour has long been trying to pass.
bool pnw_give_way(PantinTurn *turn, const Neighbours *neighbours);

// combat.c

/// Finds what the previous pose's hit boxes touch.
void pnw_strike(PantinTurn *turn);
/// Moves a projectile, or something dropped or thrown, until it meets something.
Vector pnw_fly(PantinTurn *turn);
/// Stops an effect at a wall, and removes it once it is spent.
void pnw_mind_effect(PantinTurn *turn, Vector move);
