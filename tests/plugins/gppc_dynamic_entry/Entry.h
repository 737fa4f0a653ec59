/* The interface of the competition's dynamic track. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct gppc_point {
    uint16_t x, y;
};

struct gppc_path {
    const struct gppc_point *path;
    uint32_t length;
    uint8_t incomplete;
};

struct gppc_patch {
    const uint8_t *bitarray;
    uint16_t width, height;
    struct gppc_point pos;
};

void gppc_preprocess_init_map(struct gppc_patch map, const char *index);
void *gppc_search_init(struct gppc_patch map, const char *index);
void gppc_map_change(void *data, const struct gppc_patch *changes, uint32_t count);
struct gppc_path gppc_get_path(void *data, struct gppc_point start, struct gppc_point goal);
void gppc_free_data(void *data);
const char *gppc_get_name(void);

#ifdef __cplusplus
}
#endif
