/* For a file that compiles code on lanes a second time, for x86-64 processors that have AVX2. It
 * includes that code between AVX2_BEGIN and AVX2_END, with LANES defined as 8. */
#ifndef SIM_AVX2_H
#define SIM_AVX2_H

/* What is shared with plain code must come before AVX2_BEGIN. */
#include "base/base.h"

#include <math.h>
#include <string.h>

#ifdef __clang__
#define AVX2_BEGIN                                                                                 \
    _Pragma("clang attribute push(__attribute__((target(\"avx2\"))), apply_to = function)")
#define AVX2_END _Pragma("clang attribute pop")
#else
#define AVX2_BEGIN _Pragma("GCC target(\"avx2\")")
#define AVX2_END
#endif

/* The copy that is for AVX2, if the processor has that, and otherwise the plain one. A build with
 * -DFOUR_LANES always takes the plain one, so that any machine can check it. */
#if defined __x86_64__ && !defined FOUR_LANES
#define WIDEST(plain, avx2) (__builtin_cpu_supports("avx2") ? (avx2) : (plain))
#else
#define WIDEST(plain, avx2) (plain)
#endif

#endif
