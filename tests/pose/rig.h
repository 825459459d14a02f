// A lopsided jointed figure for tests. It faces right, and facing 1 is its mirror image.
//
// Every picture is 4 by 10, with its origin at (1, 10). The body turns about the hip, (0, -40).
// The near arm hangs from the shoulder (2, -70), by the elbow (2, -55), to the wrist (2, -40), and holds the sword.
// Each leg goes from the hip, by the knee (0, -20), to the ankle (0, -4).
#pragma once

#include "core/document/document-file.h"
#include "core/edit/scope.h"
#include "tests/support/support.h"

#define RIG_PART(name) "{'name': '" name "', 'stills': [{'source': 's', 'size': [4, 10], 'origin': [1, 10]}]}"
#define RIG_LAYER(name, parent, x, y)                                                                                  \
    "{'name': '" name "', 'parent': " parent ", 'pivotX': " #x ", 'pivotY': " #y                                       \
    ", 'parts': [" RIG_PART("bare") ", " RIG_PART("mail") "]}"

enum { BODY, ARM, FOREARM, HAND, SWORD, THIGH, SHIN, FOOT, FAR_THIGH, FAR_SHIN, FAR_FOOT, RIG_LAYERS };

/// @param action the members of its one action, with apostrophes for double quotes
static inline PnDocument *rig_new(const char *action)
{
    // clang-format off
    char *text = g_strconcat("{'format': 'pantin', 'version': 2, 'perspective': 'side-view', 'maxFacing': 2,"
        "'mirrored': [1], 'sources': [{'name': 's', 'path': 's.png'}], 'layers': ["
        RIG_LAYER("body", "null", 0, -40) ",",
        RIG_LAYER("arm", "'body'", 2, -70) "," RIG_LAYER("forearm", "'arm'", 2, -55) ",",
        RIG_LAYER("hand", "'forearm'", 2, -40) "," RIG_LAYER("sword", "'hand'", 2, -38) ",",
        RIG_LAYER("thigh.R", "'body'", 0, -40) "," RIG_LAYER("shinRight", "'thigh.R'", 0, -20) ",",
        RIG_LAYER("near foot", "'shinRight'", 0, -4) ",",
        RIG_LAYER("thigh.L", "'body'", 0, -40) "," RIG_LAYER("shinLeft", "'thigh.L'", 0, -20) ",",
        RIG_LAYER("far foot", "'shinLeft'", 0, -4) "], 'actions': [{'name': 'a', ", action, "}]}", NULL);
    // clang-format on
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strdelimit(text, "'", '"'), strlen(text));
    g_autoptr(GError) error = NULL;
    PnDocument *document = pn_node_parse(bytes, "/game/rig.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    return document;
}

/// One pose, wearing the second part, which is not the one that holds the movement.
static inline PnEditScope rig_scope(const PnDocument *document, guint frame, int facing, int layer)
{
    PnSelection selection = {document->actions.at[0]->node.id, document->layers.at[layer]->node.id, .frame = frame,
                             .facing = facing};
    return (PnEditScope){selection, PN_SCOPE_POSE, pn_name("mail")};
}

static inline PnResolvedJoint rig_joint(const PnDocument *document, guint frame, int facing, int layer)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    pn_resolver_pose(resolver, document->actions.at[0], frame, facing);
    return *pn_resolver_joint(resolver, layer);
}

#define assert_point(point, x, y)                                                                                      \
    do {                                                                                                               \
        double found[2] = {(point)[0], (point)[1]};                                                                    \
        g_assert_cmpfloat_with_epsilon(found[0], x, 0.03);                                                             \
        g_assert_cmpfloat_with_epsilon(found[1], y, 0.03);                                                             \
    } while (0)
