// Makes an unchanged entry for the any-angle track of the Grid-based Path Planning Competition a
// gridrace plug-in. In the entry's folder:
//
//   c++ -std=c++17 -O3 -shared -fPIC -fvisibility=hidden -I. -I GRIDRACE/impls/include
//       GRIDRACE/plugins/gppc/any_angle.cc *.cpp -o entry.so
#include <cmath>

#include "gppc_fixed_map.h"

namespace gppc_adapter {

constexpr long UNIT = GR_OFFSET_UNIT;

// An entry's waypoints are real numbers. These are rounded, with UNIT to a cell.
struct waypoint {
    long x, y;
};

static bool is_corner(waypoint at) {
    return at.x % UNIT == 0 && at.y % UNIT == 0;
}

// Whatever lies off the map, or is no number, stays off it for the checker to refuse.
static long in_units(double cells) {
    long units = cells > -1 ? std::lrint(std::fmin(cells, GR_MAX_SIDE + 1) * UNIT) : -1;
    return units < 0 ? -UNIT : units;
}

static waypoint waypoint_at(double x, double y) {
    return {in_units(x), in_units(y)};
}

static void append(session &s, waypoint at, bool with_offset) {
    s.points.push_back({int16_t(at.x / UNIT), int16_t(at.y / UNIT)});
    if (with_offset)
        s.points.push_back(
            {int16_t(GR_OFFSET_BASE + at.x % UNIT), int16_t(GR_OFFSET_BASE + at.y % UNIT)});
}

// Rounding an end could move a segment that touches a wall's corner into the wall. So each corner
// that the rounded segment passes within that error is added. Its offset of zero tells the checker
// that the entry's segment does not end there.
static void append_touched_corners(session &s, waypoint from, waypoint to) {
    bool is_steep = std::labs(to.y - from.y) > std::labs(to.x - from.x);
    long begin = is_steep ? from.y : from.x, end = is_steep ? to.y : to.x;
    long side_begin = is_steep ? from.x : from.y, side_end = is_steep ? to.x : to.y;
    long step = end > begin ? UNIT : -UNIT;
    for (long line = (begin + (step > 0 ? step : -1)) / UNIT * UNIT;
         step > 0 ? line < end : line > end && begin > end; line += step) {
        double side = double(side_begin) +
                      double(side_end - side_begin) * double(line - begin) / double(end - begin);
        long nearest = std::lrint(side / UNIT) * UNIT;
        if (std::fabs(side - double(nearest)) <= 1)
            append(s, is_steep ? waypoint{nearest, line} : waypoint{line, nearest}, true);
    }
}

static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) try {
    auto &s = *static_cast<session *>(state);
    get_path(s, start, goal);
    waypoint last{};
    for (const xyLoc &at : s.entry_path) {
        waypoint next = waypoint_at(at.x, at.y);
        if (!s.points.empty() && !(is_corner(last) && is_corner(next)))
            append_touched_corners(s, last, next);
        append(s, next, !is_corner(next));
        last = next;
    }
    return give_points(s, path);
} catch (const std::bad_alloc &) {
    return GR_NO_MEMORY;
}

} // namespace gppc_adapter

const gr_solver *gr_plugin_solver(size_t index) {
    using namespace gppc_adapter;
    static const gr_solver solver = describe<session>(GetName(), GR_ANY_ANGLE, prepare, find);
    return index == 0 ? &solver : nullptr;
}
