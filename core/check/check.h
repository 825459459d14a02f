// What is wrong with a project. Errors stop an export; warnings do not.
#pragma once

#include "core/document/model.h"

typedef enum { PN_WARNING, PN_ERROR } PnSeverity;

/// The thing to jump to. Ids that do not apply are 0; `frame` and `facing` count only with `action`.
typedef struct {
    PnId action, activity, layer, source;
    guint frame;
    int facing;
} PnTarget;

typedef struct {
    PnSeverity severity;
    char *place;   ///< in the file, such as actions[2].frames[0].branches[1]
    char *message; ///< translated; names the thing
    PnTarget target;
} PnProblem;

/// An empty array of PnProblem pointers, which it owns.
GPtrArray *pn_problems_new(void);
void pn_problems_add(GPtrArray *problems, PnSeverity severity, PnTarget target, const char *place, const char *format,
                     ...) G_GNUC_PRINTF(5, 6);
/// Fails if any problem is an error, with a line "file: place: cause" for each.
bool pn_problems_allow(const GPtrArray *problems, const char *file, GError **error);

/// Adds what breaks the rules of the format.
void pn_check_errors(const PnDocument *document, GPtrArray *problems);
/// Adds what is allowed but probably not meant: unreachable actions, dead ends, jumps that stay up, missing cels
/// and anchors.
void pn_check_warnings(const PnDocument *document, GPtrArray *problems);

// The parts of pn_check_errors.

/// Adds the brain's errors and warnings, except names that point at nothing, which are found with all the others.
void pn_check_brain(const PnDocument *document, GPtrArray *problems);

/// The problems of palettes and wearing rules that the field table cannot see.
void pn_check_wardrobe(const PnDocument *document, GPtrArray *problems);
/// Its part of pn_check_warnings.
void pn_check_wardrobe_warnings(const PnDocument *document, GPtrArray *problems);

/// Adds an error for each name that is unfit or used twice, and each reference that points at nothing.
void pn_check_names(const PnDocument *document, GPtrArray *problems);

/// The problems of a body, conditions, commands and hit data that have that severity.
void pn_check_body(const PnDocument *document, PnSeverity severity, GPtrArray *problems);
