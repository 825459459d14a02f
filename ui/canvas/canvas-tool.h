// What the pointer does on the Pose canvas. One tool is in use at a time.
//
// Tools work in picture space: the character's position is (0, 0), y runs down, and a unit is one pixel of the art.
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    double x, y;
    double from_x, from_y; ///< where the press was
    double pixel;          ///< the size of one pixel of the screen
    GdkModifierType modifiers;
    bool secondary; ///< the right button
    bool cancelled; ///< for `release`: the button is still down, and the drag was cut short
} PnCanvasPointer;

/// Every function is optional, and gets the object that the tool was added with.
typedef struct {
    const char *name;  ///< the target of the `win.tool` action
    const char *icon;  ///< of its button in the tool bar
    const char *label; ///< marked with N_()
    const char *hint;  ///< one line under the canvas, marked with N_()
    const char *key;   ///< an accelerator
    /// The pose is drawn where the frames' offsets have taken it, among all the others, and the tool's (0, 0) is where
    /// the action starts.
    bool travels;

    /// Draws over the pose, unless overlays are hidden. `pixel` is the size of one pixel of the screen.
    void (*draw)(void *object, cairo_t *cairo, double pixel);
    /// The same, while another tool is in use; always in picture space.
    void (*draw_idle)(void *object, cairo_t *cairo, double pixel);
    /// The name of the cursor to show there, or NULL for the usual one.
    const char *(*cursor)(void *object, const PnCanvasPointer *pointer);
    void (*press)(void *object, const PnCanvasPointer *pointer);
    /// Called once the pointer has left the place of the press.
    void (*drag)(void *object, const PnCanvasPointer *pointer);
    /// Follows every press. The canvas then ends the workspace's gesture.
    void (*release)(void *object, const PnCanvasPointer *pointer);
    /// Ctrl + arrows.
    void (*nudge)(void *object, double dx, double dy);
    /// The Delete key.
    void (*remove)(void *object);
} PnCanvasTool;
