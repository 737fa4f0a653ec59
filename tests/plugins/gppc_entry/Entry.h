// The interface of the competition's classic track.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct xyLoc {
    int16_t x, y;
};

#ifdef ENTRY_OF_2014
using map_bits = std::vector<bool> &;
using index_name = const char *;
using entry_name = const char *;
#else
using map_bits = const std::vector<bool> &;
using index_name = const std::string &;
using entry_name = std::string;
#endif

void PreprocessMap(map_bits bits, int width, int height, index_name index);
void *PrepareForSearch(map_bits bits, int width, int height, index_name index);
bool GetPath(void *data, xyLoc start, xyLoc goal, std::vector<xyLoc> &path);
entry_name GetName();
