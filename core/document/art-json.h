// The `art` key of an action. In memory cels belong to poses; in the file they are gathered by part, so that a regular
// sheet is one line that gives its grid.
#pragma once

#include "core/node/json-read.h"
#include "core/node/json-write.h"

/// The action's frames must have been read.
bool pn_art_read(PnJsonReader *reader, JsonNode *json, void *action);
void pn_art_write(PnJsonWriter *writer, const void *action);
