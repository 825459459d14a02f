// Draws a PantinActor's quads into its own canvas item, so that Godot treats them as it does a sprite.
#include <math.h>
#include <string.h>

#include "godot-pantin.h"

#define FLASH_SHADER                                                                                                   \
    "shader_type canvas_item;\nuniform vec3 flash;\nvoid fragment() { COLOR.rgb = min(COLOR.rgb + flash, 1.0); }\n"

/// @return whether the picture or the pose has changed
static bool take_quads(Actor *self)
{
    // A copy at the node's origin gives the same quads wherever the actor has walked to.
    uint64_t copy[self->size / sizeof(uint64_t)];
    double position[3];
    pantin_actor_position(ACTOR(self), position);
    Point at = actor_to_local(self, position);
    pantin_actor_set_position(memcpy(copy, self->actor, self->size), self->runtime, at.x, 0, -at.y);
    PantinQuad quads[self->layer_count + 1];
    size_t count = pantin_actor_draw((PantinActor *)copy, self->runtime, quads, self->layer_count);
    const int32_t pose[] = {pantin_actor_action(ACTOR(self)), pantin_actor_frame(ACTOR(self)),
                            pantin_actor_facing(ACTOR(self))};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same bytes are the same picture
    if (count == self->quad_count && memcmp(quads, self->quads, count * sizeof *quads) == 0 &&
        memcmp(pose, self->pose, sizeof pose) == 0)
        return false;
    self->quad_count = count;
    memcpy(self->quads, quads, count * sizeof *quads);
    memcpy(self->pose, pose, sizeof pose);
    self->flash = pantin_actor_flash(ACTOR(self));
    return true;
}

void actor_refresh(Actor *self)
{
    if (!self->actor || !take_quads(self))
        return;
    gd.object_method_bind_ptrcall(gd.queue_redraw, self->instance.object, NULL, NULL);
    if (self->has_riders)
        actor_move_riders(self);
}

/// A flash adds to the colours, which takes a shader. A node with a material of its own keeps that.
static void show_flash(Actor *self)
{
    Var node = gd_self(self), material = NIL;
    self->is_flashing = false;
    if (gd_as_object(CALL(node, "get_material")))
        return;
    if (self->flash) {
        if (!gd_as_object(self->character->flash_shader)) {
            gd_keep(&self->character->flash_shader, gd_new("Shader"));
            gd_set(self->character->flash_shader, "code", gd_text(FLASH_SHADER));
        }
        if (!gd_as_object(self->flash_material)) {
            gd_keep(&self->flash_material, gd_new("ShaderMaterial"));
            gd_set(self->flash_material, "shader", self->character->flash_shader);
        }
        const double flash[] = {(self->flash >> 16) / 255.0, (self->flash >> 8 & 255) / 255.0,
                                (self->flash & 255) / 255.0};
        CALL(self->flash_material, "set_shader_parameter", gd_text("flash"), gd_vector3(flash));
        material = CALL(self->flash_material, "get_rid");
        self->is_flashing = true;
    }
    CALL(gd_singleton("RenderingServer"), "canvas_item_set_material", CALL(node, "get_canvas_item"),
         self->flash ? material : EMPTY(GD_RID));
}

static void set_transform(const Actor *self, const float matrix[6])
{
    gd.object_method_bind_ptrcall(gd.add_transform, gd.rendering_server, (const void *[]){&self->canvas_item, matrix},
                                  NULL);
}

static void draw_quad(Actor *self, const PantinQuad *quad)
{
    uint64_t texture = character_page(self->character, quad->page, self);
    if (!texture || quad->source_width == 0 || quad->source_height == 0)
        return;
    float width = quad->source_width, height = quad->source_height;
    const float source[] = {quad->source_x, quad->source_y, width, height};
    const float colour[] = {(float)quad->red / 255, (float)quad->green / 255, (float)quad->blue / 255,
                            (float)quad->alpha / 255};
    // Godot flips a rectangle of negative size where it stands.
    const float upright[] = {quad->x + (quad->ux < 0 ? quad->ux : 0), quad->y + (quad->vy < 0 ? quad->vy : 0), quad->ux,
                             quad->vy};
    const float whole[] = {0, 0, width, height};
    bool is_turned = quad->uy != 0 || quad->vx != 0;
    if (is_turned)
        set_transform(self, (float[]){quad->ux / width, quad->uy / width, quad->vx / height, quad->vy / height, quad->x,
                                      quad->y});
    const uint8_t transposes = false, clips = true;
    const void *args[] = {
        &self->canvas_item, is_turned ? whole : upright, &texture, source, colour, &transposes, &clips};
    gd.object_method_bind_ptrcall(gd.add_rect, gd.rendering_server, args, NULL);
    if (is_turned)
        set_transform(self, (float[]){1, 0, 0, 1, 0, 0});
}

void actor_draw(Actor *self)
{
    if (self->pose[0] == PANTIN_NONE) // it has a new character
        actor_refresh(self);
    if (!self->actor)
        return;
    if (!self->canvas_item) {
        gd_to(GD_RID, CALL(gd_self(self), "get_canvas_item"), &self->canvas_item);
        gd.rendering_server = gd_as_object(gd_singleton("RenderingServer"));
    }
    if (self->flash || self->is_flashing)
        show_flash(self);
    for (size_t i = 0; i < self->quad_count; i++)
        draw_quad(self, &self->quads[i]);
}
