// PantinAnchor and PantinArea: children of a PantinActor that follow its pose.
#include <string.h>

#include "godot-pantin.h"

enum { INTERNAL_MODE_BACK = 2 };

typedef struct {
    GdInstance instance;
    Var name; ///< of the anchor, or of the box
    bool hides;
    int64_t kind;
    Var shapes;
} Rider;

static Actor *actor_of(const Rider *self)
{
    return gd_instance(CALL(gd_self(self), "get_parent"), &actor_class);
}

static void follow_anchor(const Rider *self, const Actor *actor)
{
    double position[3];
    bool is_found = pantin_actor_anchor(ACTOR(actor), gd_as_text(self->name), position);
    gd_set(gd_self(self), "position", gd_vector2(actor_to_local(actor, position)));
    if (self->hides)
        gd_set(gd_self(self), "visible", gd_bool(is_found));
}

static void follow(const Rider *self, const Actor *actor)
{
    if (!actor || !actor->actor)
        return;
    if (self->instance.class == &anchor_class)
        follow_anchor(self, actor);
    else // shapes cannot change while Godot is reporting overlaps, which is just when a game reacts to one
        CALL(gd_self(self), "call_deferred", gd_text("update_shapes"));
}

void actor_move_riders(const Actor *self)
{
    Var children = CALL(gd_self(self), "get_children");
    for (int64_t i = 0, count = gd_as_int(CALL(children, "size")); i < count; i++) {
        Var child = CALL(children, "get", gd_int(i));
        const Rider *rider = gd_instance(child, &anchor_class);
        if (rider || (rider = gd_instance(child, &area_class)))
            follow(rider, self);
    }
}

static void changed(void *self, bool by_method)
{
    if (!by_method)
        follow(self, actor_of(self));
}

static void notify(void *self, int what)
{
    Actor *actor = what == NOTIFY_ENTER_TREE ? actor_of(self) : NULL;
    if (actor) {
        actor->has_riders = true;
        follow(self, actor);
    }
}

static void destroy(void *instance)
{
    Rider *self = instance;
    gd_keep(&self->name, NIL);
    gd_keep(&self->shapes, NIL);
}

GD_METHOD(Rider, get_warnings)
{
    Var warnings = EMPTY(GD_PACKED_STRING_ARRAY);
    if (!actor_of(self))
        CALL(warnings, "append", gd_text("This node only works as a child of a PantinActor."));
    return warnings;
}

static const GdMethod rider_methods[] = {
    {"_get_configuration_warnings() -> PackedStringArray", FUNCTION(get_warnings)},
    {0},
};

// PantinAnchor

static void create_anchor(void *self)
{
    ((Rider *)self)->hides = true;
}

static const char *list_anchors(void *self)
{
    const Actor *actor = actor_of(self);
    return actor ? character_list(actor->character, "get_anchors") : NULL;
}

static const GdProperty anchor_properties[] = {
    {"anchor: String", "The anchor that it rides.", offsetof(Rider, name), .list = list_anchors},
    {"hide_when_missing: bool", "Whether it is hidden in the poses that lack the anchor. It is then at the feet.",
     offsetof(Rider, hides)},
    {0},
};

const GdClass anchor_class = {
    "PantinAnchor",
    "Node2D",
    "Rides an anchor of a Pantin character.",
    "Make it a child of a [PantinActor], and give it children of its own: a torch's light, a trail, a held thing.",
    sizeof(Rider),
    .methods = {rider_methods},
    .properties = anchor_properties,
    .create = create_anchor,
    .destroy = destroy,
    .notify = notify,
    .changed = changed,
};

// PantinArea

static Var shape_node(Rider *self, int64_t index)
{
    if (index < gd_as_int(CALL(self->shapes, "size")))
        return CALL(self->shapes, "get", gd_int(index));
    Var node = gd_new("CollisionShape2D");
    gd_set(node, "shape", gd_new("RectangleShape2D"));
    CALL(self->shapes, "append", node);
    CALL(gd_self(self), "add_child", node, gd_bool(false), gd_int(INTERNAL_MODE_BACK));
    return node;
}

static void use_shape(Var node, bool is_used)
{
    gd_set(node, "disabled", gd_bool(!is_used));
    gd_set(node, "visible", gd_bool(is_used));
}

GD_METHOD(Rider, update_shapes)
{
    const Actor *actor = actor_of(self);
    size_t count = actor && actor->actor ? pantin_actor_boxes(ACTOR(actor), NULL, 0) : 0;
    PantinBox *boxes = gd_allocate(count * sizeof *boxes);
    if (count > 0)
        pantin_actor_boxes(ACTOR(actor), boxes, count);
    const char *name = gd_as_text(self->name);
    int64_t used = 0;
    for (const PantinBox *box = boxes; box < boxes + count; box++) {
        if (box->info->kind != self->kind || (*name && strcmp(name, box->info->name ? box->info->name : "") != 0))
            continue;
        Var node = shape_node(self, used++);
        const double middle[] = {(box->left + box->right) / 2, box->y, (box->top + box->bottom) / 2};
        gd_set(node, "position", gd_vector2(actor_to_local(actor, middle)));
        gd_set(CALL(node, "get_shape"), "size", gd_vector2((Point){box->right - box->left, box->top - box->bottom}));
        use_shape(node, true);
    }
    // It always has one, if only so that the editor does not ask for a shape.
    for (int64_t all = gd_as_int(CALL(self->shapes, "size")); used < all || used == 0; used++)
        use_shape(shape_node(self, used), false);
    return NIL;
}

static void create_area(void *self)
{
    gd_keep(&((Rider *)self)->shapes, EMPTY(GD_ARRAY));
}

static const GdMethod area_methods[] = {
    {"update_shapes()", FUNCTION(update_shapes),
     "Fits its shapes to the pose now. It is called for you at the end of each frame in which the pose changes."},
    {0},
};

static const GdProperty area_properties[] = {
    {"kind: int", "The kind of boxes that it has the shape of.", offsetof(Rider, kind),
     .choices = "Hurt,Hit,Other,Guard"},
    {"box: String", "Only the boxes of this name; empty for all of the kind.", offsetof(Rider, name)},
    {0},
};

const GdClass area_class = {
    "PantinArea",
    "Area2D",
    "An area in the shape of a Pantin character's boxes.",
    "Make it a child of a [PantinActor], so that a sword can meet a crate, or spikes a hurt box. Between two "
    "characters, "
    "[method PantinActor.strike] does more.",
    sizeof(Rider),
    .methods = {area_methods, rider_methods},
    .properties = area_properties,
    .create = create_area,
    .destroy = destroy,
    .notify = notify,
    .changed = changed,
};
