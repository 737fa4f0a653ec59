// The interface of the competition's classic track.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct xyLoc {
    int16_t x, y;
};

void PreprocessMap(const std::vector<bool> &bits, int width, int height, const std::string &index);
void *PrepareForSearch(const std::vector<bool> &bits, int width, int height,
                       const std::string &index);
bool GetPath(void *data, xyLoc start, xyLoc goal, std::vector<xyLoc> &path);
std::string GetName();
