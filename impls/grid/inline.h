/* The loops are written once and specialised by inlining them into one-line wrappers. */
#pragma once

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define FLATTEN __attribute__((flatten))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
