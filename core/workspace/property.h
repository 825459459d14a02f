// One value of the document, as the inspector sees it: where it lives, and what it is called.
// ui/controls/control.h shows one.
#pragma once

#include "core/workspace/workspace.h"

typedef struct PnProperty PnProperty;

/// Finds the node that holds a property.
typedef struct PnLocator {
    /// NULL when there is none at the moment, which greys the control out.
    const void *(*find)(const PnProperty *property, const PnDocument *document);
    /// The same node, made editable. Called only when `find` gave one, and not needed with a custom setter.
    void *(*edit)(const PnProperty *property, PnDocument *draft);
    /// For pn_find_row and pn_edit_row, which give item `index` of a list: the node that has it, and its offset there.
    const struct PnLocator *owner;
    size_t list;
} PnLocator;

const void *pn_find_row(const PnProperty *property, const PnDocument *document);
void *pn_edit_row(const PnProperty *property, PnDocument *draft);

/// The document itself, and the things that are selected.
extern const PnLocator pn_locate_document, pn_locate_action, pn_locate_frame, pn_locate_layer, pn_locate_activity;

/// Numbers whose unit is the artist's choice, in the preferences.
typedef enum {
    PN_DISPLAY_PLAIN,
    PN_DISPLAY_DURATION, ///< kept in ms; shown in ms or in frames
    PN_DISPLAY_SHARE,    ///< kept as a fraction; shown in percent or as a decimal
} PnDisplay;

/// Controls copy this, with its texts, so a compound literal will do. Leave out what does not apply.
struct PnProperty {
    PnWorkspace *workspace;
    const char *label;   ///< the accessible label, translated; Undo says "Change LABEL"
    const char *tooltip; ///< plain text, translated

    const PnLocator *locator; ///< may be NULL with a custom getter and setter
    const PnField *field;     ///< gives the range, and whether the value may be absent; may be NULL likewise
    guint component;          ///< of a vector

    void *data;  ///< for the callbacks; not owned
    guint index; ///< for the callbacks: an index, an id or an enum

    const char *absent; ///< what NAN, NULL or choice -1 is called, such as "No limit"; setting it allows that value

    // Numbers
    const char *unit;        ///< such as "px"
    double factor;           ///< shown = kept × factor; 0 means 1
    double step;             ///< of the arrow keys, as shown; 0 means 1
    PnDisplay display;       ///< takes the place of `unit`, `factor` and `step`
    double minimum, maximum; ///< as kept, in place of the field's range; both 0 for the field's

    // These take the place of reading and writing the field. Booleans, choices and colours are numbers too.
    // A setter that refuses sets the error, which is shown at the control; the draft is then dropped.
    double (*get)(const PnProperty *property);
    bool (*set)(const PnProperty *property, PnDocument *draft, double value, GError **error);
    const char *(*get_text)(const PnProperty *property);
    bool (*set_text)(const PnProperty *property, PnDocument *draft, const char *text, GError **error);

    /// Makes it a value that can be inherited: dim while this gives false, else bold, with a button that resets it.
    /// The getter gives the value in force either way.
    bool (*overridden)(const PnProperty *property);
    /// What that button does; NULL sets the value to NAN.
    void (*reset)(const PnProperty *property, PnDocument *draft);
    /// Whether the selection holds different values. The control then says "mixed" in place of the getter's.
    bool (*mixed)(const PnProperty *property);
};

/// Whether the locator finds its node.
bool pn_property_exists(const PnProperty *property);
double pn_property_number(const PnProperty *property);
const char *pn_property_text(const PnProperty *property);
void pn_property_range(const PnProperty *property, double *minimum, double *maximum);
/// Each is one commit to the workspace, or an error and no change.
bool pn_property_set_number(const PnProperty *property, double value, const void *gesture, GError **error);
bool pn_property_set_text(const PnProperty *property, const char *text, GError **error);
/// For a field that is a list of plain names: the list, and an edit that puts a name in it or takes it out.
const PnNames *pn_property_names(const PnProperty *property);
bool pn_property_include(const PnProperty *property, const char *name, bool included, GError **error);
/// Resets that many components, counting from the property's own.
void pn_property_reset(const PnProperty *property, guint components);

/// Whether any of that many components differs from what the same property is in the project's base. False where there
/// is no base, or the base has no such thing.
bool pn_property_differs_from_base(const PnProperty *property, guint components);
/// Gives them the base's values, in one commit.
bool pn_property_revert(const PnProperty *property, guint components, GError **error);

/// Appends the interned names of a document's actions, activities, layers, sources, outfits or anchors.
void pn_names_of_kind(const PnDocument *document, PnRefers kind, GPtrArray *names);
/// A number as people type it, with a decimal comma, a true minus sign or the unit after it; NAN for anything else.
double pn_parse_number(const char *text, const char *unit);
