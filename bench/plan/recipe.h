/* A generator's settings as text. Suites and `gridrace generate` set these by the same names. */
#pragma once

#include "generate/maps.h"

/* The keys are size (N or WxH), seed, algorithm, corridor, loops, density and room. The error does
 * not name the key. check_recipe knows each setting's own range. */
bool recipe_set(map_recipe *recipe, const char *key, const char *value, fault *error);
