// What the choices that several views offer are called. Each list is translated, in the order of its enum, and ends in
// NULL.
#pragma once

const char *const *pn_perspective_names(void);
const char *const *pn_tween_property_names(void);
const char *const *pn_curve_names(void);
const char *const *pn_scope_names(void);
