// The interface of the competition's any-angle track.
#pragma once

#include <string>
#include <vector>

struct xyLoc {
    double x, y;
};

void PreprocessMap(const std::vector<bool> &bits, int width, int height, const std::string &index);
void *PrepareForSearch(const std::vector<bool> &bits, int width, int height,
                       const std::string &index);
bool GetPath(void *data, xyLoc start, xyLoc goal, std::vector<xyLoc> &path);
std::string GetName();
