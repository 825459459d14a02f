// The directions in which an actor can really go, given its facings and its turning limits.
#pragma once

#include "turn.h"

enum { MAX_WAYS = 16 };

typedef struct {
    Way at[MAX_WAYS];
    uint32_t count;
} Ways;

/// Finds up to MAX_WAYS all round, among them the nearest to `toward`.
/// @param all false if only those either side of `toward` are needed
void pnw_find_ways(const PantinTurn *turn, Vector toward, bool all, Ways *ways);

/// A straight stretch.
typedef struct {
    Way way;
    double length;
} Leg;

/// Splits `to` into legs along the ways on either side of it, the longer first. The second may have no length, and
/// so has the first if no way leads any nearer.
void pnw_split(const Ways *ways, Vector to, Leg legs[2]);
/// How long the actor takes to turn by so many degrees.
double pnw_turn_seconds(const PantinTurn *turn, double degrees);

/// How likely a neighbour is to be met on a move that starts at `from`, `start` seconds from now, and takes `seconds`:
/// from 0 to 1, or INFINITY if it stands in the way. `from` is measured from the actor's position.
double pnw_danger(const PantinTurn *turn, const Neighbour *neighbour, Vector from, Vector move, double start,
                  double seconds);

/// Searches for a short way round the neighbours, and leaves it empty if there is none.
void pnw_sidestep(PantinTurn *turn, const Neighbours *neighbours, Vector goal, double within, double leg, Route *route);
