#include "godot-variant.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 8 };

Godot gd;
static GdConverter from_native[GD_VARIANT_MAX], to_native[GD_VARIANT_MAX];

bool gd_connect(GdGetFunction get, void *library)
{
    bool found = true;
    // NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FIND(result, name, parameters) found &= (gd.name = (result(*) parameters)get(#name)) != NULL;
    GD_FUNCTIONS(FIND)
    gd.library = library;
    for (int type = GD_BOOL; found && type < GD_VARIANT_MAX; type++) {
        from_native[type] = gd.get_variant_from_type_constructor(type);
        to_native[type] = gd.get_variant_to_type_constructor(type);
    }
    return found;
}

bool gd_find_methods(void)
{
    const struct {
        const void **bind;
        const char *class, *method;
        int64_t hash; ///< of its signature, from Godot's extension_api.json
    } methods[] = {
        {&gd.add_rect, "RenderingServer", "canvas_item_add_texture_rect_region", 485157892},
        {&gd.add_transform, "RenderingServer", "canvas_item_add_set_transform", 1246044741},
        {&gd.get_transform, "CanvasItem", "get_transform", 3814499831},
        {&gd.queue_redraw, "CanvasItem", "queue_redraw", 3218959716},
        {&gd.set_position, "Node2D", "set_position", 743155724},
        {&gd.process_delta, "Node", "get_process_delta_time", 1740695150},
        {&gd.physics_delta, "Node", "get_physics_process_delta_time", 1740695150},
        {&gd.notification, "Object", "notification", 4023243586},
    };
    bool found = true;
    for (int i = 0; i < COUNT(methods); i++) {
        *methods[i].bind = gd.classdb_get_method_bind(gd_string(GD_STRING_NAME, methods[i].class),
                                                      gd_string(GD_STRING_NAME, methods[i].method), methods[i].hash);
        found &= *methods[i].bind != NULL;
    }
    gd.is_editor = gd_is_true(CALL(gd_singleton("Engine"), "is_editor_hint"));
    return found;
}

// Temporaries

struct GdTemporary {
    GdTemporary *earlier;
    GdDestructor destroy;
    uint64_t data[];
};

static _Thread_local GdTemporary *latest;

void *gd_calloc(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

static void *add_temporary(size_t size, GdDestructor destroy)
{
    GdTemporary *temporary = gd_calloc(1, sizeof *temporary + size);
    *temporary = (GdTemporary){latest, destroy};
    latest = temporary;
    return temporary->data;
}

GdTemporary *gd_begin(void)
{
    return latest;
}

void gd_end(const GdTemporary *mark)
{
    while (latest != mark) {
        GdTemporary *temporary = latest;
        latest = temporary->earlier;
        if (temporary->destroy)
            temporary->destroy(temporary->data);
        free(temporary);
    }
}

void *gd_allocate(size_t size)
{
    return add_temporary(size, NULL);
}

static void destroy_variant(void *value)
{
    gd.variant_destroy(value);
}

static Var temporary(Var owned)
{
    GdType type = gd_type(owned);
    if (type == GD_STRING || type >= GD_TRANSFORM2D)
        *(Var *)add_temporary(sizeof owned, destroy_variant) = owned;
    return owned;
}

const char *gd_format(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);
    char *text = gd_allocate(size);
    va_start(args, format);
    vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

void gd_error(const char *text)
{
    gd.print_error(text, "Pantin", "addons/pantin", 0, true);
}

void gd_keep(Var *slot, Var value)
{
    Var old = *slot;
    gd.variant_new_copy(slot, &value);
    gd.variant_destroy(&old);
}

// Making values

GdType gd_type(Var value)
{
    return gd.variant_get_type(&value);
}

Var gd_from(GdType type, const void *native)
{
    Var value = NIL;
    from_native[type](&value, native);
    return temporary(value);
}

void gd_to(GdType type, Var value, void *native)
{
    if (gd_type(value) == type)
        to_native[type](native, &value);
}

Var gd_construct(GdType type, const Var *args, int count)
{
    const Var *pointers[MOST_ARGUMENTS];
    for (int i = 0; i < count; i++)
        pointers[i] = &args[i];
    Var value = NIL;
    gd.variant_construct(type, &value, pointers, count, &(GdCallError){0});
    return temporary(value);
}

Var gd_bool(bool value)
{
    return gd_from(GD_BOOL, &(uint8_t){value});
}

Var gd_int(int64_t value)
{
    return gd_from(GD_INT, &value);
}

Var gd_real(double value)
{
    return gd_from(GD_FLOAT, &value);
}

GdString *gd_string(GdType type, const char *text)
{
    GdString *string = add_temporary(sizeof *string, gd.variant_get_ptr_destructor(type));
    (type == GD_STRING ? gd.string_new_with_utf8_chars : gd.string_name_new_with_utf8_chars)(string, text ? text : "");
    return string;
}

Var gd_text(const char *text)
{
    return gd_from(GD_STRING, gd_string(GD_STRING, text));
}

Var gd_vector2(Point point)
{
    return gd_from(GD_VECTOR2, (float[]){(float)point.x, (float)point.y});
}

Var gd_vector3(const double vector[3])
{
    return gd_from(GD_VECTOR3, (float[]){(float)vector[0], (float)vector[1], (float)vector[2]});
}

Var gd_rect(double x, double y, double width, double height)
{
    return gd_from(GD_RECT2, (float[]){(float)x, (float)y, (float)width, (float)height});
}

Var gd_colour(uint32_t rgb)
{
    return gd_from(GD_COLOR, (float[]){(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255,
                                       (float)(rgb & 255) / 255, 1});
}

static void *native_bytes(Var array)
{
    void *native = add_temporary(2 * sizeof(void *), gd.variant_get_ptr_destructor(GD_PACKED_BYTE_ARRAY));
    gd_to(GD_PACKED_BYTE_ARRAY, array, native);
    return native;
}

Var gd_bytes(const void *bytes, size_t size)
{
    Var array = EMPTY(GD_PACKED_BYTE_ARRAY);
    if (size == 0 || gd_as_int(CALL(array, "resize", gd_int((int64_t)size))) != 0)
        return array;
    void *native = native_bytes(array);
    memcpy(gd.packed_byte_array_operator_index(native, 0), bytes, size);
    return gd_from(GD_PACKED_BYTE_ARRAY, native);
}

Var gd_object(void *object)
{
    return object ? gd_from(GD_OBJECT, &object) : NIL;
}

// Reading values

bool gd_is_true(Var value)
{
    return gd.variant_booleanize(&value);
}

int64_t gd_as_int(Var value)
{
    int64_t number = 0;
    gd_to(GD_INT, value, &number);
    return number;
}

double gd_as_real(Var value)
{
    double number = (double)gd_as_int(value);
    gd_to(GD_FLOAT, value, &number);
    return number;
}

const char *gd_as_text(Var value)
{
    if (gd_type(value) == GD_STRING_NAME)
        value = gd_construct(GD_STRING, &value, 1);
    GdString *string = add_temporary(sizeof *string, gd.variant_get_ptr_destructor(GD_STRING));
    gd_to(GD_STRING, value, string);
    int64_t length = gd.string_to_utf8_chars(string, NULL, 0);
    char *text = gd_allocate((size_t)length + 1);
    gd.string_to_utf8_chars(string, text, length);
    return text;
}

Point gd_as_point(Var value)
{
    float vector[2] = {0};
    gd_to(GD_VECTOR2, value, vector);
    return (Point){vector[0], vector[1]};
}

uint32_t gd_as_colour(Var value)
{
    float colour[4] = {0};
    gd_to(GD_COLOR, value, colour);
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 | (uint32_t)roundf(255 * fminf(fmaxf(colour[i], 0), 1));
    return rgb;
}

const uint8_t *gd_as_bytes(Var value, size_t *size)
{
    *size = gd_type(value) == GD_PACKED_BYTE_ARRAY ? (size_t)gd_as_int(CALL(value, "size")) : 0;
    return *size ? gd.packed_byte_array_operator_index_const(native_bytes(value), 0) : (const uint8_t *)"";
}

void *gd_as_object(Var value)
{
    return gd.object_get_instance_from_id(gd.variant_get_object_instance_id(&value));
}

// Calling

Var gd_singleton(const char *name)
{
    return gd_object(gd.global_get_singleton(gd_string(GD_STRING_NAME, name)));
}

Var gd_call(Var self, const char *method, const Var *args, int count)
{
    const Var *pointers[MOST_ARGUMENTS];
    for (int i = 0; i < count; i++)
        pointers[i] = &args[i];
    Var result = NIL;
    GdCallError error = {0};
    gd.variant_call(&self, gd_string(GD_STRING_NAME, method), pointers, count, &result, &error);
    if (error.error)
        gd_error(gd_format("Pantin could not call Godot's %s().", method));
    return temporary(result);
}

void gd_set(Var self, const char *key, Var value)
{
    Var name = gd_text(key);
    gd.variant_set(&self, &name, &value, &(uint8_t){0});
}

Var gd_new(const char *class)
{
    return CALL(gd_singleton("ClassDB"), "instantiate", gd_text(class));
}

Var gd_callable(Var object, const char *method)
{
    return gd_construct(GD_CALLABLE, (Var[]){object, gd_text(method)}, 2);
}
