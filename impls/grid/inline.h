/* The loops are written once and specialised by inlining them into one-line wrappers. */
#pragma once

/* A sanitizer would take minutes to instrument every copy. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define ALWAYS_INLINE static inline
#define FLATTEN
#else
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define FLATTEN __attribute__((flatten))
#endif

#define NEVER_INLINE static __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
