// A tiny entry with the awkward habits of real ones: it learns the map from its index file alone,
// gives one step a call, repeats a point, and says "no path" with the start alone.
#include "Entry.h"

#include <cstdlib>
#include <fstream>
#include <queue>

namespace {

struct level {
    int width = 0; // with a wall after each row, and a row of walls above and below
    std::string cells;
    std::vector<int> toward_goal;
};

int cell_at(const level &map, xyLoc at) {
    return (at.y + 1) * map.width + at.x;
}

void flood(level &map, int goal) {
    map.toward_goal.assign(map.cells.size(), -1);
    for (std::queue<int> open({goal}); !open.empty(); open.pop()) {
        for (int step : {1, -1, map.width, -map.width}) {
            int next = open.front() + step;
            if (map.cells[next] == '.' && map.toward_goal[next] < 0) {
                map.toward_goal[next] = open.front();
                open.push(next);
            }
        }
    }
}

} // namespace

void PreprocessMap(map_bits bits, int width, int height, index_name index) {
    std::ofstream file(index + std::string(".cells"));
    file << std::string(width + 1, '#');
    for (int i = 0; i < width * height; i++)
        file << (bits[i] ? "." : "#") << (i % width == width - 1 ? "#" : "");
    file << std::string(width + 1, '#') << std::endl;
    if (std::getenv("ENTRY_CRASHES"))
        std::abort();
}

void *PrepareForSearch(map_bits, int width, int, index_name index) {
    static level map;
    map.width = width + 1;
    std::ifstream(index + std::string(".cells")) >> map.cells;
    return &map;
}

bool GetPath(void *data, xyLoc start, xyLoc goal, std::vector<xyLoc> &path) {
    level &map = *static_cast<level *>(data);
    if (path.empty()) {
        flood(map, cell_at(map, goal));
        path.assign(2, start);
    }
    int next = map.toward_goal[cell_at(map, path.back())];
    if (next < 0)
        return true;
    path.push_back({int16_t(next % map.width), int16_t(next / map.width - 1)});
    return next == cell_at(map, goal);
}

entry_name GetName() {
    return "tiny";
}
