// Fills in a PantinError.
#pragma once

#include <pantin/base.h>

/// The message is "list[index]: cause", or just the cause when `list` is NULL.
/// @param error may be NULL
/// @return `code`
PantinResult pnw_fail(PantinError *error, PantinResult code, const char *list, uint32_t index, const char *cause);
