// Widgets that are laid out by a .ui file. A path starts from ui/, and each child is an id in that file and a member of
// the widget's struct.
#pragma once

#include <gtk/gtk.h>

/// In a class's init: sets its template and binds the children.
#define PN_TEMPLATE(class, Type, path, ...)                                                                            \
    do {                                                                                                               \
        pn_set_template(GTK_WIDGET_CLASS(class), "/io/github/pantin/Pantin/" path);                                    \
        PN_MAP(PN_BIND_CHILD, class, Type, __VA_ARGS__)                                                                \
    } while (0)
/// After that: binds the handlers that the template names.
#define PN_TEMPLATE_CALLBACKS(class, ...)                                                                              \
    do {                                                                                                               \
        PN_MAP(PN_BIND_CALLBACK, class, , __VA_ARGS__)                                                                 \
    } while (0)
/// G_DEFINE_FINAL_TYPE for a widget whose instances start with no more than their template.
#define PN_DEFINE_WIDGET_TYPE(Type, prefix, PARENT)                                                                    \
    G_DEFINE_FINAL_TYPE(Type, prefix, PARENT)                                                                          \
    static void prefix##_init(Type *self)                                                                              \
    {                                                                                                                  \
        gtk_widget_init_template(GTK_WIDGET(self));                                                                    \
    }
/// The same, for one whose class needs no more than that either.
#define PN_DEFINE_TEMPLATE_TYPE(Type, prefix, PARENT, path, ...)                                                       \
    PN_DEFINE_WIDGET_TYPE(Type, prefix, PARENT)                                                                        \
    static void prefix##_class_init(Type##Class *class)                                                                \
    {                                                                                                                  \
        PN_TEMPLATE(class, Type, path, __VA_ARGS__);                                                                   \
    }

/// Any template may hold a PnSection; other types of ours need g_type_ensure first.
void pn_set_template(GtkWidgetClass *class, const char *resource);

#define PN_BIND_CHILD(class, Type, child) gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), Type, child);
#define PN_BIND_CALLBACK(class, unused, name) gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), name);
// PN_MAP calls a macro for each of its last arguments. Each rescan takes one more; past about 40, it does not compile.
#define PN_MAP(...) PN_RESCAN_13(PN_RESCAN_13(PN_RESCAN_13(PN_MAP_FIRST(__VA_ARGS__))))
#define PN_MAP_FIRST(macro, a, b, first, ...)                                                                          \
    macro(a, b, first) __VA_OPT__(PN_MAP_REST PN_PARENTHESES(macro, a, b, __VA_ARGS__))
#define PN_MAP_REST() PN_MAP_FIRST
#define PN_PARENTHESES ()
#define PN_RESCAN_13(...) PN_RESCAN_4(PN_RESCAN_4(PN_RESCAN_4(__VA_ARGS__)))
#define PN_RESCAN_4(...) PN_RESCAN(PN_RESCAN(PN_RESCAN(__VA_ARGS__)))
#define PN_RESCAN(...) __VA_ARGS__
