// Makes an unchanged entry for the dynamic track of the Grid-based Path Planning Competition a
// gridrace plug-in. In the entry's folder, once its own build has made lib/libGPPCentry.so:
//
//   c++ -std=c++17 -O3 -shared -fPIC -fvisibility=hidden -I. -I GRIDRACE/impls/include
//       GRIDRACE/plugins/gppc/dynamic.cc -Llib -lGPPCentry -Wl,-rpath,'$ORIGIN/lib' -o entry.so
#include "gppc_common.h"

#include <cstring>
#include <memory_resource>

#include "Entry.h"

namespace gppc_adapter {

struct session {
    // An entry may read the bits of the map and of any patch until gppc_free_data returns.
    std::pmr::monotonic_buffer_resource bits;
    uint8_t *map_bits = nullptr;
    std::string index_name;
    std::vector<gppc_patch> changes;
    std::vector<gr_point> points;
    std::shared_ptr<void> entry_state; // last, so that it is freed first, and even if it is NULL
};

static uint8_t *new_bits(session &s, gr_rect r) {
    size_t bytes = (size_t(r.width) * size_t(r.height) + 63) / 64 * 8;
    return static_cast<uint8_t *>(std::memset(s.bits.allocate(bytes, 8), 0, bytes));
}

// Writes the grid's cells in `r` to the bits of `frame`, which contains it. Bits run row by row
// with no padding, from the lowest of each byte, and 1 is a free cell.
static void write_bits(const gr_grid &grid, gr_rect r, gr_rect frame, uint8_t *bits) {
    for (int32_t y = r.y; y < r.y + r.height; y++)
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            auto i = uint32_t((y - frame.y) * frame.width + x - frame.x);
            unsigned is_free = grid.cells[y * grid.width + x] != 0;
            bits[i / 8] = uint8_t((bits[i / 8] & ~(1U << i % 8)) | is_free << i % 8);
        }
}

static gppc_patch patch_of(const uint8_t *bits, gr_rect r) {
    return {bits, uint16_t(r.width), uint16_t(r.height), {uint16_t(r.x), uint16_t(r.y)}};
}

static void *prepare(const gr_solver *, const gr_grid *grid) try {
    auto made = std::make_unique<session>();
    gr_rect whole = {0, 0, grid->width, grid->height};
    made->map_bits = new_bits(*made, whole);
    write_bits(*grid, whole, whole, made->map_bits);
    scratch_folder folder;
    made->index_name = folder.file("index");
    gppc_preprocess_init_map(patch_of(made->map_bits, whole), made->index_name.c_str());
    made->entry_state.reset(
        gppc_search_init(patch_of(made->map_bits, whole), made->index_name.c_str()),
        gppc_free_data);
    return made.release();
} catch (const std::bad_alloc &) {
    errno = ENOMEM;
    return nullptr;
}

// The map that the entry holds is brought up to date before the entry hears of the patches.
static bool repair(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) try {
    auto &s = *static_cast<session *>(prepared);
    s.changes.clear();
    for (const gr_rect *r = changed; r < changed + count; r++) {
        uint8_t *bits = new_bits(s, *r);
        write_bits(*grid, *r, *r, bits);
        write_bits(*grid, *r, {0, 0, grid->width, grid->height}, s.map_bits);
        s.changes.push_back(patch_of(bits, *r));
    }
    gppc_map_change(s.entry_state.get(), s.changes.data(), uint32_t(count));
    return true;
} catch (const std::bad_alloc &) {
    return false;
}

// Each call gets the same start and goal, and gives only the next piece of the path. An empty
// piece means no path, whatever came before it.
static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) try {
    auto &s = *static_cast<session *>(state);
    s.points.clear();
    gppc_path piece;
    call_timer timer;
    do {
        piece = gppc_get_path(s.entry_state.get(), {uint16_t(start.x), uint16_t(start.y)},
                              {uint16_t(goal.x), uint16_t(goal.y)});
        if (piece.length == 0 || !piece.path) // the competition stops at the other forms too
            return piece.length == 0 && !piece.incomplete ? GR_NO_PATH : GR_FAILED;
        for (const gppc_point *at = piece.path; at < piece.path + piece.length; at++)
            append_point(s.points, {int16_t(at->x), int16_t(at->y)});
        timer.end_call(s.points, !piece.incomplete);
    } while (piece.incomplete);
    *path = {s.points.data(), s.points.size()};
    return GR_OK;
} catch (const std::bad_alloc &) {
    return GR_NO_MEMORY;
}

} // namespace gppc_adapter

const gr_solver *gr_plugin_solver(size_t index) {
    using namespace gppc_adapter;
    static const gr_solver solver = describe<session>(gppc_get_name(), 0, prepare, find, repair);
    return index == 0 ? &solver : nullptr;
}
