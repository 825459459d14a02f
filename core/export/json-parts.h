// Members of JSON objects that several formats write alike.
#pragma once

#include <pantin/pantin.h>

#include "core/node/json-write.h"

/// An event as an object, with the payload that it has.
void pn_write_event(PnJsonWriter *writer, const PantinEventInfo *event);
/// `events`
void pn_put_events(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan events);
/// `anchors` and `boxes`, where the pose has any.
void pn_put_anchors_and_boxes(PnJsonWriter *writer, const PantinCharacter *character, const PantinPoseInfo *pose,
                              double scale);
