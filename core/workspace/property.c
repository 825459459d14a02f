#include "core/workspace/property.h"

#include <glib/gi18n.h>

#include "core/document/extends.h"
#include "core/document/references.h"

static const PnSelection *selection_of(const PnProperty *property)
{
    return pn_workspace_selection(property->workspace);
}

static const void *find_document(const PnProperty *property G_GNUC_UNUSED, const PnDocument *document)
{
    return document;
}

static void *edit_document(const PnProperty *property G_GNUC_UNUSED, PnDocument *draft)
{
    return draft;
}

static const void *find_action(const PnProperty *property, const PnDocument *document)
{
    return pn_selection_action(selection_of(property), document);
}

static void *edit_action(const PnProperty *property, PnDocument *draft)
{
    return pn_selection_edit_action(selection_of(property), draft);
}

static const void *find_frame(const PnProperty *property, const PnDocument *document)
{
    return pn_selection_frame(selection_of(property), document);
}

static void *edit_frame(const PnProperty *property, PnDocument *draft)
{
    return pn_selection_edit_frame(selection_of(property), draft);
}

static const void *find_layer(const PnProperty *property, const PnDocument *document)
{
    return pn_selection_layer(selection_of(property), document);
}

static void *edit_layer(const PnProperty *property, PnDocument *draft)
{
    return pn_selection_edit_layer(selection_of(property), draft);
}

static const void *find_activity(const PnProperty *property, const PnDocument *document)
{
    return pn_list_get_id(&document->activities.any, selection_of(property)->activity);
}

static void *edit_activity(const PnProperty *property, PnDocument *draft)
{
    return pn_list_edit_id(&draft->activities.any, selection_of(property)->activity);
}

const void *pn_find_row(const PnProperty *property, const PnDocument *document)
{
    const void *owner = property->locator->owner->find(property, document);
    const PnList *list = owner ? G_STRUCT_MEMBER_P(owner, property->locator->list) : NULL;
    return list && property->index < list->count ? list->at[property->index] : NULL;
}

void *pn_edit_row(const PnProperty *property, PnDocument *draft)
{
    PnList *list = G_STRUCT_MEMBER_P(property->locator->owner->edit(property, draft), property->locator->list);
    return pn_node_edit(&list->at[property->index]);
}

const PnLocator pn_locate_document = {find_document, edit_document};
const PnLocator pn_locate_action = {find_action, edit_action};
const PnLocator pn_locate_frame = {find_frame, edit_frame};
const PnLocator pn_locate_layer = {find_layer, edit_layer};
const PnLocator pn_locate_activity = {find_activity, edit_activity};

static const void *find(const PnProperty *property)
{
    return property->locator->find(property, pn_workspace_document(property->workspace));
}

bool pn_property_exists(const PnProperty *property)
{
    return !property->locator || find(property);
}

double pn_property_number(const PnProperty *property)
{
    return property->get ? property->get(property)
                         : pn_field_number(property->field, find(property), property->component);
}

const char *pn_property_text(const PnProperty *property)
{
    return property->get_text ? property->get_text(property) : pn_field_text(property->field, find(property));
}

void pn_property_range(const PnProperty *property, double *minimum, double *maximum)
{
    if (property->minimum != property->maximum) {
        *minimum = property->minimum;
        *maximum = property->maximum;
    } else if (property->field) {
        pn_field_range(property->field, minimum, maximum);
    } else {
        *minimum = -PN_MAX_DISTANCE;
        *maximum = PN_MAX_DISTANCE;
    }
}

static void commit(const PnProperty *property, PnDocument *draft, const void *gesture)
{
    // Translators: an undo step; %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Change %s"), property->label);
    pn_workspace_commit(property->workspace, draft, label, gesture, NULL);
}

static bool write_number(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    if (property->set)
        return property->set(property, draft, value, error);
    pn_field_set_number(property->field, property->locator->edit(property, draft), property->component, value);
    return true;
}

bool pn_property_set_number(const PnProperty *property, double value, const void *gesture, GError **error)
{
    if (!pn_property_exists(property))
        return true;
    bool absent = property->absent && isnan(value);
    if (property->field && !absent && !pn_field_accepts(property->field, value, error))
        return false;
    g_autoptr(PnDocument) draft = pn_workspace_draft(property->workspace);
    if (!write_number(property, draft, value, error))
        return false;
    commit(property, g_steal_pointer(&draft), gesture);
    return true;
}

static bool accepts_text(const PnProperty *property, const char *text, GError **error)
{
    const char *reason = NULL;
    if (!text && property->field && property->field->required && !property->absent)
        reason = _("This cannot be empty.");
    else if (text && strlen(text) > PN_MAX_NAME_BYTES)
        reason = _("That text is too long.");
    return !reason || pn_refuse(error, reason);
}

bool pn_property_set_text(const PnProperty *property, const char *text, GError **error)
{
    if (!pn_property_exists(property))
        return true;
    if (!accepts_text(property, text, error))
        return false;
    g_autoptr(PnDocument) draft = pn_workspace_draft(property->workspace);
    if (!property->set_text)
        pn_field_set_text(property->field, property->locator->edit(property, draft), pn_name(text));
    else if (!property->set_text(property, draft, pn_name(text), error))
        return false;
    commit(property, g_steal_pointer(&draft), NULL);
    return true;
}

const PnNames *pn_property_names(const PnProperty *property)
{
    return pn_field_address(property->field, find(property));
}

bool pn_property_include(const PnProperty *property, const char *name, bool included, GError **error)
{
    if (!pn_property_exists(property))
        return true;
    if (!accepts_text(property, name, error))
        return false;
    PnDocument *draft = pn_workspace_draft(property->workspace);
    PnNames *names = pn_field_address(property->field, property->locator->edit(property, draft));
    if (included)
        pn_names_add(names, property->field->schema, name);
    else if (pn_list_find(&names->any, name) >= 0)
        pn_list_remove(&names->any, pn_list_find(&names->any, name));
    commit(property, draft, NULL);
    return true;
}

void pn_property_reset(const PnProperty *property, guint components)
{
    if (!pn_property_exists(property))
        return;
    PnDocument *draft = pn_workspace_draft(property->workspace);
    PnProperty each = *property;
    for (guint i = 0; i < components; i++, each.component++) {
        if (each.reset)
            each.reset(&each, draft);
        else
            write_number(&each, draft, NAN, NULL);
    }
    // Translators: an undo step; %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Reset %s"), property->label);
    pn_workspace_commit(property->workspace, draft, label, NULL, NULL);
}

// The base

typedef enum { NUMBER, TEXT, NAMES } Kind;

static Kind kind_of(const PnProperty *property)
{
    if (property->get || property->get_text)
        return property->get ? NUMBER : TEXT;
    PnFieldKind kind = property->field->kind;
    return kind == PN_FIELD_LIST ? NAMES : kind == PN_FIELD_TEXT || kind == PN_FIELD_PATH ? TEXT : NUMBER;
}

static bool find_in_base(const PnProperty *property, PnProperty *theirs)
{
    *theirs = *property;
    theirs->workspace = pn_workspace_base(property->workspace);
    return theirs->workspace && pn_property_exists(property) && pn_property_exists(theirs);
}

bool pn_property_differs_from_base(const PnProperty *property, guint components)
{
    PnProperty ours = *property, theirs;
    if (!find_in_base(property, &theirs))
        return false;
    if (kind_of(property) == NAMES)
        return !pn_field_equal(property->field, find(&ours), find(&theirs));
    if (kind_of(property) == TEXT)
        return g_strcmp0(pn_property_text(&ours), pn_property_text(&theirs)) != 0;
    for (guint i = 0; i < components; i++, ours.component++, theirs.component++) {
        double a = pn_property_number(&ours), b = pn_property_number(&theirs);
        if (a != b && !(isnan(a) && isnan(b)))
            return true;
    }
    return false;
}

bool pn_property_revert(const PnProperty *property, guint components, GError **error)
{
    PnProperty ours = *property, theirs;
    if (!find_in_base(property, &theirs))
        return true;
    if (kind_of(property) == TEXT)
        return pn_property_set_text(property, pn_property_text(&theirs), error);
    g_autoptr(PnDocument) draft = pn_workspace_draft(property->workspace);
    if (kind_of(property) == NAMES)
        pn_field_copy(property->field, property->locator->edit(property, draft), find(&theirs));
    for (guint i = 0; kind_of(property) == NUMBER && i < components; i++, ours.component++, theirs.component++) {
        // Where the base itself has no value of its own, the project keeps none either.
        bool is_unset = theirs.overridden && !theirs.overridden(&theirs);
        if (is_unset && ours.reset)
            ours.reset(&ours, draft);
        else if (!write_number(&ours, draft, is_unset ? NAN : pn_property_number(&theirs), error))
            return false;
    }
    // Translators: an undo step; %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Revert %s"), property->label);
    pn_workspace_commit(property->workspace, g_steal_pointer(&draft), label, NULL, NULL);
    return true;
}

void pn_names_of_kind(const PnDocument *document, PnRefers kind, GPtrArray *names)
{
    if (kind == PN_REFERS_ANCHOR)
        g_ptr_array_extend_and_steal(names, pn_document_anchor_names(document));
    const PnList *list = pn_document_list(document, kind);
    for (guint i = 0; list && i < list->count; i++)
        g_ptr_array_add(names, (char *)pn_node_name(list->at[i]));
}

double pn_parse_number(const char *text, const char *unit)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, ",", ".", 0);
    g_string_replace(plain, "−", "-", 0);
    char *end;
    double value = g_ascii_strtod(plain->str, &end);
    bool whole = end != plain->str && (!*g_strstrip(end) || g_str_equal(end, unit));
    return whole && isfinite(value) ? value : NAN;
}
