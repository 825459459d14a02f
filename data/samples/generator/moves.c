#include "data/samples/generator/moves.h"

#include "data/samples/generator/costume.h"

// Columns: duration, hips, lean, twist, {right foot, left foot}, {right hand, left hand}, aim, wind, mood.
// clang-format off

static const Key walk[] = {
    {90, {0, 0, -1}, 4,  -12, {{7}, {-7}},         {{-3, 2, -7}, {5, 2, -6}}, {62, 25}, 0.2, .event = "footstep"},
    {90, {0, 0, -2}, 5,  -8,  {{4}, {-8, 2, 45}},  {{-2, 2, -7}, {4, 2, -7}}, {58, 25}, 0.3},
    {90, {0, 0, 0},  4,  0,   {{0}, {-2, 4, 30}},  {{1, 2, -8},  {1, 2, -8}}, {60, 25}, 0.2},
    {90, {0, 0, 1},  3,  8,   {{-4}, {5, 3, -12}}, {{4, 2, -7},  {-2, 2, -7}}, {64, 25}, 0.1},
};

static const Key run[] = {
    {70, {0, 0, -1}, 14, -20, {{7}, {-10, 7, 80}},          {{-5, 2, -4}, {6, 1, -3}}, {48, 30}, 0.8, .travel = 8,
     .event = "footstep"},
    {70, {0, 0, -3}, 18, -6,  {{0}, {-4, 6, 60}},           {{-1, 2, -6}, {3, 2, -5}}, {42, 30}, 0.7},
    {70, {0, 0, 0},  16, 12,  {{-8}, {5, 7, 25}},           {{5, 2, -4}, {-4, 2, -5}}, {46, 30}, 0.9},
    {70, {0, 0, 2},  13, 22,  {{-12, 5, 70}, {10, 5, -15}}, {{7, 1, -1}, {-6, 2, -3}}, {52, 30}, 1, .travel = 9},
};

#define AT_EASE {{-2}, {2}}

static const Key idle[] = {
    {420, {0, 0, 0},  0, 0, AT_EASE, {{4, 3, -6}, {0, 2.5, -8}},   {68, 40}},
    {180, {0, 0, 0},  0, 0, AT_EASE, {{4, 3, -6.5}, {0, 3, -8}},   {67, 40}, 0.05},
    {420, {0, 0, -1}, 0, 0, AT_EASE, {{4, 3, -6}, {0, 3, -7.5}},   {65, 40}, 0.1},
    {180, {0, 0, -1}, 0, 0, AT_EASE, {{4, 3, -5.5}, {0, 2.5, -7.5}}, {66, 40}, 0.05},
    {110, {0, 0, 0},  0, 0, AT_EASE, {{4, 3, -6}, {0, 2.5, -8}},   {68, 40}, 0, MOOD_BLINK},
};

static const Key attack[] = {
    {80,  {-1, 0, -1}, -5,  -20, AT_EASE,           {{0, 4, 1}, {4, 2, -5}},   {100, 20}, 0,   MOOD_FIERCE},
    {130, {-2, 0, 0},  -12, -40, {{-2}, {4, 3}},    {{-3, 5, 7}, {6, 1, -2}},  {135, 25}, 0,   MOOD_FIERCE},
    {70,  {3, 0, -3},  18,  30,  {{-2}, {9}},       {{10, 0, -2}, {-5, 3, -4}}, {-12, -5}, 0.8, MOOD_FIERCE,
     .strike = STRIKE_WEAPON, .damage = 20, .event = "swing"},
    {130, {4, 0, -4},  22,  36,  {{-2}, {9}},       {{8, -1, -5}, {-6, 3, -3}}, {-28, -8}, 0.5, MOOD_FIERCE},
    {80,  {2, 0, -1},  8,   12,  {{-2}, {5, 2}},    {{6, 2, -6}, {-2, 3, -7}}, {25, 10},  0.2},
    {70,  {0, 0, 0},   2,   0,   AT_EASE,           {{4, 3, -6}, {0, 3, -8}},  {58, 35}},
};

static const Key throw[] = {
    {90,  {-1, 0, -1}, -5,  20,  AT_EASE,        {{5, 3, -5}, {-4, 3, 0}},  {65, 40}},
    {150, {-2, 0, 0},  -14, 45,  {{-2}, {3, 3}}, {{6, 3, -3}, {-7, 5, 7}},  {70, 40}, 0,   MOOD_FIERCE},
    {70,  {2, 0, -2},  14,  -40, {{-2}, {8}},    {{-1, 3, -6}, {11, 0, 1}}, {50, 45}, 0.7, MOOD_FIERCE,
     .event = "projectile"},
    {130, {3, 0, -3},  18,  -44, {{-2}, {8}},    {{0, 3, -6}, {8, -1, -5}}, {25, 45}, 0.4, MOOD_FIERCE},
    {80,  {1, 0, -1},  6,   -12, {{-2}, {4, 2}}, {{1, 3, -6}, {3, 2, -7}},  {60, 40}, 0.1},
};

static const Key hurt[] = {
    {70,  {-3, 0, -1}, -20, 0, {{-2}, {5, 3, -30}}, {{5, 5, 0}, {6, 5, 1}},   {95, 40}, 0.4, MOOD_OUCH},
    {140, {-3, 0, -2}, -12, 0, {{-2}, {4, 1, -15}}, {{6, 4, -3}, {6, 4, -2}}, {85, 40}, 0.2, MOOD_OUCH},
    {100, {-1, 0, -2}, 6,   0, AT_EASE,             {{4, 3, -6}, {2, 3, -7}}, {62, 40}, 0,   MOOD_BLINK},
};

static const Key die[] = {
    {90,  {-2, 0, -1},  -20, 0, {{-2}, {5, 3, -30}},          {{5, 5, 0}, {6, 5, 1}},   {95, 40}, 0.4, MOOD_OUCH},
    {200, {-1, 0, -4},  10,  0, AT_EASE,                      {{3, 3, -8}, {2, 3, -8}}, {30, 50}, 0,   MOOD_OUCH,
     .nod = 10},
    {90,  {0, 0, -5},   -35, 0, {{5, 1, -30}, {8, 3, -40}},   {{6, 5, 2}, {6, 5, 3}},   {60, 60}, 0.3, MOOD_OUT,
     .nod = -22},
    {80,  {2, 0, -11},  -78, 0, {{10, 9, -80}, {12, 6, -70}}, {{1, 7, 5}, {1, 7, 6}},   {35, 80}, 0,   MOOD_OUT,
     .nod = -60,
     .event = "thud"},
    {90,  {2, 0, -9},   -76, 0, {{13, 5, -70}, {11, 8, -80}}, {{-1, 8, 2}, {-1, 8, 3}}, {15, 85}, 0,   MOOD_OUT,
     .nod = -52},
    {600, {2, 0, -11},  -80, 0, {{14, 1, -70}, {13, 1, -80}}, {{0, 8, -3}, {0, 8, -3}}, {0, 40},  0,   MOOD_OUT,
     .nod = -64},
};

const Move armed_moves[] = {
    {MOVE("idle", idle), .loop = true},
    {MOVE("walk", walk), .loop = true, .alternates = true},
    {MOVE("run", run), .loop = true, .alternates = true},
    {MOVE("attack", attack)}, {MOVE("throw", throw)}, {MOVE("hurt", hurt)}, {MOVE("die", die)}, {0},
};

#define STANCE {{-6}, {6}}
#define GUARD {{7, -1, -3}, {9, 0, 0}}

static const Key bounce[] = {
    {130, {0, 0, -1}, 5, 0, STANCE, GUARD,                       {0}, 0.05},
    {110, {0, 0, -2}, 6, 0, STANCE, {{7, -1, -2}, {9, 0, 1}},    {0}, 0},
    {130, {0, 0, -3}, 7, 0, STANCE, GUARD,                       {0}, 0.12},
    {110, {0, 0, -2}, 6, 0, STANCE, {{7, -1, -4}, {9, 0, -1}},   {0}, 0.2},
};

static const Key jump[] = {
    {70, {0, 0, -6}, 20, 0, {{-4}, {4}},                 {{-4, 2, -5}, {-3, 2, -6}}, {0}, 0.1, MOOD_BLINK},
    {70, {0, 0, 2},  4,  0, {{-5, 1, 60}, {1, 3, 50}},   {{-3, 2, -8}, {7, 1, 7}},   {0}, 1.3, .travel = 7, .rise = 22,
     .event = "leap"},
    {80, {0, 0, 1},  4,  0, {{-4, 2, 55}, {5, 8, 25}},   {{-4, 2, -6}, {8, 1, 6}},   {0}, 1.1, .travel = 8, .rise = 16},
    {130, {0, 0, 0}, 12, 0, {{-1, 8, 35}, {5, 9, 15}},   {{6, 1, -2}, {8, 1, 1}},    {0}, 0.5, .travel = 13, .rise = 8},
    {80, {0, 0, 0},  6,  0, {{-2, 6, 30}, {6, 6, 10}},   {{-3, 4, -1}, {8, 2, 2}},   {0}, 0.1, .travel = 8, .rise = -5},
};

static const Key fall[] = {
    {70, {0}, -2, 0, {{-4, 3, 35}, {5, 1, 20}}, {{-7, 4, 3}, {9, 3, 5}}, {0}, -0.15, .travel = 6, .rise = -17},
    {70, {0}, -3, 0, {{-3, 1, 30}, {4, 3, 25}}, {{-7, 4, 5}, {9, 3, 3}}, {0}, -0.05, .travel = 6, .rise = -17},
};

static const Key land[] = {
    {70, {0, 0, -7}, 22, 0, STANCE, {{3, 3, -7}, {7, 2, -6}},  {0}, -0.4, MOOD_BLINK, .event = "thud"},
    {70, {0, 0, -4}, 12, 0, STANCE, {{6, 0, -5}, {8, 0, -3}},  {0}, -0.15},
};

static const Key flying_kick[] = {
    {60,  {0},       -8,  0,  {{3, 10, 10}, {0, 7, 40}},    GUARD,                     {0}, 0.4, MOOD_FIERCE,
     .travel = 5, .rise = 1},
    {110, {2, 0, 0}, -30, 25, {{20, 8, -55}, {2, 8, 50}},   {{-8, 3, -2}, {8, 0, 2}},  {0}, 0.8, MOOD_FIERCE, .nod = -8,
     .travel = 24, .rise = -7, .strike = STRIKE_RIGHT_FOOT, .damage = 18, .event = "swing"},
    {110, {2, 0, 0}, -28, 25, {{19, 7, -50}, {2, 8, 50}},   {{-8, 3, 0}, {8, 0, 2}},   {0}, 0.7, MOOD_FIERCE, .nod = -8,
     .travel = 22, .rise = -13, .strike = STRIKE_RIGHT_FOOT, .damage = 12},
    {60,  {0},       -10, 8,  {{8, 5, -10}, {0, 4, 40}},    {{-5, 4, 1}, {8, 2, 3}},   {0}, 0.2, .travel = 7,
     .rise = -12},
};

static const Key jab[] = {
    {50, {-1, 0, -3}, 3,  10,  STANCE, {{7, -1, -3}, {5, 0, -1}},  {0}, 0,   MOOD_FIERCE},
    {60, {2, 0, -2},  12, -35, STANCE, {{5, -1, -3}, {15, -1, 1}}, {0}, 0.5, MOOD_FIERCE,
     .strike = STRIKE_LEFT_FIST, .damage = 5, .event = "swing"},
    {90, {2, 0, -2},  10, -25, STANCE, {{5, -1, -3}, {12, -1, 1}}, {0}, 0.3, MOOD_FIERCE},
    {110, {0, 0, -2}, 6,  -5,  STANCE, GUARD,                      {0}, 0.1},
};

static const Key cross[] = {
    {70,  {-1, 0, -3}, 0,  -20, {{-6}, {7, 2}},    {{-1, 1, -2}, {9, 0, 0}},  {0}, 0,   MOOD_FIERCE},
    {60,  {2, 0, -4},  20, 65,  {{-10}, {8}},      {{16, -2, 1}, {2, 1, -3}}, {0}, 0.8, MOOD_FIERCE,
     .strike = STRIKE_RIGHT_FIST, .damage = 8, .event = "swing"},
    {100, {2, 0, -3},  17, 55,  {{-8, 1, 25}, {6}}, {{13, -2, 0}, {3, 1, -3}}, {0}, 0.4, MOOD_FIERCE},
    {130, {0, 0, -2},  8,  15,  STANCE,            GUARD,                     {0}, 0.1},
};

static const Key high_kick[] = {
    {70,  {2, 0, -4}, 14,  -15, STANCE,                 {{2, 1, -4}, {7, 0, -2}}, {0}, 0,   MOOD_FIERCE},
    {70,  {0, 0, 0},  -10, 10,  {{5, 10, 30}, {1}},     {{-3, 3, -4}, {8, 0, 1}}, {0}, 0.3, MOOD_FIERCE},
    {80,  {3, 0, 1},  -32, 20,  {{20, 20, -85}, {0}},   {{-8, 3, -3}, {5, 0, 3}}, {0}, 0.7, MOOD_FIERCE, .nod = -10,
     .strike = STRIKE_RIGHT_FOOT, .damage = 15, .event = "swing"},
    {130, {3, 0, 1},  -28, 20,  {{17, 19, -70}, {0}},   {{-8, 3, -2}, {5, 0, 3}}, {0}, 0.3, MOOD_FIERCE, .nod = -8},
    {90,  {0, 0, -1}, -6,  5,   {{3, 7, 30}, {2}},      {{0, 2, -5}, {8, 0, 0}},  {0}, 0},
    {110, {0, 0, -3}, 7,   0,   STANCE,                 GUARD,                    {0}, 0.1},
};

static const Key hurl[] = {
    {90,  {-1, 0, -3}, -2,  20,  STANCE,          {{7, 0, -3}, {-3, 2, 0}},   {0}},
    {150, {-3, 0, -1}, -16, 45,  {{-6}, {5, 5}},  {{8, 0, 0}, {-10, 3, 5}},   {0}, 0,   MOOD_FIERCE},
    {70,  {3, 0, -4},  18,  -45, {{-6}, {10}},    {{-4, 2, -4}, {14, 0, 2}},  {0}, 0.8, MOOD_FIERCE,
     .event = "projectile"},
    {130, {4, 0, -5},  24,  -50, {{-6}, {10}},    {{-5, 2, -3}, {10, -1, -5}}, {0}, 0.4, MOOD_FIERCE},
    {90,  {1, 0, -2},  9,   -12, {{-6}, {7, 2}},  GUARD,                      {0}, 0.1},
};

static const Key reel[] = {
    {70,  {-3, 0, -2}, -24, 0, {{-6}, {7, 4, -35}}, {{7, 3, -1}, {9, 3, 2}},  {0}, -0.5, MOOD_OUCH, .nod = -16},
    {150, {-4, 0, -3}, -14, 0, {{-6}, {6, 2, -20}}, {{7, 2, -4}, {8, 2, -2}}, {0}, -0.2, MOOD_OUCH, .nod = -8},
    {100, {-1, 0, -4}, 8,   0, STANCE,              GUARD,                    {0}, 0.2,  MOOD_BLINK},
};

#define FISTS {{8, -1, -2}, {8, -1, -2}}

static const Key retreat[] = {
    {100, {0, 0, -3}, 2, 0, {{-7}, {7}},         FISTS, {0}, 0},
    {100, {0, 0, -2}, 0, 0, {{-4}, {5, 3, -12}}, FISTS, {0}, -0.1},
    {100, {0, 0, -1}, 0, 0, {{0}, {-2, 4, 30}},  FISTS, {0}, -0.1},
    {100, {0, 0, -2}, 2, 0, {{4}, {-7, 2, 35}},  FISTS, {0}, 0},
};

#define COVER {{10, -3, 3}, {8, -1, 7}}

static const Key block[] = {
    {260, {-2, 0, -4}, 8, 10, STANCE, COVER, {0}, 0.55, MOOD_FIERCE, .nod = 8},
    {260, {-2, 0, -5}, 9, 10, STANCE, COVER, {0}, 0.62, MOOD_FIERCE, .nod = 8},
};

static const Key flinch[] = {
    {60, {-4, 0, -5}, -6, 10, STANCE, {{8, -3, 4}, {6, -1, 8}}, {0}, 0.9, MOOD_BLINK, .nod = 12},
    {60, {-3, 0, -5}, 3,  10, STANCE, COVER,                    {0}, 0.7, MOOD_FIERCE, .nod = 8},
};

static const Key cast[] = {
    {70,  {-2, 0, -4}, -4, -20, {{-8}, {6}}, {{-2, 1, -5}, {0, -8, -5}}, {0}, 0,   MOOD_BLINK, .glow = 3},
    {110, {-4, 0, -5}, -8, -30, {{-8}, {6}}, {{-5, 1, -4}, {-4, -9, -4}}, {0}, -0.2, MOOD_FIERCE, .glow = 5.5},
    {80,  {3, 0, -5},  20, 15,  {{-8}, {9}}, {{14, -3, -3}, {14, -2, 1}}, {0}, 1,   MOOD_FIERCE,
     .event = "projectile", .spawn = "flame"},
    {170, {3, 0, -5},  18, 15,  {{-8}, {9}}, {{13, -3, -3}, {13, -2, 1}}, {0}, 0.6, MOOD_FIERCE},
    {90,  {0, 0, -3},  8,  0,   {{-8}, {6, 2}}, GUARD,                    {0}, 0.1},
};

static const Key charge[] = {
    {400, {-3, 0, -5}, -4, -45, STANCE, {{-8, 2, -2}, {9, 0, -1}}, {0}, -0.1, MOOD_FIERCE},
    {60,  {-4, 0, -6}, -6, -50, STANCE, {{-10, 2, -1}, {9, 0, -1}}, {0}, 0.5, MOOD_FIERCE},
    {60,  {-3, 0, -6}, -6, -50, STANCE, {{-10, 2, -2}, {9, 0, 0}}, {0}, 0.7, MOOD_FIERCE},
};

static const Key smash[] = {
    {50,  {1, 0, -5}, 14, 0,  {{-8, 1, 30}, {8, 3}}, {{2, 1, -2}, {5, 0, -2}},   {0}, 0.6, MOOD_FIERCE, .travel = 8},
    {80,  {4, 0, -6}, 30, 75, {{-12, 1, 50}, {10}},  {{19, -2, 2}, {-4, 2, -3}}, {0}, 1.2, MOOD_FIERCE, .travel = 12,
     .strike = STRIKE_RIGHT_FIST, .damage = 25, .event = "swing"},
    {200, {4, 0, -6}, 27, 65, {{-12, 1, 50}, {10}},  {{16, -2, 0}, {-3, 2, -3}}, {0}, 0.6, MOOD_FIERCE},
    {140, {1, 0, -3}, 10, 15, {{-6, 2}, {8}},        GUARD,                      {0}, 0.1},
};

static const Key uppercut[] = {
    {90,  {1, 0, -8}, 26, -30, STANCE,              {{0, 1, -6}, {8, 0, -1}},   {0}, 0,   MOOD_FIERCE},
    {70,  {4, 0, -1}, 8,  55,  {{-5, 2, 50}, {6}},  {{14, -2, 7}, {-2, 2, -4}}, {0}, 0.9, MOOD_FIERCE,
     .strike = STRIKE_RIGHT_FIST, .damage = 12, .event = "swing"},
    {150, {4, 0, 1},  -8, 60,  {{-2, 5, 60}, {6}},  {{13, -1, 15}, {-4, 2, -5}}, {0}, 0.5, MOOD_FIERCE, .nod = -12},
    {110, {1, 0, -3}, 6,  10,  STANCE,              GUARD,                      {0}, 0.1},
};

#define SPRAWL {{2, 3, 10}, {7, 6, -20}}, {{7, 4, 2}, {8, 4, 4}}

static const Key tumble[] = {
    {70,  {0}, -18, 0, SPRAWL, {0}, -0.5, MOOD_OUCH, .nod = -14, .roll = -15},
    {110, {0}, -10, 0, SPRAWL, {0}, -0.3, MOOD_OUCH, .nod = -8, .roll = -45},
    {110, {0}, -6,  0, SPRAWL, {0}, -0.1, MOOD_OUCH, .nod = -4, .roll = -58},
};

static const Key flame[] = {
    {50, .wind = 0, .travel = 12}, {50, .wind = 0.25, .travel = 12},
    {50, .wind = 0.5, .travel = 12}, {50, .wind = 0.75, .travel = 12},
};

static const Key puff[] = {{50, .wind = 0}, {60, .wind = 0.33}, {70, .wind = 0.67}, {70, .wind = 1}};

const Move fighter_moves[] = {
    {MOVE("idle", bounce), .loop = true},
    {MOVE("walk", walk), .loop = true, .alternates = true},
    {MOVE("run", run), .loop = true, .alternates = true},
    {MOVE("jump", jump)}, {MOVE("fall", fall), .loop = true}, {MOVE("land", land)}, {MOVE("flying-kick", flying_kick)},
    {MOVE("jab", jab)}, {MOVE("cross", cross)}, {MOVE("high-kick", high_kick)},
    {MOVE("throw", hurl)}, {MOVE("hurt", reel)},
    {MOVE("retreat", retreat), .loop = true, .alternates = true},
    {MOVE("block", block), .loop = true}, {MOVE("flinch", flinch)},
    {MOVE("fireball", cast)}, {MOVE("charge", charge), .loop = true}, {MOVE("smash", smash)},
    {MOVE("uppercut", uppercut)}, {MOVE("tumble", tumble), .loop = true},
    {MOVE("flame", flame), .loop = true, .effect = draw_flame}, {MOVE("burst", puff), .effect = draw_burst}, {0},
};

// The cat carries its sword low, and trailing when it moves.

#define READY {{-4}, {4}}

static const Key poise[] = {
    {260, {0, 0, -1}, 4, 0, READY, {{3, 3, -6}, {5, 2, -6}},     {40}, 0.05},
    {160, {0, 0, -2}, 5, 0, READY, {{3, 3, -5.5}, {5, 2, -5.5}}, {37}, 0.15},
    {260, {0, 0, -2}, 5, 0, READY, {{3, 3, -6}, {5, 2, -6}},     {36}, 0.2},
    {160, {0, 0, -1}, 4, 0, READY, {{3, 3, -6.5}, {5, 2, -6.5}}, {38}, 0.1},
};

#define TRAIL {{-8, 2, -4}, {-8, 2, -4}}

static const Key sprint[] = {
    {55, {0, 0, -2}, 24, 0, {{8}, {-11, 7, 80}},          TRAIL, {232}, 0.95, .travel = 9, .event = "footstep"},
    {55, {0, 0, -4}, 27, 0, {{0}, {-4, 6, 60}},           TRAIL, {226}, 0.9},
    {55, {0, 0, -1}, 25, 0, {{-9}, {6, 7, 25}},           TRAIL, {234}, 1},
    {55, {0, 0, 1},  22, 0, {{-13, 5, 70}, {11, 5, -15}}, TRAIL, {240}, 1.05, .travel = 9},
};

static const Key leap[] = {
    {90,  {0, 0, 2}, 6, 0, {{-5, 1, 60}, {3, 5, 40}}, {{-7, 2, -6}, {8, 1, 5}}, {300}, 0.1, .event = "leap", .spawn = "dust"},
    {140, {0, 0, 1}, 8, 0, {{-5, 3, 55}, {5, 8, 25}}, {{-8, 2, -4}, {9, 1, 3}}, {280}, 0.3},
    {120, {0, 0, 0}, 12, 0, {{-2, 7, 35}, {5, 9, 15}}, {{-8, 2, -2}, {8, 1, 0}}, {255}, 0.7},
};

#define TUCK {0, 0, -2}, 24, 0, {{2, 9, 30}, {5, 10, 20}}, {{2, 3, -5}, {5, 1, -4}}, {270}, 0.2, MOOD_BLINK

static const Key somersault[] = {
    {55, TUCK, .roll = 40, .event = "leap", .spawn = "dust"}, {50, TUCK, .roll = 100}, {50, TUCK, .roll = 160},
    {50, TUCK, .roll = 220}, {50, TUCK, .roll = 275}, {60, TUCK, .roll = 325},
};

static const Key drop[] = {
    {80, {0}, 2, 0, {{-4, 4, 35}, {5, 1, 20}}, {{-9, 3, 1}, {9, 3, 3}}, {215}, 1.35},
    {80, {0}, 1, 0, {{-3, 3, 30}, {4, 2, 25}}, {{-9, 3, 2}, {9, 3, 2}}, {210}, 1.5},
};

static const Key touch_down[] = {
    {60, {0, 0, -7}, 24, 0, {{-5}, {5}}, {{0, 3, -6}, {7, 2, -6}}, {15}, 0.6, MOOD_BLINK, .event = "thud", .spawn = "dust"},
    {60, {0, 0, -4}, 12, 0, {{-5}, {5}}, {{2, 3, -6}, {6, 2, -6}}, {28}, 0.2},
};

static const Key dash[] = {
    {70, {0, 0, -5}, 42, 0, {{-15, 5, 80}, {3, 4, 30}}, {{-10, 2, -1}, {-9, 2, -1}}, {240}, 1.1, MOOD_FIERCE, .travel = 28,
     .event = "dash", .spawn = "dust"},
    {70, {0, 0, -5}, 40, 0, {{-14, 6, 80}, {2, 4, 35}}, {{-10, 2, -2}, {-9, 2, -2}}, {244}, 1, MOOD_FIERCE, .travel = 24},
    {50, {0, 0, -4}, 20, 0, {{-8, 3, 50}, {7, 2, -10}}, {{-7, 2, -4}, {3, 2, -5}},  {250}, 0.8, .travel = 8},
};

#define LUNGE {{-7}, {8}}

static const Key slash[] = {
    {70,  {-1, 0, -2}, -6, -35, {{-4}, {5, 2}}, {{-3, 4, 7}, {6, 1, -2}},  {130}, 0.1, MOOD_FIERCE},
    {60,  {3, 0, -4},  20, 35,  LUNGE,          {{11, 0, -2}, {-5, 3, -4}}, {-10}, 0.9, MOOD_FIERCE,
     .strike = STRIKE_WEAPON, .damage = 8, .event = "swing"},
    {110, {3, 0, -5},  24, 38,  LUNGE,          {{8, 0, -5}, {-6, 3, -3}},  {-22}, 0.6, MOOD_FIERCE},
    {110, {1, 0, -3},  10, 12,  LUNGE,          {{5, 2, -6}, {1, 3, -6}},   {10},  0.2},
};

static const Key rising_slash[] = {
    {60,  {1, 0, -6}, 22, 10, LUNGE,               {{2, 2, -7}, {3, 3, -5}},  {-55}, 0.3, MOOD_FIERCE},
    {60,  {3, 0, -1}, 4,  45, {{-7, 1, 40}, {6}},  {{12, 0, 2}, {-6, 3, -4}}, {28},  0.9, MOOD_FIERCE,
     .strike = STRIKE_WEAPON, .damage = 8, .event = "swing"},
    {110, {2, 0, 0},  -6, 45, {{-6, 2, 50}, {6}},  {{11, 1, 6}, {-7, 3, -4}}, {62},  0.6, MOOD_FIERCE},
    {110, {0, 0, -2}, 4,  10, {{-4}, {6}},         {{6, 2, -3}, {2, 3, -6}},  {48},  0.2},
};

static const Key thrust[] = {
    {110, {-3, 0, -4}, -6, -45, {{-6}, {6, 2}},       {{-7, 3, -2}, {8, 1, -1}}, {2}, 0,   MOOD_FIERCE},
    {80,  {4, 0, -6},  30, 60,  {{-13, 1, 55}, {10}}, {{14, 0, 0}, {-8, 3, -1}}, {0}, 1.1, MOOD_FIERCE, .travel = 12,
     .strike = STRIKE_WEAPON, .damage = 16, .event = "swing"},
    {160, {4, 0, -6},  27, 55,  {{-13, 1, 55}, {10}}, {{12, 0, -1}, {-8, 3, -2}}, {-2}, 0.6, MOOD_FIERCE},
    {100, {1, 0, -3},  10, 10,  {{-5, 2}, {7}},       {{5, 2, -5}, {2, 3, -6}},  {20}, 0.2},
};

static const Key air_slash[] = {
    {60,  {0}, -8, -35, {{-2, 7, 35}, {5, 9, 15}}, {{-3, 4, 7}, {6, 1, -2}},   {125}, 0.6, MOOD_FIERCE},
    {80,  {0}, 22, 35,  {{-7, 6, 60}, {3, 8, 30}}, {{11, 0, -3}, {-6, 3, -3}}, {-25}, 1,   MOOD_FIERCE,
     .strike = STRIKE_WEAPON, .damage = 10, .event = "swing"},
    {120, {0}, 24, 35,  {{-6, 5, 55}, {3, 6, 30}}, {{5, 1, -7}, {-7, 3, -1}},  {-70}, 1.2, MOOD_FIERCE},
};

const Move platformer_moves[] = {
    {MOVE("idle", poise), .loop = true}, {MOVE("run", sprint), .loop = true, .alternates = true},
    {MOVE("jump", leap)}, {MOVE("double-jump", somersault)}, {MOVE("fall", drop), .loop = true},
    {MOVE("land", touch_down)}, {MOVE("dash", dash)},
    {MOVE("slash", slash)}, {MOVE("rising-slash", rising_slash)}, {MOVE("thrust", thrust)},
    {MOVE("air-slash", air_slash)}, {MOVE("hurt", hurt)}, {MOVE("dust", puff), .effect = draw_dust}, {0},
};
