// Little-endian numbers, whatever the machine's own order and alignment.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint16_t pnr_get_16(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline uint32_t pnr_get_32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t pnr_get_64(const uint8_t *at)
{
    return pnr_get_32(at) | (uint64_t)pnr_get_32(at + 4) << 32;
}

static inline float pnr_get_float(const uint8_t *at)
{
    uint32_t bits = pnr_get_32(at);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline double pnr_get_double(const uint8_t *at)
{
    uint64_t bits = pnr_get_64(at);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void pnr_put_16(uint8_t *at, uint16_t value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static inline void pnr_put_32(uint8_t *at, uint32_t value)
{
    pnr_put_16(at, (uint16_t)value);
    pnr_put_16(at + 2, (uint16_t)(value >> 16));
}

static inline void pnr_put_64(uint8_t *at, uint64_t value)
{
    pnr_put_32(at, (uint32_t)value);
    pnr_put_32(at + 4, (uint32_t)(value >> 32));
}

static inline void pnr_put_float(uint8_t *at, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    pnr_put_32(at, bits);
}

static inline void pnr_put_double(uint8_t *at, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    pnr_put_64(at, bits);
}

/// Tells different bytes apart. It is no defence against forgery.
static inline uint64_t pnr_checksum(const uint8_t *bytes, size_t size)
{
    uint64_t sum = size;
    for (size_t at = 0; at < size; at += size - at >= 8 ? 8 : 1) {
        sum = (sum ^ (size - at >= 8 ? pnr_get_64(bytes + at) : bytes[at])) * 0x9e3779b97f4a7c15U;
        sum ^= sum >> 32;
    }
    return sum;
}
