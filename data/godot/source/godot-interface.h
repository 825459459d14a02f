// The part of Godot's C interface, as of 4.4, that the add-on uses. A test compares it with Godot's own header.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// A Variant, in a Godot built for single precision. All zeros is null.
typedef struct {
    uint64_t opaque[3];
} Var;
/// A String or a StringName. All zeros is the empty one.
typedef struct {
    void *opaque;
} GdString;

typedef enum {
    GD_NIL = 0,
    GD_BOOL = 1,
    GD_INT = 2,
    GD_FLOAT = 3,
    GD_STRING = 4,
    GD_VECTOR2 = 5,
    GD_RECT2 = 7,
    GD_VECTOR3 = 9,
    GD_TRANSFORM2D = 11,
    GD_COLOR = 20,
    GD_STRING_NAME = 21,
    GD_RID = 23,
    GD_OBJECT = 24,
    GD_CALLABLE = 25,
    GD_DICTIONARY = 27,
    GD_ARRAY = 28,
    GD_PACKED_BYTE_ARRAY = 29,
    GD_PACKED_FLOAT64_ARRAY = 33,
    GD_PACKED_STRING_ARRAY = 34,
    GD_VARIANT_MAX = 39
} GdType;

enum { GD_CALL_ERROR_INVALID_ARGUMENT = 2, GD_CALL_ERROR_TOO_MANY_ARGUMENTS = 3, GD_CALL_ERROR_TOO_FEW_ARGUMENTS = 4 };
enum { GD_INITIALIZATION_SCENE = 2, GD_INITIALIZATION_EDITOR = 3 };
enum { GD_METHOD_FLAG_NORMAL = 1, GD_METHOD_FLAG_CONST = 4 };

typedef struct {
    int32_t error, argument, expected;
} GdCallError;

typedef struct {
    GdType type;
    GdString *name, *class_name;
    uint32_t hint;
    GdString *hint_string;
    uint32_t usage;
} GdPropertyInfo;

typedef struct {
    GdString *name;
    void *method_userdata;
    void (*call_func)(void *data, void *self, const Var *const *args, int64_t count, Var *result, GdCallError *error);
    void (*ptrcall_func)(void *data, void *self, const void *const *args, void *result);
    uint32_t method_flags;
    uint8_t has_return_value;
    GdPropertyInfo *return_value_info;
    int32_t return_value_metadata;
    uint32_t argument_count;
    GdPropertyInfo *arguments_info;
    int32_t *arguments_metadata;
    uint32_t default_argument_count;
    Var **default_arguments;
} GdClassMethodInfo;

typedef struct {
    uint8_t is_virtual, is_abstract, is_exposed, is_runtime;
    void *icon_path, *set_func, *get_func, *get_property_list_func, *free_property_list_func;
    void *property_can_revert_func, *property_get_revert_func;
    uint8_t (*validate_property_func)(void *self, GdPropertyInfo *property);
    void (*notification_func)(void *self, int32_t what, uint8_t reversed);
    void *to_string_func, *reference_func, *unreference_func;
    void *(*create_instance_func)(void *data, uint8_t notify);
    void (*free_instance_func)(void *data, void *self);
    void *recreate_instance_func, *get_virtual_func;
    void *(*get_virtual_call_data_func)(void *data, const GdString *name, uint32_t hash);
    void (*call_virtual_with_data_func)(void *self, const GdString *name, void *data, const void *const *args,
                                        void *result);
    void *class_userdata;
} GdClassCreationInfo4;

typedef struct {
    void *create_callback, *free_callback, *reference_callback;
} GdInstanceBindingCallbacks;

typedef struct {
    int32_t minimum_initialization_level;
    void *userdata;
    void (*initialize)(void *data, int32_t level);
    void (*deinitialize)(void *data, int32_t level);
} GdInitialization;

typedef void (*GdFunction)(void);
typedef GdFunction (*GdGetFunction)(const char *name);
typedef void (*GdConverter)(void *to, const void *from);
typedef void (*GdDestructor)(void *value);

// clang-format off
#define GD_FUNCTIONS(F) \
    F(void, print_error, (const char *, const char *, const char *, int32_t, uint8_t)) \
    F(void, variant_new_copy, (Var *, const Var *)) \
    F(void, variant_destroy, (Var *)) \
    F(void, variant_call, (Var *, const GdString *, const Var *const *, int64_t, Var *, GdCallError *)) \
    F(void, variant_construct, (GdType, Var *, const Var *const *, int32_t, GdCallError *)) \
    F(void, variant_set, (Var *, const Var *, const Var *, uint8_t *)) \
    F(uint8_t, variant_booleanize, (const Var *)) \
    F(GdType, variant_get_type, (const Var *)) \
    F(uint64_t, variant_get_object_instance_id, (const Var *)) \
    F(uint8_t, variant_can_convert_strict, (GdType, GdType)) \
    F(GdDestructor, variant_get_ptr_destructor, (GdType)) \
    F(GdConverter, get_variant_from_type_constructor, (GdType)) \
    F(GdConverter, get_variant_to_type_constructor, (GdType)) \
    F(void, string_new_with_utf8_chars, (GdString *, const char *)) \
    F(int64_t, string_to_utf8_chars, (const GdString *, char *, int64_t)) \
    F(void, string_name_new_with_utf8_chars, (GdString *, const char *)) \
    F(uint8_t *, packed_byte_array_operator_index, (void *, int64_t)) \
    F(const uint8_t *, packed_byte_array_operator_index_const, (const void *, int64_t)) \
    F(void *, global_get_singleton, (const GdString *)) \
    F(void, object_method_bind_ptrcall, (const void *, void *, const void *const *, void *)) \
    F(void, object_set_instance, (void *, const GdString *, void *)) \
    F(void, object_set_instance_binding, (void *, void *, void *, const GdInstanceBindingCallbacks *)) \
    F(void *, object_get_instance_binding, (void *, void *, const GdInstanceBindingCallbacks *)) \
    F(void *, object_get_instance_from_id, (uint64_t)) \
    F(void, ref_set_object, (void *, void *)) \
    F(void *, classdb_construct_object2, (const GdString *)) \
    F(const void *, classdb_get_method_bind, (const GdString *, const GdString *, int64_t)) \
    F(void *, classdb_get_class_tag, (const GdString *)) \
    F(void, classdb_register_extension_class4, (void *, const GdString *, const GdString *, const GdClassCreationInfo4 *)) \
    F(void, classdb_register_extension_class_method, (void *, const GdString *, const GdClassMethodInfo *)) \
    F(void, classdb_register_extension_class_property, (void *, const GdString *, const GdPropertyInfo *, const GdString *, const GdString *)) \
    F(void, classdb_register_extension_class_signal, (void *, const GdString *, const GdString *, const GdPropertyInfo *, int64_t)) \
    F(void, classdb_unregister_extension_class, (void *, const GdString *))
// clang-format on
