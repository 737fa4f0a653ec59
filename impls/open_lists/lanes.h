/* Sixteen doubles side by side, in as many vectors as that takes. */
#pragma once

#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

/* lower_of gives the lower of each pair, and equal_bits a bit for each pair that is equal. */
#if defined(__AVX512F__)
typedef __m512d doubles;
#define lower_of _mm512_min_pd
#define equal_bits(a, b) _mm512_cmp_pd_mask(a, _mm512_set1_pd(b), _CMP_EQ_OQ)
#elif defined(__AVX2__)
typedef __m256d doubles;
#define lower_of _mm256_min_pd
#define equal_bits(a, b) _mm256_movemask_pd(_mm256_cmp_pd(a, _mm256_set1_pd(b), _CMP_EQ_OQ))
#elif defined(__SSE2__)
typedef __m128d doubles;
#define lower_of _mm_min_pd
#define equal_bits(a, b) _mm_movemask_pd(_mm_cmpeq_pd(a, _mm_set1_pd(b)))
#elif defined(__aarch64__)
typedef float64x2_t doubles;
#define lower_of vminq_f64
#define equal_bits(a, b) (((a)[0] == (b)) | ((a)[1] == (b)) << 1)
#else
typedef double doubles;
#define lower_of(a, b) ((a) < (b) ? (a) : (b))
#define equal_bits(a, b) ((a) == (b))
#endif

enum { LANES = 16, WIDTH = sizeof(doubles) / sizeof(double), VECTORS = LANES / WIDTH };

typedef struct {
    doubles vectors[VECTORS];
} lanes;

static inline doubles vector_at(const double *from) {
    doubles loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline lanes lanes_at(const double *from) {
    lanes loaded;
    for (size_t i = 0; i < VECTORS; i++)
        loaded.vectors[i] = vector_at(from + i * WIDTH);
    return loaded;
}

static inline lanes lower_lanes(lanes a, lanes b) {
    for (size_t i = 0; i < VECTORS; i++)
        a.vectors[i] = lower_of(a.vectors[i], b.vectors[i]);
    return a;
}

static inline double lowest_lane(lanes all) {
    for (size_t half = VECTORS / 2; half > 0; half /= 2)
        for (size_t i = 0; i < half; i++)
            all.vectors[i] = lower_of(all.vectors[i], all.vectors[i + half]);
    double each[WIDTH];
    memcpy(each, all.vectors, sizeof each);
    for (size_t half = WIDTH / 2; half > 0; half /= 2)
        for (size_t i = 0; i < half; i++)
            each[i] = each[i] < each[i + half] ? each[i] : each[i + half];
    return each[0];
}

/* A bit for each lane that holds this value. */
static inline unsigned lanes_with(lanes all, double value) {
    unsigned bits = 0;
    for (size_t i = 0; i < VECTORS; i++)
        bits |= (unsigned)equal_bits(all.vectors[i], value) << i * WIDTH;
    return bits;
}
