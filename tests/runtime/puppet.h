// An actor and its character, made from a few lines of JSON, with a log of what it reports.
#pragma once

#include <pantin/pantin.h>

#include "core/compile/compile.h"
#include "tests/support/support.h"

typedef struct {
    PantinCharacter *character;
    GBytes *bytes;
    PantinActor *actor;
    size_t size;
    PantinContext context; ///< its `user` is the puppet
    GString *log;          ///< "name@ms " for each named event
    GString *story;        ///< "started:walk " and so on, for the other events
} Puppet;

/// @param keys of a project, without the braces, and with ' for "
Puppet *puppet_new(const char *keys);
/// The character in tests/fixtures/runtime/scenario.pantin, which uses every feature.
Puppet *puppet_new_scenario(void);
/// The one in hero.pantin beside it, which has a body, commands and hit data.
Puppet *puppet_new_hero(void);
Puppet *puppet_new_from(const PnDocument *document);
PnDocument *puppet_scenario_document(void);
void puppet_free(Puppet *puppet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Puppet, puppet_free)

/// The first two arguments of most of the library's functions.
#define OF(puppet) (puppet)->actor, (puppet)->character
#define MS(ms) pantin_ticks_from_ms(ms)

/// The context's listener, for a test that sets one of its own to call.
void puppet_listen(PantinContext *context, PantinActor *actor, const PantinEvent *event);
void pass(Puppet *puppet, double ms);
void play(Puppet *puppet, const char *action);
void start(Puppet *puppet, const char *activity);
void steer(Puppet *puppet, double degrees);
void set(Puppet *puppet, PantinSetting setting, double value);
PantinResult request(Puppet *puppet, const char *input);
PantinResult hold(Puppet *puppet, const char *input);
PantinResult press(Puppet *puppet, const char *button);
void lift(Puppet *puppet, const char *button);
void push(Puppet *puppet, double x, double y);
PantinResult collide(Puppet *puppet, const char *kind);
const char *action_name(const Puppet *puppet);
double coordinate(const Puppet *puppet, int axis);

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-6)
#define assert_shows(puppet, action, frame)                                                                            \
    G_STMT_START                                                                                                       \
    {                                                                                                                  \
        g_assert_cmpstr(action_name(puppet), ==, action);                                                              \
        g_assert_cmpint(pantin_actor_frame(OF(puppet)), ==, frame);                                                    \
    }                                                                                                                  \
    G_STMT_END
#define assert_at(puppet, x, y, z)                                                                                     \
    G_STMT_START                                                                                                       \
    {                                                                                                                  \
        assert_near(coordinate(puppet, 0), x);                                                                         \
        assert_near(coordinate(puppet, 1), y);                                                                         \
        assert_near(coordinate(puppet, 2), z);                                                                         \
    }                                                                                                                  \
    G_STMT_END
/// Checks a log, and empties it.
#define assert_told(log, expected)                                                                                     \
    G_STMT_START                                                                                                       \
    {                                                                                                                  \
        g_assert_cmpstr(g_strchomp((log)->str), ==, expected);                                                         \
        g_string_truncate(log, 0);                                                                                     \
    }                                                                                                                  \
    G_STMT_END

/// Adds a test under its function's name.
#define ADD_TEST(function) g_test_add_func("/runtime/" #function, function)
