// What the writer and the reader of a saved actor share. data/docs/pchar-format.md gives the layout.
#pragma once

#include <stdio.h>

#include "bytes.h"
#include "state.h"

#define PNR_SAVED_MAGIC "\x89PSAVE\r\n"
enum { PNR_SAVED_VERSION = 1, PNR_SAVED_HEADER_SIZE = 16 };

/// These are the file's own, so that the actor's flags are free to change.
enum {
    PNR_SAVED_HIT = 1 << 0,
    PNR_SAVED_HOLD_SPENT = 1 << 1,
    PNR_SAVED_CALLBACK_SPENT = 1 << 2,
    PNR_SAVED_FINISHED = 1 << 3,
    PNR_SAVED_STEP_TIMED = 1 << 4,
    PNR_SAVED_HOLDING = 1 << 5,
    PNR_SAVED_PLAIN_OUTFIT = 1 << 6, ///< wearing each layer's first part, in a character with no outfits
    PNR_SAVED_STICK_SHIFT = 7,       ///< two bits: centred, pushed, stopping or backing
    PNR_SAVED_FACES = 1 << 9,
    PNR_SAVED_ROLE_SHIFT = 10,  ///< two bits: character, effect, thrown or spent
    PNR_SAVED_EXTRAS = 1 << 12, ///< they follow the character's name
    PNR_SAVED_STUNNED = 1 << 13,
    PNR_SAVED_PALETTES = 1 << 15, ///< the name of a palette follows each layer's tint
};

/// Counts every byte, and writes those that fit.
typedef struct {
    uint8_t *bytes;
    size_t capacity, size;
} Writer;

static inline void write_bytes(Writer *writer, const void *bytes, size_t size)
{
    if (writer->size + size <= writer->capacity)
        memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

static inline void write_32(Writer *writer, uint32_t value)
{
    uint8_t bytes[4];
    pnr_put_32(bytes, value);
    write_bytes(writer, bytes, sizeof bytes);
}

static inline void write_doubles(Writer *writer, const double *values, int count)
{
    for (int i = 0; i < count; i++) {
        uint8_t bytes[8];
        pnr_put_double(bytes, values[i]);
        write_bytes(writer, bytes, sizeof bytes);
    }
}

/// Its size with the NUL, then its bytes; NULL has size 0.
static inline void write_text(Writer *writer, const char *text)
{
    write_32(writer, text ? (uint32_t)strlen(text) + 1 : 0);
    if (text)
        write_bytes(writer, text, strlen(text) + 1);
}

/// After a fault, reading gives harmless values, so only the end needs to check.
typedef struct {
    const uint8_t *bytes;
    size_t size, offset;
    size_t fault; ///< the offset after the first bad field, or 0
    uint32_t flags;
    PantinActor *actor;
    const PantinCharacter *character;
    double position[3]; ///< where the actor was
    int32_t mismatches;
    PantinError *error;
} Reader;

/// Notes something of the save's that the character lacks.
static inline void mismatch(Reader *reader, PantinMismatch kind, const char *what, const char *name)
{
    if (reader->error) {
        char *message = reader->error->message;
        size_t used = strlen(message), room = sizeof reader->error->message - used;
        if ((size_t)snprintf(message + used, room, "%s%s \"%s\"", used ? ", " : "not found: ", what,
                             name ? name : "") >= room)
            message[used] = '\0';
    }
    reader->mismatches |= (int32_t)kind;
}

static inline bool expect(Reader *reader, bool condition)
{
    if (!condition && reader->fault == 0)
        reader->fault = reader->offset;
    return condition;
}

static inline const uint8_t *read_bytes(Reader *reader, size_t size)
{
    if (!expect(reader, size <= reader->size - reader->offset))
        return NULL;
    reader->offset += size;
    return reader->bytes + reader->offset - size;
}

static inline uint32_t read_32(Reader *reader, uint32_t most)
{
    const uint8_t *at = read_bytes(reader, 4);
    return at && expect(reader, pnr_get_32(at) <= most) ? pnr_get_32(at) : 0;
}

static inline double read_double(Reader *reader, double most)
{
    const uint8_t *at = read_bytes(reader, 8);
    return at && expect(reader, fabs(pnr_get_double(at)) <= most) ? pnr_get_double(at) : 0;
}

static inline const char *read_text(Reader *reader)
{
    uint32_t size = read_32(reader, UINT32_MAX);
    const uint8_t *at = size > 0 ? read_bytes(reader, size) : NULL;
    return at && expect(reader, at[size - 1] == 0) ? (const char *)at : NULL;
}

// saved-extras.c

void pnr_write_extras(Writer *writer, const PantinActor *actor, const PantinCharacter *character);
/// @return the hit stop, which is left for the caller to set
uint32_t pnr_read_extras(Reader *reader);
