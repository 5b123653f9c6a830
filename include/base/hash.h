/* Mixing bits, for hashes and for dice. Every run ever published depends on these exact bits. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/base.h"

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* A bijection with full avalanche: the finaliser of SplitMix64. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* For one `key`, different values never give the same result, so lots never tie. */
static inline uint64_t stir(uint64_t key, uint64_t value) {
    return scramble(key + (value + 1) * GOLDEN_GAMMA);
}

#endif
