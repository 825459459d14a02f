// Members of JSON objects that several formats write alike.
#pragma once

#include <pantin/pantin.h>

#include "core/node/json-write.h"

/// These write a key and its value.
void pn_put_number(PnJsonWriter *writer, const char *key, double value);
void pn_put_numbers(PnJsonWriter *writer, const char *key, const double *values, guint count);
void pn_put_text(PnJsonWriter *writer, const char *key, const char *text);
void pn_put_boolean(PnJsonWriter *writer, const char *key, bool value);
/// Writes a key and opens its object or array.
void pn_put_open(PnJsonWriter *writer, const char *key, char bracket, bool one_line);

/// An event as an object, with the payload that it has.
void pn_write_event(PnJsonWriter *writer, const PantinEventInfo *event);
/// `events`
void pn_put_events(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan events);
/// `anchors` and `boxes`, where the pose has any.
void pn_put_anchors_and_boxes(PnJsonWriter *writer, const PantinCharacter *character, const PantinPoseInfo *pose,
                              double scale);
