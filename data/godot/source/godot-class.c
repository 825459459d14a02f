#include "godot-class.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARAMETERS = 5, MOST_BOUND = 200 };
enum { HINT_ENUM = 2, HINT_RESOURCE_TYPE = 17, USAGE_DEFAULT = 6, USAGE_NIL_IS_VARIANT = 1 << 17 };

typedef struct {
    char name[32], type_name[24], fallback[16];
    GdType type;
} Parameter;

/// A method as Godot calls it.
typedef struct {
    const GdClass *class;
    GdMethodFunction function;  ///< NULL to read or write the property's field
    const GdProperty *property; ///< for its getter and setter
    Parameter result;           ///< with the method's name
    Parameter parameters[MOST_PARAMETERS];
    int count, required;
    bool is_const;
} Bound;

static Bound bound[MOST_BOUND];
static int bound_count;

// Signatures

static const char *read_word(const char *text, char *word, size_t size)
{
    size_t length = strcspn(text, "(), :");
    memcpy(word, text, length < size ? length : size - 1);
    return text + length;
}

static GdType type_named(const char *name)
{
    static const char *const names[GD_VARIANT_MAX] = {
        [GD_NIL] = "Variant",
        [GD_BOOL] = "bool",
        [GD_INT] = "int",
        [GD_FLOAT] = "float",
        [GD_STRING] = "String",
        [GD_STRING_NAME] = "StringName",
        [GD_VECTOR2] = "Vector2",
        [GD_VECTOR3] = "Vector3",
        [GD_COLOR] = "Color",
        [GD_DICTIONARY] = "Dictionary",
        [GD_ARRAY] = "Array",
        [GD_PACKED_BYTE_ARRAY] = "PackedByteArray",
        [GD_PACKED_FLOAT64_ARRAY] = "PackedFloat64Array",
        [GD_PACKED_STRING_ARRAY] = "PackedStringArray",
    };
    for (int type = 0; type < GD_VARIANT_MAX; type++)
        if (names[type] && strcmp(names[type], name) == 0)
            return type;
    return GD_OBJECT;
}

/// "name: Type", or "name: Type = default"
static const char *read_parameter(const char *text, Parameter *parameter)
{
    text = read_word(text, parameter->name, sizeof parameter->name);
    text = read_word(text + 2, parameter->type_name, sizeof parameter->type_name);
    parameter->type = type_named(parameter->type_name);
    return *text == ' ' ? read_word(text + 3, parameter->fallback, sizeof parameter->fallback) : text;
}

static Bound read_signature(const char *text)
{
    Bound method = {0};
    text = read_word(text, method.result.name, sizeof method.result.name) + 1;
    for (; *text != ')'; text += *text == ',' ? 2 : 0) {
        text = read_parameter(text, &method.parameters[method.count]);
        method.required += !*method.parameters[method.count++].fallback;
    }
    if (text[1]) {
        read_word(text + strlen(") -> "), method.result.type_name, sizeof method.result.type_name);
        method.result.type = type_named(method.result.type_name);
    }
    return method;
}

static Var fallback_of(const Parameter *parameter)
{
    const char *text = parameter->fallback;
    return parameter->type == GD_STRING ? CALL(gd_text(text), "replace", gd_text("\""), gd_text(""))
           : parameter->type == GD_BOOL ? gd_bool(*text == 't')
                                        : gd_int(strtol(text, NULL, 10));
}

static GdPropertyInfo describe(const Parameter *parameter)
{
    return (GdPropertyInfo){
        .type = parameter->type,
        .name = gd_string(GD_STRING_NAME, parameter->name),
        .class_name = gd_string(GD_STRING_NAME, parameter->type == GD_OBJECT ? parameter->type_name : ""),
        .hint_string = gd_string(GD_STRING, ""),
        .usage = USAGE_DEFAULT | (parameter->type == GD_NIL && *parameter->type_name ? USAGE_NIL_IS_VARIANT : 0),
    };
}

// Calls from Godot

static void end_call(GdInstance *self)
{
    if (--self->calls == 0 && !self->object)
        free(self);
}

static Var use_field(const Bound *method, void *self, const Var *args)
{
    void *field = (char *)self + method->property->field;
    GdType type = method->count ? method->parameters[0].type : method->result.type;
    bool is_plain = type == GD_BOOL || type == GD_INT;
    if (!method->count)
        return is_plain ? gd_from(type, field) : *(Var *)field;
    if (is_plain)
        gd_to(type, args[0], field);
    else
        gd_keep(field, args[0]);
    return NIL;
}

static Var invoke(const Bound *method, GdInstance *self, const Var *args)
{
    const GdClass *class = method->class;
    Var result = NIL;
    self->calls++;
    const char *name = method->result.name;
    if (method->property || *name == '_' || !class->can_call || class->can_call(self, name)) {
        result = method->property && !method->function ? use_field(method, self, args) : method->function(self, args);
        if (class->changed && !method->is_const && self->object)
            class->changed(self, !method->property);
    }
    end_call(self);
    GdType type = method->result.type;
    return gd_type(result) == GD_NIL && type != GD_NIL && type != GD_OBJECT ? EMPTY(type) : result;
}

static bool convert(Var *value, GdType wanted)
{
    GdType type = gd_type(*value);
    if (type == wanted || wanted == GD_NIL || (wanted == GD_OBJECT && type == GD_NIL))
        return true;
    if (!gd.variant_can_convert_strict(type, wanted))
        return false;
    *value = gd_construct(wanted, value, 1);
    return gd_type(*value) == wanted;
}

static void call_with_variants(void *data, void *self, const Var *const *given, int64_t count, Var *result,
                               GdCallError *error)
{
    const Bound *method = data;
    *error = count > method->count      ? (GdCallError){GD_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, method->count}
             : count < method->required ? (GdCallError){GD_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, method->required}
                                        : (GdCallError){0};
    GdTemporary *mark = gd_begin();
    Var args[MOST_PARAMETERS] = {0};
    for (int i = 0; i < method->count && !error->error; i++) {
        args[i] = i < count ? *given[i] : fallback_of(&method->parameters[i]);
        if (!convert(&args[i], method->parameters[i].type))
            *error = (GdCallError){GD_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)method->parameters[i].type};
    }
    if (!error->error)
        gd_keep(result, invoke(method, self, args));
    gd_end(mark);
}

static void call_with_pointers(void *data, void *self, const void *const *given, void *result)
{
    const Bound *method = data;
    GdTemporary *mark = gd_begin();
    Var args[MOST_PARAMETERS] = {0};
    for (int i = 0; i < method->count; i++) {
        GdType type = method->parameters[i].type;
        if (given[i])
            args[i] = type == GD_NIL ? *(const Var *)given[i] : gd_from(type, given[i]);
    }
    Var value = invoke(method, self, args);
    GdType type = method->result.type;
    if (type == GD_OBJECT && gd_as_object(value)) {
        gd.ref_set_object(result, gd_as_object(value)); // the only objects returned are resources
    } else if (type == GD_NIL && *method->result.type_name) {
        gd_keep(result, value);
    } else if (type != GD_NIL && type != GD_OBJECT) {
        GdDestructor destroy = gd.variant_get_ptr_destructor(type);
        if (destroy)
            destroy(result);
        gd_to(type, value, result);
    }
    gd_end(mark);
}

static void *find_virtual(void *class, const GdString *name, uint32_t hash)
{
    (void)hash;
    GdTemporary *mark = gd_begin();
    const char *text = gd_as_text(gd_from(GD_STRING_NAME, name));
    Bound *found = NULL;
    for (int i = 0; i < bound_count; i++)
        if (bound[i].class == class && strcmp(bound[i].result.name, text) == 0)
            found = &bound[i];
    gd_end(mark);
    return found;
}

static void call_virtual(void *self, const GdString *name, void *data, const void *const *args, void *result)
{
    (void)name;
    call_with_pointers(data, self, args, result);
}

static void notify(void *instance, int32_t what, uint8_t reversed)
{
    (void)reversed;
    GdInstance *self = instance;
    GdTemporary *mark = gd_begin();
    self->calls++;
    self->class->notify(self, what);
    end_call(self);
    gd_end(mark);
}

static uint8_t list_choices(void *instance, GdPropertyInfo *info)
{
    const GdInstance *self = instance;
    GdTemporary *mark = gd_begin();
    const char *start = gd_format("%s:", gd_as_text(gd_from(GD_STRING_NAME, info->name))), *choices = NULL;
    for (const GdProperty *property = self->class->properties; property->signature; property++)
        if (property->list && strncmp(property->signature, start, strlen(start)) == 0)
            choices = property->list(instance);
    if (choices) {
        info->hint = HINT_ENUM;
        gd.variant_get_ptr_destructor(GD_STRING)(info->hint_string);
        gd.string_new_with_utf8_chars(info->hint_string, choices);
    }
    gd_end(mark);
    return choices != NULL;
}

static void *create_instance(void *data, uint8_t notifies)
{
    static const GdInstanceBindingCallbacks no_callbacks;
    const GdClass *class = data;
    GdTemporary *mark = gd_begin();
    GdInstance *self = gd_calloc(1, class->size);
    *self = (GdInstance){class, gd.classdb_construct_object2(gd_string(GD_STRING_NAME, class->parent))};
    gd.object_set_instance(self->object, gd_string(GD_STRING_NAME, class->name), self);
    gd.object_set_instance_binding(self->object, gd.library, self, &no_callbacks);
    if (class->create)
        class->create(self);
    if (notifies) // NOTIFICATION_POSTINITIALIZE
        gd.object_method_bind_ptrcall(gd.notification, self->object, (const void *[]){&(int64_t){0}, &(uint8_t){0}},
                                      NULL);
    gd_end(mark);
    return self->object;
}

static void free_instance(void *class, void *instance)
{
    (void)class;
    GdInstance *self = instance;
    self->object = NULL;
    self->calls++;
    if (self->class->destroy)
        self->class->destroy(self);
    end_call(self);
}

void *gd_instance(Var value, const GdClass *class)
{
    void *object = gd_as_object(value);
    GdInstance *self = object ? gd.object_get_instance_binding(object, gd.library, NULL) : NULL;
    return self && self->class == class ? self : NULL;
}

Var gd_self(const void *self)
{
    return gd_object(((const GdInstance *)self)->object);
}

// Registering

static void add_method(const GdClass *class, const char *signature, GdMethodFunction function,
                       const GdProperty *property)
{
    if (bound_count == MOST_BOUND)
        abort();
    Bound *method = &bound[bound_count++];
    *method = read_signature(signature);
    method->class = class;
    method->function = function;
    method->property = property;
    method->is_const = *signature == '_' || strncmp(signature, "get_", 4) == 0 || strncmp(signature, "is_", 3) == 0;
    if (*signature == '_')
        return;
    GdPropertyInfo result = describe(&method->result), parameters[MOST_PARAMETERS];
    Var fallbacks[MOST_PARAMETERS], *pointers[MOST_PARAMETERS];
    for (int i = 0; i < method->count; i++) {
        parameters[i] = describe(&method->parameters[i]);
        fallbacks[i] = i < method->required ? NIL : fallback_of(&method->parameters[i]);
        pointers[i] = &fallbacks[i];
    }
    const GdClassMethodInfo info = {
        .name = result.name,
        .method_userdata = method,
        .call_func = call_with_variants,
        .ptrcall_func = call_with_pointers,
        .method_flags = GD_METHOD_FLAG_NORMAL | (method->is_const ? GD_METHOD_FLAG_CONST : 0),
        .has_return_value = *method->result.type_name != '\0',
        .return_value_info = &result,
        .argument_count = method->count,
        .arguments_info = parameters,
        .arguments_metadata = (int32_t[MOST_PARAMETERS]){0},
        .default_argument_count = method->count - method->required,
        .default_arguments = pointers + method->required,
    };
    gd.classdb_register_extension_class_method(gd.library, gd_string(GD_STRING_NAME, class->name), &info);
}

static void add_property(const GdClass *class, const GdProperty *property)
{
    Parameter value = {0};
    read_parameter(property->signature, &value);
    bool can_set = property->set || property->field;
    const char *getter = gd_format("get_%s", value.name), *setter = can_set ? gd_format("set_%s", value.name) : "";
    add_method(class, gd_format("%s() -> %s", getter, value.type_name), property->get, property);
    if (can_set)
        add_method(class, gd_format("%s(value: %s)", setter, value.type_name), property->set, property);
    GdPropertyInfo info = describe(&value);
    info.usage = can_set ? USAGE_DEFAULT : 0;
    info.hint = value.type == GD_OBJECT ? HINT_RESOURCE_TYPE : property->choices ? HINT_ENUM : 0;
    info.hint_string = gd_string(GD_STRING, value.type == GD_OBJECT ? value.type_name : property->choices);
    gd.classdb_register_extension_class_property(gd.library, gd_string(GD_STRING_NAME, class->name), &info,
                                                 gd_string(GD_STRING_NAME, setter), gd_string(GD_STRING_NAME, getter));
}

static void add_signal(const GdClass *class, const char *signature)
{
    Bound signal = read_signature(signature);
    GdPropertyInfo parameters[MOST_PARAMETERS];
    for (int i = 0; i < signal.count; i++)
        parameters[i] = describe(&signal.parameters[i]);
    gd.classdb_register_extension_class_signal(gd.library, gd_string(GD_STRING_NAME, class->name),
                                               gd_string(GD_STRING_NAME, signal.result.name), parameters, signal.count);
}

void gd_register(const GdClass *class)
{
    const GdClassCreationInfo4 info = {
        .is_exposed = true,
        .validate_property_func = class->properties ? list_choices : NULL,
        .notification_func = class->notify ? notify : NULL,
        .create_instance_func = create_instance,
        .free_instance_func = free_instance,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = (void *)class,
    };
    gd.classdb_register_extension_class4(gd.library, gd_string(GD_STRING_NAME, class->name),
                                         gd_string(GD_STRING_NAME, class->parent), &info);
    for (int i = 0; i < COUNT(class->methods); i++)
        for (const GdMethod *method = class->methods[i]; method && method->signature; method++)
            add_method(class, method->signature, method->function, NULL);
    for (const GdProperty *property = class->properties; property && property->signature; property++)
        add_property(class, property);
    for (const GdMethod *signal = class->signals; signal && signal->signature; signal++)
        add_signal(class, signal->signature);
}

// Help. Godot knows the signatures already, and takes the descriptions from here by name.

static const char *escaped(const char *text)
{
    return gd_as_text(CALL(gd_text(text), "xml_escape"));
}

static const char *add_rows(const char *xml, const char *tag, const GdMethod *rows)
{
    for (const GdMethod *row = rows; row && row->signature; row++)
        if (row->help)
            xml = gd_format("%s<%s name=\"%s\"><description>%s</description></%s>", xml, tag,
                            read_signature(row->signature).result.name, escaped(row->help), tag);
    return xml;
}

const char *gd_help(const GdClass *class)
{
    const char *methods = "", *members = "";
    for (int i = 0; i < COUNT(class->methods); i++)
        methods = add_rows(methods, "method", class->methods[i]);
    for (const GdProperty *property = class->properties; property && property->signature; property++) {
        Parameter value = {0};
        read_parameter(property->signature, &value);
        members = gd_format("%s<member name=\"%s\" type=\"%s\">%s</member>", members, value.name, value.type_name,
                            escaped(property->help));
    }
    return gd_format("<?xml version=\"1.0\" encoding=\"UTF-8\" ?>\n<class name=\"%s\" inherits=\"%s\">"
                     "<brief_description>%s</brief_description><description>%s</description>"
                     "<methods>%s</methods><members>%s</members><signals>%s</signals></class>",
                     class->name, class->parent, escaped(class->brief), escaped(class->help), methods, members,
                     add_rows("", "signal", class->signals));
}
