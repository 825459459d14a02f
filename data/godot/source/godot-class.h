// Makes a Godot class, with its help, from tables. Signatures are written as in GDScript, and help in Godot's BBCode.
#pragma once

#include "godot-variant.h"

typedef struct GdClass GdClass;

/// The start of every instance.
typedef struct {
    const GdClass *class;
    void *object; ///< NULL once Godot has freed it, which a signal's handler may do in the middle of a call
    int calls;    ///< under way; the memory lasts until they end
} GdInstance;

/// The arguments have the types of the signature, with defaults filled in.
typedef Var (*GdMethodFunction)(void *self, const Var *args);
#define GD_METHOD(Type, name)                                                                                          \
    static Var name(Type *self __attribute__((unused)), const Var *args __attribute__((unused)))
#define FUNCTION(name) ((GdMethodFunction)(name))

/// Every table ends with an empty row. A name that starts with "_" overrides a virtual method. One that starts with
/// "get_" or "is_" changes nothing.
typedef struct {
    const char *signature;
    GdMethodFunction function; ///< NULL for a signal
    const char *help;
} GdMethod;

typedef struct {
    const char *signature;
    const char *help;
    size_t field;                    ///< the offset of a bool, of an int64_t or, for other types, of a Var
    GdMethodFunction get, set;       ///< in place of reading and writing the field; with only `get`, it cannot be set
    const char *choices;             ///< for an int: "First,Second"
    const char *(*list)(void *self); ///< the choices of one instance, or NULL
} GdProperty;

struct GdClass {
    const char *name, *parent;
    const char *brief, *help;
    size_t size;
    const GdMethod *methods[4], *signals;
    const GdProperty *properties;
    // These may be NULL.
    void (*create)(void *self);
    void (*destroy)(void *self);
    void (*notify)(void *self, int what);
    bool (*can_call)(void *self, const char *method); ///< if not, a method gives its type's empty value
    void (*changed)(void *self, bool by_method);      ///< after a method or setter that may have changed something
};

void gd_register(const GdClass *class);
/// The class's page of Godot's help, as XML.
const char *gd_help(const GdClass *class);
/// NULL unless the value is an object of that class.
void *gd_instance(Var value, const GdClass *class);
/// An instance's object.
Var gd_self(const void *self);
