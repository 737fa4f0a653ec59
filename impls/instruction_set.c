#include "instruction_set.h"

#include "gridrace.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

static const char *const names[] = {
#if defined(__SSE2__)
    [BASELINE] = "sse2",
#elif defined(__ARM_NEON)
    [BASELINE] = "neon",
#elif defined(__wasm_simd128__)
    [BASELINE] = "simd128",
#else
    [BASELINE] = "scalar",
#endif
    [AVX2] = "avx2",
    [AVX512] = "avx512"};

#if SET_COUNT > 1

/* The same features as the flags in CMakeLists.txt. Every processor with BMI2 has LZCNT. */
static int widest_supported(void) {
#define HAS __builtin_cpu_supports
    __builtin_cpu_init(); /* as the caller may be a constructor */
    if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt")))
        return BASELINE;
    bool has_avx512 =
        HAS("avx512f") && HAS("avx512cd") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl");
    return has_avx512 && SET_COUNT > AVX512 ? AVX512 : AVX2;
}

static int widest_allowed(void) {
    const char *cap = getenv("GRIDRACE_VECTORS");
    int set = AVX512;
    while (cap && *cap && set > BASELINE && strcasecmp(cap, names[set]) != 0)
        set--;
    return set;
}

int gr_chosen_set(void) {
    static atomic_int chosen = -1;
    if (chosen < 0) {
        int supported = widest_supported();
        int allowed = widest_allowed();
        chosen = allowed < supported ? allowed : supported;
    }
    return chosen;
}

#else

int gr_chosen_set(void) {
    return BASELINE;
}

#endif

const char *gr_instruction_set(void) {
    return names[gr_chosen_set()];
}
