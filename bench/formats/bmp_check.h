/* stb_image reads some BMPs from memory that it never set, and calls some valid ones corrupt. */
#pragma once

#include "formats/source.h"

/* Refuses those, with the true cause. */
bool check_bmp(const source *file, fault *error);
