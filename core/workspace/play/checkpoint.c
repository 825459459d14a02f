#include "core/workspace/play/playtest.h"

typedef struct {
    GPtrArray *actors; ///< of GBytes: the side's own, then its effects
    GArray *births;    ///< of PantinTicks, for the effects
    GArray *solids;
    PnScenery scenery;
    PnInputLog log;
    PnHeld sent;
    guint next;
} SavedSide;

struct PnCheckpoint {
    PantinTicks tick;
    SavedSide sides[2];
    PnMeter meter;
    guint edition; ///< of the driver
};

static GBytes *save_actor(const PantinActor *actor, const PantinCharacter *character)
{
    size_t size = pantin_actor_save(actor, character, NULL, 0);
    void *bytes = g_malloc(size);
    pantin_actor_save(actor, character, bytes, size);
    return g_bytes_new_take(bytes, size);
}

static void restore_actor(PantinActor *actor, const PantinCharacter *character, GBytes *saved)
{
    pantin_actor_restore(actor, pantin_actor_size(character), character, g_bytes_get_data(saved, NULL),
                         g_bytes_get_size(saved), NULL);
}

PnCheckpoint *pn_checkpoint_new(const PnPlaytest *playtest)
{
    PnCheckpoint *self = g_rc_box_new(PnCheckpoint);
    self->tick = playtest->driver->run->now;
    self->meter = playtest->meter;
    self->edition = playtest->driver->edition;
    for (int i = 0; i < 2; i++) {
        const PnSide *side = &playtest->sides[i];
        const PnRun *run = side->driver->run;
        SavedSide *saved = &self->sides[i];
        *saved = (SavedSide){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                             g_array_new(false, false, sizeof(PantinTicks)),
                             g_array_copy(run->solids),
                             run->scenery,
                             side->driver->log,
                             side->sent,
                             side->next};
        g_ptr_array_add(saved->actors, save_actor(run->actor, run->character->runtime));
        for (guint e = 0; e < run->effects->len; e++) {
            const PnEffect *effect = &g_array_index(run->effects, PnEffect, e);
            g_ptr_array_add(saved->actors, save_actor(effect->actor, run->character->runtime));
            g_array_append_val(saved->births, effect->born);
        }
    }
    return self;
}

static void clear(void *checkpoint)
{
    for (int i = 0; i < 2; i++) {
        const SavedSide *saved = &((PnCheckpoint *)checkpoint)->sides[i];
        g_ptr_array_unref(saved->actors);
        g_array_unref(saved->births);
        g_array_unref(saved->solids);
    }
}

void pn_checkpoint_unref(void *checkpoint)
{
    g_rc_box_release_full(checkpoint, clear);
}

PantinTicks pn_checkpoint_tick(const PnCheckpoint *checkpoint)
{
    return checkpoint->tick;
}

void pn_checkpoint_restore(const PnCheckpoint *checkpoint, PnPlaytest *playtest)
{
    playtest->meter = checkpoint->meter;
    if (checkpoint->edition != playtest->driver->edition)
        playtest->meter.advantage[0].move = playtest->meter.advantage[1].move = NULL;
    for (int i = 0; i < 2; i++) {
        PnSide *side = &playtest->sides[i];
        PnDriver *driver = side->driver;
        PnRun *run = driver->run;
        const PantinCharacter *character = run->character->runtime;
        const SavedSide *saved = &checkpoint->sides[i];
        restore_actor(run->actor, character, saved->actors->pdata[0]);
        g_array_set_size(run->effects, 0);
        for (guint e = 0; e < saved->births->len; e++) {
            PnEffect effect = {pn_character_actor(run->character), g_array_index(saved->births, PantinTicks, e)};
            restore_actor(effect.actor, character, saved->actors->pdata[e + 1]);
            g_array_append_val(run->effects, effect);
        }
        g_array_append_vals(g_array_set_size(run->solids, 0), saved->solids->data, saved->solids->len);
        run->now = checkpoint->tick;
        run->scenery = saved->scenery;
        side->sent = saved->sent;
        side->next = saved->next;
        guint changes = driver->log.changes, flashes = driver->flashes->len;
        driver->log = saved->log;
        driver->log.changes = changes + 1;
        while (flashes && g_array_index(driver->flashes, PnFlash, flashes - 1).tick > run->now)
            flashes--;
        g_array_set_size(driver->flashes, flashes);
    }
}
