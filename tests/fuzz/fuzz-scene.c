// Reads a scene, writes it back, and runs it for a moment. Every character is one small walker, so no file is opened.
#include "core/document/document-file.h"
#include "core/simulate/scene-run.h"
#include "tests/fuzz/fuzz.h"

enum { STEPS = 40, MOST_ACTORS = 200 };

static const char walker_text[] =
    "{\"format\": \"pantin\", \"version\": 1, \"maxFacing\": 4, \"actions\": ["
    "{\"name\": \"idle\", \"loop\": true, \"frames\": [{\"duration\": 50, \"events\": [{\"name\": \"a\", \"spawn\": "
    "\"stone\"}]}]},"
    "{\"name\": \"walk\", \"loop\": true, \"frames\": [{\"duration\": 30, \"offset\": [6, 0, 0]}]}],"
    "\"brain\": {\"states\": [{\"name\": \"a\", \"does\": \"chase\", \"signal\": \"s\", \"transitions\": [{\"to\": "
    "\"b\", \"when\": \"arrived\"}]}, {\"name\": \"b\", \"does\": \"flee\"}]}}";

static const PnCharacter *walker(void)
{
    static PnCharacter *character;
    if (!character) {
        g_autoptr(GBytes) text = g_bytes_new_static(walker_text, sizeof walker_text - 1);
        g_autoptr(PnDocument) document = pn_node_parse(text, "/walker", PN_PROJECT_FORMAT, &pn_document_schema, NULL);
        character = pn_character_new(document, NULL, NULL);
    }
    return character;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnScene) scene = pn_scene_parse(text, "/fuzz.pantin-scene", &error);
    g_assert_true(!scene != !error);
    if (!scene || scene->actors.count > MOST_ACTORS)
        return 0;
    g_autoptr(GBytes) saved = pn_node_serialize(scene, NULL, PN_SCENE_FORMAT);
    g_autoptr(PnScene) again = pn_scene_parse(saved, "/fuzz.pantin-scene", &error);
    g_assert_no_error(error);

    g_autoptr(PnCharacterCache) characters = pn_character_cache_new();
    PN_EACH(PnSceneActor, actor, scene->actors)
        pn_character_cache_set(characters, actor->character, walker());
    PN_EACH(PnSceneSpawn, spawn, scene->spawns)
        pn_character_cache_set(characters, spawn->character, walker());
    g_autoptr(PnSceneRun) run = pn_scene_run_new(scene, characters, 1, NULL);
    for (int i = 0; i < STEPS; i++)
        pantin_world_step(run->world);
    return 0;
}
