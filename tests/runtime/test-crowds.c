// The short cuts that crowds take give just what the general paths give.
#include "tests/runtime/puppet.h"

enum { FRAMES = 3, PARTS = 2, MOST_LAYERS = 19, CROWD = 50, EVENTS = 8 * CROWD };

static const char *numbered(const char *stem, int number)
{
    g_autofree char *name = g_strdup_printf("%s %d", stem, number);
    return pn_name(name);
}

/// A walk with an event, in which some cels are missing and the others all differ.
static Puppet *walker(int layer_count, PnColour cel_tint)
{
    g_autoptr(PnDocument) document = pn_document_new("walker");
    document->facing_count = 1;
    PnAction *action = pn_document_add_action(document, "walk");
    action->loop = true;
    for (int layer = 0; layer < layer_count; layer++) {
        PnLayer *record = pn_document_add_layer(document, numbered("layer", layer));
        record->style[PN_STYLE_TINT] = cel_tint;
        record->style[PN_STYLE_ALPHA] = 1.0 / (1 + layer);
        for (int part = 0; part < PARTS; part++)
            pn_layer_add_part(record, numbered("part", part));
    }
    for (int index = 0; index < FRAMES; index++) {
        PnFrame *frame = pn_action_add_frame(action, 10 + 17 * index);
        frame->offset[0] = 1.1 + index;
        frame->offset[2] = 0.3;
        if (index == 1)
            ((PnEvent *)pn_list_add(&frame->events.any, &pn_event_schema))->name = pn_name("footstep");
        for (int cel = 0; cel < layer_count * PARTS; cel++)
            if ((cel + index) % 7 != 6)
                pn_pose_edit_cel(pn_frame_edit_pose(frame, 0), numbered("layer", cel / PARTS),
                                 numbered("part", cel % PARTS))
                    ->picture = (PnPicture){pn_name("art"), NULL, {cel * 9, index * 7}, {9, 7}, {cel, 5}};
    }
    return puppet_new_from(document);
}

static PantinActor *member(char *actors, const Puppet *puppet, size_t index)
{
    return (PantinActor *)(actors + index * puppet->size);
}

typedef enum { AS_MADE, OWN_TINT, OWN_PART } Looks;

/// The actors take turns at each of the looks, up to `most`.
static char *make_crowd(const Puppet *puppet, int layer_count, Looks most)
{
    const PantinCharacter *character = puppet->character;
    char *actors = g_malloc0(CROWD * puppet->size);
    for (int i = 0; i < CROWD; i++) {
        PantinActor *actor = member(actors, puppet, i);
        pantin_actor_init(actor, puppet->size, character, NULL);
        pantin_actor_set(actor, character, PANTIN_MOVES_ORTHO, i % 2);
        pantin_actor_set(actor, character, PANTIN_VARY_SPEED, i % 5 * 0.1);
        pantin_actor_set_heading(actor, character, i * 37);
        pantin_actor_update(actor, character, (PantinTicks)i * 7 * PANTIN_TICKS_PER_MS, NULL);
        if (i % (most + 1) >= OWN_TINT)
            pantin_actor_set_tint(actor, character, i % layer_count, 0x102030 + 0x030201 * i);
        if (i % (most + 1) >= OWN_PART)
            pantin_actor_set_part(actor, character, i / 3 % layer_count, i % 2 ? 1 : PANTIN_NONE);
    }
    return actors;
}

/// A tween that stands still makes an actor take the general path, and changes nothing to be seen.
static void assert_drawn_as_in_general(int layer_count, PnColour cel_tint, Looks most)
{
    g_autoptr(Puppet) puppet = walker(layer_count, cel_tint);
    const PantinCharacter *character = puppet->character;
    g_autofree char *actors = make_crowd(puppet, layer_count, most);
    size_t capacity = (size_t)CROWD * layer_count, total = 0;
    g_autofree PantinQuad *batch = g_new(PantinQuad, capacity), *single = g_new(PantinQuad, capacity),
                          *general = g_new(PantinQuad, capacity), *half = g_new(PantinQuad, capacity / 2);
    const PantinActor *first = member(actors, puppet, 0);
    size_t count = pantin_actors_draw(first, puppet->size, CROWD, NULL, character, batch, capacity);
    g_assert_cmpuint(count, >, capacity / 2);
    g_assert_cmpuint(pantin_actors_draw(first, puppet->size, CROWD, NULL, character, half, capacity / 2), ==, count);
    for (int i = 0; i < CROWD; i++) {
        PantinActor *actor = member(actors, puppet, i);
        size_t shown = pantin_actor_draw(actor, character, single + total, layer_count);
        pantin_actor_tween(actor, character, PANTIN_PROPERTY_X, 0, 90, PANTIN_CURVE_SLIDE);
        g_assert_cmpuint(pantin_actor_draw(actor, character, general + total, layer_count), ==, shown);
        total += shown;
    }
    g_assert_cmpmem(batch, count * sizeof *batch, general, total * sizeof *general);
    g_assert_cmpmem(single, total * sizeof *single, general, total * sizeof *general);
    g_assert_cmpmem(half, capacity / 2 * sizeof *half, general, capacity / 2 * sizeof *general);
}

static void any_number_of_layers_is_drawn_as_in_general(void)
{
    for (int layer_count = 1; layer_count <= MOST_LAYERS; layer_count++) {
        for (Looks most = AS_MADE; most <= OWN_PART; most++) {
            assert_drawn_as_in_general(layer_count, PN_WHITE, most);
            assert_drawn_as_in_general(layer_count, 0x80c040, most);
        }
    }
}

/// The sanitizers do not see masked vector stores.
static void nothing_is_written_past_the_capacity(void)
{
    for (int layer_count = 1; layer_count <= MOST_LAYERS; layer_count++) {
        g_autoptr(Puppet) puppet = walker(layer_count, PN_WHITE);
        g_autofree char *actors = make_crowd(puppet, layer_count, AS_MADE);
        PantinQuad untouched[2], quads[3 * MOST_LAYERS + 2];
        memset(untouched, 0xa5, sizeof untouched);
        for (int capacity = 0; capacity <= 3 * layer_count; capacity++) {
            memset(quads, 0xa5, sizeof quads);
            pantin_actors_draw(member(actors, puppet, 0), puppet->size, CROWD, NULL, puppet->character, quads,
                               capacity);
            g_assert_cmpmem(quads + capacity, sizeof untouched, untouched, sizeof untouched);
        }
    }
}

static void ignore(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    (void)context, (void)actor, (void)event;
}

/// A listener makes every frame end on the general path.
static void a_listener_that_does_nothing_changes_nothing(void)
{
    g_autoptr(Puppet) puppet = walker(2, PN_WHITE);
    char *actors[2];
    PantinContext contexts[2];
    for (int side = 0; side < 2; side++) {
        actors[side] = make_crowd(puppet, 2, OWN_PART);
        pantin_context_defaults(&contexts[side], sizeof contexts[side]);
        contexts[side].events = g_new0(PantinEvent, EVENTS);
        contexts[side].event_capacity = EVENTS;
        contexts[side].listener = side ? ignore : NULL;
        for (int ms = 0; ms < 30; ms++)
            pantin_actors_update(member(actors[side], puppet, 0), puppet->size, CROWD, puppet->character,
                                 (PantinTicks)ms * PANTIN_TICKS_PER_MS, &contexts[side]);
    }
    g_assert_cmpmem(actors[0], CROWD * puppet->size, actors[1], CROWD * puppet->size);
    g_assert_cmpuint(contexts[0].event_count, >, CROWD);
    g_assert_cmpuint(contexts[0].event_count, ==, contexts[1].event_count);
    for (size_t i = 0; i < contexts[0].event_count; i++) {
        const PantinEvent *a = &contexts[0].events[i], *b = &contexts[1].events[i];
        g_assert_true(a->tick == b->tick && a->actor == b->actor && a->frame == b->frame && a->name == b->name);
        g_assert_cmpmem(a->position, sizeof a->position, b->position, sizeof b->position);
    }
    for (int side = 0; side < 2; side++) {
        g_free(actors[side]);
        g_free(contexts[side].events);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(any_number_of_layers_is_drawn_as_in_general);
    ADD_TEST(nothing_is_written_past_the_capacity);
    ADD_TEST(a_listener_that_does_nothing_changes_nothing);
    return g_test_run();
}
