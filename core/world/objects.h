// Changes to the objects of a world, for the second half of a step and between steps.
#pragma once

#include "state.h"

// objects.c

/// NULL if the character has not been met.
Profile *pnw_find_profile(const PantinWorld *world, const PantinCharacter *character);
/// Takes an index for a definition that has been checked, and whose character has been met.
/// @param reports_events whether to report the events of its first frame
PantinId pnw_add(PantinWorld *world, const PantinObjectDef *def, bool reports_events);
void pnw_remove(PantinWorld *world, uint32_t index);
/// Puts an object back as it was added, keeping its look and its directive.
void pnw_revive(PantinWorld *world, uint32_t index);
void pnw_place(PantinWorld *world, uint32_t index, const double position[3]);
/// Works out which of its flags are in force.
void pnw_refresh_flags(PantinWorld *world, uint32_t index);
/// Raises a collision, if it is an actor.
void pnw_collide(PantinWorld *world, uint32_t index, const char *kind);
/// The way that it faces.
Vector pnw_forward(const PantinWorld *world, uint32_t index);

// reports.c

/// The context for a call on that object's actor.
PantinContext *pnw_context(PantinWorld *world, uint32_t index);
void pnw_report(PantinWorld *world, const PantinReport *report);
/// Reports something about an object, now and where it stands.
void pnw_report_on(PantinWorld *world, uint32_t index, PantinReport report);
PantinReport pnw_event_report(PantinId id, PantinTicks tick, const PantinEvent *event);
/// The change that makes what an event spawns.
PantinChange pnw_event_spawn(PantinId id, const PantinActor *actor, const PantinCharacter *character,
                             const PantinEvent *event);
/// Lets the game clip a move of an actor's.
void pnw_clip(const PantinWorld *world, PantinContext *context, PantinActor *actor, const double from[3], double to[3]);

// changes.c

/// @return false if it was dropped
bool pnw_apply(PantinWorld *world, const PantinChange *change);
void pnw_apply_blow(PantinWorld *world, const Blow *blow);
bool pnw_change_is_valid(const PantinChange *change);

// contact.c

/// Moves an object as far as solid things allow, and raises a contact with what it meets.
void pnw_move(PantinWorld *world, uint32_t index, Vector move);

// carry.c

bool pnw_pick_up(PantinWorld *world, PantinId carrier, PantinId load, const char *anchor);
bool pnw_put_down(PantinWorld *world, uint32_t carrier);
bool pnw_drop(PantinWorld *world, uint32_t carrier, double speed);
void pnw_land(PantinWorld *world, PantinId id);
/// Brings a carried object to its carrier's anchor.
void pnw_ride(PantinWorld *world, uint32_t index);

// directive.c

void pnw_direct(Mind *mind, Directive directive);
/// Gives the game's own directive; `points` may be NULL.
bool pnw_give_directive(PantinWorld *world, uint32_t index, Vector origin, const double *points, uint32_t count,
                        bool loop);
Vector pnw_directive_point(const Directive *directive, uint32_t index);

// mind.c

/// Lets the brain's present state know of an event or a signal.
void pnw_on_event(Object *object, int32_t state, Trigger trigger, const char *name);
