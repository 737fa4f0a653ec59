#include "anyangle/sight.h"

static inline bool bits_are_free(const frame *f, int32_t line, int32_t first, int32_t last) {
    place origin = quadrant_place(f->turned, f->direction, f->origin);
    place from = {origin.along + (uint32_t)first, origin.line + (uint32_t)line};
    uint32_t to = (uint32_t)(last - first);
    return next_from(&f->turned[f->direction], from, to, false) > to;
}

bool gr_sees(const bitmap *turned, gr_point a, gr_point b) {
    return sees((frame){.turned = turned}, bits_are_free, a, b);
}
