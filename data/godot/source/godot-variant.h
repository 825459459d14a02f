// Godot's values, and calls to its methods by name.
//
// A Var that a function here gives is a temporary: it lasts until the add-on returns to Godot, and so does a text. To
// hold one for longer, use gd_keep.
#pragma once

#include <stdbool.h>

#include "godot-interface.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define NIL ((Var){{0}})

typedef struct {
#define GD_MEMBER(result, name, parameters) result(*name) parameters; // NOLINT(bugprone-macro-parentheses)
    GD_FUNCTIONS(GD_MEMBER)
#undef GD_MEMBER
    void *library;
    bool is_editor;
    /// For the few methods that every character calls in every frame, and for an object that is still being made.
    const void *add_rect, *add_transform, *get_transform, *set_position, *queue_redraw, *process_delta, *physics_delta,
        *notification;
    void *rendering_server;
} Godot;
extern Godot gd;

/// False if this Godot lacks a function.
bool gd_connect(GdGetFunction get, void *library);
/// Finds the methods above, once Godot has its scene classes.
bool gd_find_methods(void);

/// Whatever Godot calls starts with gd_begin, and passes what that gave to gd_end, which frees the temporaries.
typedef struct GdTemporary GdTemporary;
GdTemporary *gd_begin(void);
void gd_end(const GdTemporary *mark);
/// Temporary memory.
void *gd_allocate(size_t size);
/// calloc, which like Godot does not go on without memory.
void *gd_calloc(size_t count, size_t size);
const char *gd_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
/// Writes to Godot's log.
void gd_error(const char *text);
/// Replaces the value that `slot` holds. Keep NIL to let go of it.
void gd_keep(Var *slot, Var value);

typedef struct {
    double x, y;
} Point;

GdType gd_type(Var value);
/// From and to the form that Godot has in memory. gd_to constructs, and does nothing for a value of another type.
Var gd_from(GdType type, const void *native);
void gd_to(GdType type, Var value, void *native);
Var gd_construct(GdType type, const Var *args, int count);

Var gd_bool(bool value);
Var gd_int(int64_t value);
Var gd_real(double value);
/// NULL is "".
Var gd_text(const char *text);
Var gd_vector2(Point point);
Var gd_vector3(const double vector[3]);
Var gd_rect(double x, double y, double width, double height);
Var gd_colour(uint32_t rgb);
Var gd_bytes(const void *bytes, size_t size);
Var gd_object(void *object);
/// A temporary String or StringName.
GdString *gd_string(GdType type, const char *text);

bool gd_is_true(Var value);
int64_t gd_as_int(Var value);
double gd_as_real(Var value);
/// Of a String or StringName; otherwise "".
const char *gd_as_text(Var value);
Point gd_as_point(Var value);
uint32_t gd_as_colour(Var value);
const uint8_t *gd_as_bytes(Var value, size_t *size);
/// NULL for one that has been freed.
void *gd_as_object(Var value);

Var gd_singleton(const char *name);
Var gd_call(Var self, const char *method, const Var *args, int count);
/// Sets an entry of a dictionary, or a property.
void gd_set(Var self, const char *key, Var value);

/// CALL(node, "add_child", child)
#define CALL(self, ...) GD_CALL(self, __VA_ARGS__, NIL)
#define GD_CALL(self, method, ...) gd_call(self, method, (Var[]){__VA_ARGS__}, COUNT(((Var[]){__VA_ARGS__})) - 1)
#define CALL_STATIC(class, method, ...)                                                                                \
    CALL(gd_singleton("ClassDB"), "class_call_static", gd_text(class), gd_text(method), __VA_ARGS__)
#define EMPTY(type) gd_construct(type, NULL, 0)
/// A new object. Free a node that does not go into the tree.
Var gd_new(const char *class);
Var gd_callable(Var object, const char *method);
