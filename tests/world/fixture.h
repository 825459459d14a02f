// Characters and worlds for the world's tests.
#pragma once

#include "core/character/character.h"

/// Compiles the members of a project, written with single quotes. The character lasts until fixture_clear.
const PantinCharacter *fixture_character(const char *format, ...) G_GNUC_PRINTF(1, 2);
/// Has `idle`, and a smooth `walk` of 100 pixels a second at any angle; then these other actions and members.
const PantinCharacter *fixture_walker(const char *actions, const char *members);
void fixture_clear(void);

/// Steps by 10 ms.
PantinWorldDef fixture_world(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PantinWorld, pantin_world_free)
PantinObjectDef fixture_object(const PantinCharacter *character, double x, double y);
PantinId fixture_add(PantinWorld *world, const PantinCharacter *character, double x, double y);
PantinId fixture_wall(PantinWorld *world, double x, double y, double width, double height);

/// Steps for that long, and asserts that nothing overflows.
void fixture_run(PantinWorld *world, double ms);
PantinObjectInfo fixture_info(const PantinWorld *world, PantinId id);
const char *fixture_action(const PantinWorld *world, PantinId id);
double fixture_distance(const PantinWorld *world, PantinId id, double x, double y);
/// Takes every report, and counts those of one kind.
/// @param last NULL, or where to put the last of them
guint fixture_take(PantinWorld *world, PantinReportKind kind, PantinReport *last);
