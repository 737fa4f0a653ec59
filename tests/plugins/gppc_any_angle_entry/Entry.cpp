// An entry that ignores the map. It goes from start to goal through the waypoints in ENTRY_VIA,
// which are numbers between spaces, and gives the goal in a call of its own.
#include "Entry.h"

#include <cstdlib>
#include <sstream>

void PreprocessMap(const std::vector<bool> &, int, int, const std::string &) {}

void *PrepareForSearch(const std::vector<bool> &, int, int, const std::string &) {
    return nullptr;
}

bool GetPath(void *, xyLoc start, xyLoc goal, std::vector<xyLoc> &path) {
    if (!path.empty()) {
        path.push_back(goal);
        return true;
    }
    path.push_back(start);
    const char *via = std::getenv("ENTRY_VIA");
    std::istringstream numbers(via ? via : "");
    for (std::string x, y; numbers >> x >> y;)
        path.push_back({std::stod(x), std::stod(y)});
    return false;
}

std::string GetName() {
    return "straight";
}
