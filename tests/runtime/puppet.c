#include "tests/runtime/puppet.h"

#include "core/document/document-file.h"

void puppet_listen(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    static const char *const kinds[] = {NULL,        "started", "finished", "interrupted", "done",
                                        "cancelled", "landed",  "taken",    "expired",     "contact"};
    (void)actor;
    Puppet *puppet = context->user;
    if (event->kind == PANTIN_EVENT_NAMED)
        g_string_append_printf(puppet->log, "%s@%g ", event->name, (double)event->tick / PANTIN_TICKS_PER_MS);
    else
        g_string_append_printf(puppet->story, "%s:%s ", kinds[event->kind], event->name);
}

Puppet *puppet_new_from(const PnDocument *document)
{
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    Puppet *puppet = g_new0(Puppet, 1);
    PantinError error;
    puppet->bytes = g_bytes_ref(compiled->bytes);
    puppet->character =
        pantin_character_load(g_bytes_get_data(puppet->bytes, NULL), g_bytes_get_size(puppet->bytes), &error);
    g_assert_cmpstr(error.message, ==, "");
    puppet->size = pantin_actor_size(puppet->character);
    puppet->actor = g_malloc(puppet->size);
    puppet->log = g_string_new(NULL);
    puppet->story = g_string_new(NULL);
    pantin_context_defaults(&puppet->context, sizeof puppet->context);
    puppet->context.listener = puppet_listen;
    puppet->context.user = puppet;
    g_assert_cmpint(pantin_actor_init(puppet->actor, puppet->size, puppet->character, &puppet->context), ==, PANTIN_OK);
    return puppet;
}

Puppet *puppet_new(const char *keys)
{
    char *text = g_strdelimit(g_strdup_printf("{'format': 'pantin', 'version': 2, %s}", keys), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document =
        pn_node_parse(bytes, "/puppet.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    return puppet_new_from(document);
}

PnDocument *puppet_scenario_document(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/scenario.pantin");
    g_autoptr(GError) error = NULL;
    PnDocument *document = pn_document_load(path, &error);
    g_assert_no_error(error);
    return document;
}

Puppet *puppet_new_scenario(void)
{
    g_autoptr(PnDocument) document = puppet_scenario_document();
    return puppet_new_from(document);
}

Puppet *puppet_new_hero(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/hero.pantin");
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(path, &error);
    g_assert_no_error(error);
    return puppet_new_from(document);
}

void puppet_free(Puppet *puppet)
{
    pantin_character_free(puppet->character);
    g_bytes_unref(puppet->bytes);
    g_free(puppet->actor);
    g_string_free(puppet->log, TRUE);
    g_string_free(puppet->story, TRUE);
    g_free(puppet);
}

void pass(Puppet *puppet, double ms)
{
    g_assert_cmpint(pantin_actor_update(OF(puppet), MS(ms), &puppet->context), ==, PANTIN_OK);
}

void play(Puppet *puppet, const char *action)
{
    g_assert_cmpint(pantin_actor_play(OF(puppet), pantin_find_action(puppet->character, action), &puppet->context), ==,
                    PANTIN_OK);
}

void start(Puppet *puppet, const char *activity)
{
    g_assert_cmpint(pantin_actor_start(OF(puppet), pantin_find_activity(puppet->character, activity), &puppet->context),
                    ==, PANTIN_OK);
}

void steer(Puppet *puppet, double degrees)
{
    g_assert_cmpint(pantin_actor_steer(OF(puppet), degrees, &puppet->context), ==, PANTIN_OK);
}

void set(Puppet *puppet, PantinSetting setting, double value)
{
    g_assert_cmpint(pantin_actor_set(OF(puppet), setting, value), ==, PANTIN_OK);
}

PantinResult request(Puppet *puppet, const char *input)
{
    return pantin_actor_request(OF(puppet), input, &puppet->context);
}

PantinResult hold(Puppet *puppet, const char *input)
{
    return pantin_actor_hold(OF(puppet), input, &puppet->context);
}

PantinResult press(Puppet *puppet, const char *button)
{
    return pantin_actor_press(OF(puppet), button, &puppet->context);
}

void lift(Puppet *puppet, const char *button)
{
    g_assert_cmpint(pantin_actor_lift(OF(puppet), button, &puppet->context), ==, PANTIN_OK);
}

void push(Puppet *puppet, double x, double y)
{
    g_assert_cmpint(pantin_actor_stick(OF(puppet), x, y, &puppet->context), ==, PANTIN_OK);
}

PantinResult collide(Puppet *puppet, const char *kind)
{
    return pantin_actor_collide(OF(puppet), kind, &puppet->context);
}

const char *action_name(const Puppet *puppet)
{
    return pantin_character_action(puppet->character, pantin_actor_action(OF(puppet)))->name;
}

double coordinate(const Puppet *puppet, int axis)
{
    double position[3];
    pantin_actor_position(OF(puppet), position);
    return position[axis];
}
