// The artist's preferences. data/settings has the keys.
#pragma once

#include "core/workspace/property.h"

/// The application's one settings object; not a new reference.
GSettings *pn_settings(void);

/// How a kind of number is shown at the moment. It may change whenever pn_settings() emits `changed`.
typedef struct {
    double factor; ///< shown = kept × factor
    double step;
    const char *unit; ///< translated; may be empty
} PnUnit;
PnUnit pn_display_unit(PnDisplay display);

/// With at most three decimals, and no zeros after them.
char *pn_format_number(double value);
/// In the preferred unit: "80 ms" or "2 f".
char *pn_format_duration(double milliseconds);

// Where the editor's own files are, whether it runs from a build folder or from any prefix.
typedef enum { PN_PATH_SAMPLES, PN_PATH_MANUAL, PN_PATH_SCHEMAS, PN_PATH_LOCALE, PN_PATH_ICONS, PN_PATH_COUNT } PnPath;

/// An absolute folder.
const char *pn_path(PnPath path);
