// The `art` key of an action. In memory cels belong to poses; in the file they are gathered by part, so that a regular
// sheet is one line that gives its grid.
#pragma once

#include "core/document/model.h"
#include "core/node/json-read.h"
#include "core/node/json-write.h"

/// The action's frames must have been read.
bool pn_art_read(PnJsonReader *reader, JsonNode *json, void *action);
void pn_art_write(PnJsonWriter *writer, const void *action);
/// Writes the list's items for only a set of parts.
void pn_art_write_entries(PnJsonWriter *writer, const PnAction *action, GHashTable *parts);

/// A set in which a cel stands for its layer and part.
GHashTable *pn_part_set_new(void);
void pn_part_set_add(GHashTable *set, const PnCel *cel);
