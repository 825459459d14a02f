// The sound of a soft boot on earth.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// Writes it as a WAV file of about a kilobyte.
bool footstep_write(const char *path, GError **error);
