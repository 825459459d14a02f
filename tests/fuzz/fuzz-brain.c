// Takes the input as the BRAN section of a .pchar, and runs two actors on it if the world accepts it.
#include "core/character/character.h"
#include "core/compile/compile.h"
#include "core/edit/brain-edit.h"
#include "tests/fuzz/fuzz.h"

enum { STEPS = 30, ROOM = 1000 };

/// A character whose brain is the right length to be written over.
static PnCompiled *compile_host(gsize *brain_offset, gsize *brain_size)
{
    g_autoptr(PnDocument) document = pn_document_new("host");
    document->facing_count = 4;
    for (int i = 0; i < 2; i++) {
        PnAction *action = pn_document_add_action(document, i ? "walk" : "idle");
        action->loop = true;
        pn_action_add_frame(action, 30)->offset[0] = 6 * i;
    }
    g_autofree char *name = g_strnfill(ROOM, 'x');
    pn_brain_add_state(document, name);
    PnCompiled *compiled = pn_compile(document, NULL);
    g_autoptr(GBytes) brain = pn_compile_brain(document);
    const char *section = g_bytes_get_data(brain, brain_size), *bytes = g_bytes_get_data(compiled->bytes, NULL);
    for (*brain_offset = 0; memcmp(bytes + *brain_offset, section, *brain_size) != 0;)
        ++*brain_offset;
    return compiled;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static PnCompiled *host;
    static gsize offset, room;
    if (!host)
        host = compile_host(&offset, &room);
    gsize byte_count = g_bytes_get_size(host->bytes);
    g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(host->bytes, NULL), byte_count);
    for (gsize i = 0; i < size && i < room; i++)
        bytes[offset + i] = data[i];
    PantinCharacter *character = pantin_character_load(bytes, byte_count, NULL);
    g_assert_nonnull(character);

    PantinWorldDef world_def;
    pantin_world_defaults(&world_def, sizeof world_def);
    world_def.capacity = world_def.report_capacity = 4;
    PantinWorld *world = pantin_world_new(&world_def);
    PantinObjectDef def;
    pantin_object_defaults(&def, sizeof def);
    def.character = character;
    for (def.team = 0; def.team < 2; def.team++, def.position[0] += 40) {
        PantinError error;
        if (!pantin_world_add(world, &def, &error))
            g_assert_cmpint(error.code, ==, PANTIN_ERROR_CORRUPT);
    }
    for (int i = 0; i < STEPS; i++)
        pantin_world_step(world);
    pantin_world_free(world);
    pantin_character_free(character);
    return 0;
}
