// Results, time and space. Include <pantin/pantin.h>.
#ifndef PANTIN_BASE_H
#define PANTIN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PANTIN_LINKAGE extern "C"
#else
#define PANTIN_LINKAGE extern
#endif

#if defined(_WIN32) && defined(PANTIN_BUILD_SHARED)
#define PANTIN_API PANTIN_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PANTIN_API PANTIN_LINKAGE __attribute__((visibility("default")))
#else
#define PANTIN_API PANTIN_LINKAGE
#endif

/// major * 10000 + minor * 100 + patch, of this header.
#define PANTIN_VERSION 10100
/// The same for the library that is running.
PANTIN_API int32_t pantin_version(void);

/// The index of nothing: no such action, no part worn, no activity running.
#define PANTIN_NONE (-1)

/// Errors are negative, and a call that gives one has changed nothing.
typedef enum PantinResult {
    PANTIN_OK = 0,              ///< done; a request was taken; a collision started an action
    PANTIN_WAITING = 1,         ///< no branch matches yet, and the input stays in the buffer or held
    PANTIN_REFUSED = 2,         ///< no branch matches and there is no buffer; a collision has no reaction
    PANTIN_DEFERRED = 3,        ///< called from a callback: it takes effect after the current frame's events
    PANTIN_ERROR_ARGUMENT = -1, ///< out of range, not finite, NULL, or an actor of another character
    PANTIN_ERROR_MEMORY = -2,   ///< the allocator failed, or the memory given is too small
    PANTIN_ERROR_FORMAT = -3,   ///< not this kind of file
    PANTIN_ERROR_VERSION = -4,  ///< needs a later libpantin
    PANTIN_ERROR_TRUNCATED = -5,
    PANTIN_ERROR_CORRUPT = -6,
    PANTIN_ERROR_BUSY = -7 ///< called from a callback without its context, or too many times
} PantinResult;

/// A few words of English, never NULL.
PANTIN_API const char *pantin_result_text(PantinResult result);

typedef struct PantinError {
    int32_t code;      ///< a PantinResult
    char message[252]; ///< the place and the cause, in English
} PantinError;

/// The game's own memory, for a character or a world. With both functions NULL, it is the C library's.
/// This struct never grows.
typedef struct PantinAllocator {
    void *(*allocate)(size_t size, void *user); ///< aligned to 8 at least; may give NULL
    void (*release)(void *memory, void *user);
    void *user;
} PantinAllocator;

// Time

/// 1 ms, and one frame at 24, 30, 60, 120 or 144 Hz, are whole numbers of ticks.
typedef int64_t PantinTicks;
#define PANTIN_TICKS_PER_SECOND 90000
#define PANTIN_TICKS_PER_MS 90
/// The longest frame, step, wait or built-in tween: one hour.
#define PANTIN_MAX_DURATION 324000000
/// The longest update: one week.
#define PANTIN_MAX_UPDATE ((PantinTicks)7 * 24 * PANTIN_MAX_DURATION)

/// Rounds as the rules do: floor(ticks + 0.501).
PANTIN_API PantinTicks pantin_ticks_from_ms(double ms);

// Space: x runs right, y down the screen, z up, in pixels. Angles are degrees, 0 along +x and 90 along +y.

typedef enum PantinPerspective { PANTIN_SIDE_VIEW = 0, PANTIN_TOP_DOWN = 1, PANTIN_ISOMETRIC = 2 } PantinPerspective;

/// Where a point of the world is drawn.
PANTIN_API void pantin_project(PantinPerspective perspective, const double world[3], double screen[2]);
/// The point at height `z` that is drawn at `screen`: where the mouse points.
PANTIN_API void pantin_unproject(PantinPerspective perspective, const double screen[2], double z, double world[3]);
/// The angle to steer to so as to move along (x, y) on the screen: where the stick points. 0 for (0, 0).
PANTIN_API double pantin_stick_angle(PantinPerspective perspective, double x, double y);

/// Trigonometry in degrees that gives the same bits on every machine, and is exact at multiples of 90.
PANTIN_API double pantin_sin(double degrees);
PANTIN_API double pantin_cos(double degrees);
/// The angle of the vector (x, y), from 0 up to 360. 0 for (0, 0).
PANTIN_API double pantin_angle(double x, double y);

/// The next number, from 0 up to 1, of the sequence that `*state` stands in. Any value is a good seed.
PANTIN_API double pantin_random(uint64_t *state);

#endif
