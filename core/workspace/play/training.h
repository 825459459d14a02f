// Two sides that fight on the play-test's stage: what each holds down, what a dummy does, and the measures of their
// blows. The runtime decides every hit.
#pragma once

#include "core/workspace/play/driver.h"

enum { PN_MOST_HELD = 16, PN_MOST_SPANS = 48 };

/// Start one zeroed.
typedef struct {
    int stick[2];                   ///< on the screen
    const char *down[PN_MOST_HELD]; ///< interned names of buttons, with gaps
} PnHeld;
/// Notes what a press, a lift or the stick does; other commands change nothing.
void pn_held_follow(PnHeld *held, const PnScriptCommand *command);
bool pn_held_has(const PnHeld *held, const char *button);

typedef enum {
    PN_OPPONENT_NONE,
    PN_OPPONENT_STAND,
    PN_OPPONENT_BLOCK,
    PN_OPPONENT_JUMP,
    PN_OPPONENT_REPLAY,
    PN_OPPONENT_PLAYER,
    PN_OPPONENT_COUNT
} PnOpponent;

/// The input with which the character blocks, or jumps, from its first action; NULL if it has none, or for another
/// kind of opponent.
const char *pn_dummy_input(const PnCharacter *character, PnOpponent opponent);

/// Appends the commands that a dummy gives at this whole ms.
/// @param input as pn_dummy_input gives it
/// @param recording what it replays, or NULL
void pn_dummy_think(PnOpponent opponent, const char *input, const PnScript *recording, PnRun *const runs[2],
                    const PnHeld *held, GArray *commands);

typedef enum {
    PN_DOING_FREE,
    PN_DOING_OTHER,
    PN_DOING_STARTUP,
    PN_DOING_ACTIVE,
    PN_DOING_RECOVERY,
    PN_DOING_STUN
} PnDoing;

typedef struct {
    PnDoing doing;
    PantinTicks length;
} PnSpan;

/// Plain data. Start one zeroed. A hit stop that both sides share is left out of every length.
typedef struct {
    struct {
        PnSpan spans[PN_MOST_SPANS]; ///< of the latest exchange
        guint span_count;
        PnDoing doing;
        bool reels;        ///< it has been struck, and has not been free since
        guint hits;        ///< of the latest combo that it dealt
        double damage;     ///< of that combo, or of its latest blocked blow
        PantinTicks freed; ///< when it was first free after the latest blow, or -1
    } sides[2];
    bool is_open;     ///< the exchange goes on
    const char *move; ///< that dealt the latest blow, while its advantage is not yet known
    bool blocked;
    /// On hit, then on block: how much sooner the first side was free than the second.
    struct {
        const char *move; ///< NULL until one has been measured
        PantinTicks ticks;
    } advantage[2];
} PnMeter;

/// The width and height that keep two sides apart.
void pn_fighter_size(const PnCharacter *character, double size[2]);
/// Call it at each whole ms, once both runs have come to it. It parts them, deals their hits, and measures.
void pn_fight(PnRun *const runs[2], const double size[2], PnMeter *meter);
