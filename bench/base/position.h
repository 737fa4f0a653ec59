/* The waypoints of an any-angle path, which a plug-in may move off their corners. */
#pragma once

#include "gridrace.h"

/* From the map's top left corner, with GR_OFFSET_UNIT to a cell. */
typedef struct {
    int64_t x, y;
} position;

static inline position position_of(gr_point corner) {
    return (position){(int64_t)corner.x * GR_OFFSET_UNIT, (int64_t)corner.y * GR_OFFSET_UNIT};
}

static inline double in_cells(int64_t coordinate) {
    return (double)coordinate / GR_OFFSET_UNIT;
}

static inline bool is_offset(gr_point point) {
    return point.x < GR_OFFSET_BASE + GR_OFFSET_UNIT && point.y < GR_OFFSET_BASE + GR_OFFSET_UNIT;
}

/* Reads the waypoint at *index with its offset, if it has one, and moves *index past them. */
static inline position next_position(gr_path path, size_t *index) {
    position at = position_of(path.points[(*index)++]);
    if (*index < path.count && is_offset(path.points[*index])) {
        gr_point offset = path.points[(*index)++];
        at.x += offset.x - GR_OFFSET_BASE;
        at.y += offset.y - GR_OFFSET_BASE;
    }
    return at;
}
