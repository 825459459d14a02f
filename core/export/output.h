// The files of one export, held in memory until they can all be written together.
#pragma once

#include "core/character/character.h"

/// Stands near the start of pages and headers, so that a later export can tell them from other files.
#define PN_OUTPUT_SIGNATURE "Exported by Pantin"

#define PN_OUTPUT_ERROR (pn_output_error_quark())
GQuark pn_output_error_quark(void);
/// A conflict lists the files that only force may replace, one a line.
typedef enum { PN_OUTPUT_ERROR_CONFLICT } PnOutputError;

/// All but the first are shared between the exports in a folder.
typedef enum { PN_OUTPUT_OWN, PN_OUTPUT_HEADER, PN_OUTPUT_CREDITS, PN_OUTPUT_SOUND, PN_OUTPUT_IMPORT } PnOutputRole;

typedef struct {
    char *name;
    PnOutputRole role;
    GBytes *bytes;
    PnImage *preview; ///< the picture in it, or its first frame; NULL if it has none
    double fill;      ///< the share of an atlas page that is used; otherwise 0
} PnOutputFile;

typedef struct {
    PnFormat format;
    const char *project; ///< its interned path; NULL if it has not been saved
    bool force;
    GPtrArray *files;    ///< of PnOutputFile
    GPtrArray *notes;    ///< translated sentences on what the format could not carry
    GPtrArray *series;   ///< see pn_output_claim_series
    PnInputs *inputs;    ///< never to be replaced or removed
    GPtrArray *shared;   ///< of PnOutput: an add-on's folders, which belong to no one project
    char *folder;        ///< of one of those
    char *list, *listed; ///< a file of the game's, and a line that it must have; or NULL
} PnOutput;

PnOutput *pn_output_new(PnFormat format);
void pn_output_free(PnOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnOutput, pn_output_free)

/// Takes over the content. Add a file after those that it refers to: files reach the disk in this order.
PnOutputFile *pn_output_add(PnOutput *output, const char *name, GBytes *bytes);
/// Adds a picture as a PNG that bears the signature. Fails only for want of memory.
PnOutputFile *pn_output_add_picture(PnOutput *output, const char *name, const PnImage *image, GError **error);
/// Says that files named `prefix`, a number, `suffix` are this export's pages. Once it is written, any others of that
/// form that are its own are removed.
void pn_output_claim_series(PnOutput *output, const char *prefix, const char *suffix);

/// Writes every file into a folder, making it if need be. Replaces only its own earlier files, unless it is
/// forced. On failure the folder is as it was.
bool pn_output_write(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error);
