/* A tiny entry that relies on all that the track promises, and aborts if a promise is broken. It
 * learns of changes from the patches alone, gives one point a call, and takes back the start when
 * there is no path. */
#include "Entry.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    struct gppc_patch map, first_patch;
    bool first_bit; /* of that patch, when it came */
    bool is_walking;
    struct gppc_point start, at;
    struct {
        bool is_free;
        int toward_goal, queued;
    } cells[];
} level;

static void require(bool promise) {
    if (!promise)
        abort();
}

static bool bit(struct gppc_patch patch, int i) {
    return patch.bitarray[i / 8] >> i % 8 & 1;
}

static int cell_at(const level *own, struct gppc_point at) {
    return at.y * own->map.width + at.x;
}

static void lay(level *own, struct gppc_patch patch) {
    for (int i = 0; i < patch.width * patch.height; i++)
        own->cells[cell_at(own, patch.pos) + i / patch.width * own->map.width + i % patch.width]
            .is_free = bit(patch, i);
}

static void flood(level *own, int goal) {
    int width = own->map.width;
    int size = width * own->map.height;
    for (int i = 0; i < size; i++) {
        require(own->cells[i].is_free == bit(own->map, i));
        own->cells[i].toward_goal = -1;
    }
    own->cells[0].queued = own->cells[goal].toward_goal = goal;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = own->cells[head].queued;
        const int around[] = {cell - width, cell + width, cell % width ? cell - 1 : -1,
                              (cell + 1) % width ? cell + 1 : -1};
        for (const int *next = around; next < around + 4; next++)
            if (*next >= 0 && *next < size && own->cells[*next].is_free &&
                own->cells[*next].toward_goal < 0) {
                own->cells[*next].toward_goal = cell;
                own->cells[tail++].queued = *next;
            }
    }
}

void gppc_preprocess_init_map(struct gppc_patch map, const char *index) {
    FILE *file = fopen(index, "w");
    require(file && fputc(map.bitarray[0], file) != EOF && fclose(file) == 0);
}

void *gppc_search_init(struct gppc_patch map, const char *index) {
    FILE *file = fopen(index, "r");
    require(file && fgetc(file) == map.bitarray[0] && fclose(file) == 0);
    level *own = calloc(1, sizeof *own + sizeof *own->cells * map.width * map.height);
    own->map = map;
    lay(own, map);
    return own;
}

void gppc_map_change(void *data, const struct gppc_patch *changes, uint32_t count) {
    level *own = data;
    require(!getenv("ENTRY_REFUSES_CHANGES"));
    if (!own->first_patch.bitarray) {
        own->first_patch = changes[0];
        own->first_bit = bit(changes[0], 0);
    }
    require(bit(own->first_patch, 0) == own->first_bit);
    for (uint32_t i = 0; i < count; i++)
        lay(own, changes[i]);
}

struct gppc_path gppc_get_path(void *data, struct gppc_point start, struct gppc_point goal) {
    level *own = data;
    if (!own->is_walking) {
        flood(own, cell_at(own, goal));
        own->start = own->at = start;
        own->is_walking = true;
        return (struct gppc_path){&own->at, !getenv("ENTRY_STALLS"), true};
    }
    require(cell_at(own, start) == cell_at(own, own->start));
    int next = own->cells[cell_at(own, own->at)].toward_goal;
    own->is_walking = next >= 0 && next != cell_at(own, goal);
    own->at = (struct gppc_point){next % own->map.width, next / own->map.width};
    return (struct gppc_path){&own->at, next >= 0, own->is_walking};
}

void gppc_free_data(void *data) {
    free(data);
}

const char *gppc_get_name(void) {
    return "tiny-dynamic";
}
