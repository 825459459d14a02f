// Where the editor's own files are, whether it runs from a build folder or from any prefix.
#pragma once

typedef enum { PN_PATH_SAMPLES, PN_PATH_MANUAL, PN_PATH_SCHEMAS, PN_PATH_LOCALE, PN_PATH_ICONS, PN_PATH_COUNT } PnPath;

/// An absolute folder.
const char *pn_path(PnPath path);
