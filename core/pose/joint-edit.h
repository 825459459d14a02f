// Building a jointed figure, and turning its joints. Points are in picture space, as the artist sees the selected pose.
#pragma once

#include "core/edit/scope.h"

bool pn_document_has_joints(const PnDocument *document);
/// Hangs a layer from another, or from none for NULL. The figure at rest looks as it did. Refuses to make a ring.
bool pn_joint_set_parent(PnDocument *draft, const char *layer, const char *parent, GError **error);
/// Whether pn_joint_set_parent would accept that.
bool pn_joint_can_hang(const PnDocument *document, const char *layer, const char *parent);

/// One row of the layers as a tree.
typedef struct {
    guint layer, depth;
} PnJointRow;
/// Every layer, each followed by its children. Layers of one parent go from front to back.
void pn_joints_outline(const PnDocument *document, PnJointRow rows[PN_MAX_LAYERS]);
/// The row of a layer in that tree, or -1.
/// @param depth optional
int pn_joints_row_of(const PnDocument *document, PnId layer, guint *depth);

/// Turns the selected layer clockwise on the screen, and so all that it carries.
void pn_joint_turn(PnDocument *draft, const PnEditScope *scope, double degrees);
/// Turns it as a drag about its pivot does, to a multiple of `step` degrees.
void pn_joint_drag(PnDocument *draft, const PnEditScope *scope, const double from[2], const double to[2], double step);
/// The angle from one point to another about a pivot: clockwise, from -180 to 180.
double pn_angle_about(const double pivot[2], const double from[2], const double to[2]);
