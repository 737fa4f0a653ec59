#include "formats/movingai.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HEADER_SIZE = 1024, MAX_NUMBERS_SIZE = 96 };

/* Gives each cost in the grid a letter, and the rest 0. False if the letters run out. */
static bool choose_letters(const gr_grid *grid, char letters[256]) {
    const char *spare = "abcdefghijklmnopqrstuvwxyzABCDEFHIJKLMNPQRUVXYZ";
    memset(letters, 0, 256);
    if (gr_has_terrain(grid)) {
        size_t count = (size_t)grid->width * (size_t)grid->height;
        for (size_t i = 0; i < count; i++)
            letters[grid->cells[i]] = '?';
    }
    letters[0] = '@';
    letters[1] = '.';
    for (int cost = 2; cost < 256; cost++) {
        if (!letters[cost])
            continue;
        if (cost > 9 && !*spare)
            return false;
        letters[cost] = (char)(cost > 9 ? *spare++ : '0' + cost);
    }
    return true;
}

static char *write_legend(char *out, const char letters[256]) {
    const char *before = "terrain ";
    const char *begin = out;
    for (int cost = 2; cost < 256; cost++) {
        if (letters[cost]) {
            out += sprintf(out, "%s%c=%d", before, letters[cost], cost);
            before = ",";
        }
    }
    if (out != begin)
        *out++ = '\n';
    return out;
}

static char *write_letter_row(char *out, const uint8_t *cells, size_t width, const char *letters) {
    for (size_t x = 0; x < width; x++)
        *out++ = letters[cells[x]];
    return out;
}

static char *write_hex_row(char *out, const uint8_t *cells, size_t width) {
    static const char digits[] = "0123456789abcdef";
    for (size_t x = 0; x < width; x++) {
        *out++ = digits[cells[x] >> 4];
        *out++ = digits[cells[x] & 15];
    }
    return out;
}

char *movingai_write_map(const gr_grid *grid, size_t *size) {
    char letters[256];
    bool is_hex = !choose_letters(grid, letters);
    size_t width = (size_t)grid->width;
    char *text = malloc(MAX_HEADER_SIZE + (width * (is_hex ? 2 : 1) + 1) * (size_t)grid->height);
    if (!text)
        return NULL;
    char *out = text;
    out += sprintf(out, "type octile\nheight %d\nwidth %d\n", grid->height, grid->width);
    out = is_hex ? out + sprintf(out, "terrain hex\n") : write_legend(out, letters);
    out += sprintf(out, "map\n");
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *row = grid->cells + (size_t)y * width;
        out = is_hex ? write_hex_row(out, row, width) : write_letter_row(out, row, width, letters);
        *out++ = '\n';
    }
    *out = '\0';
    *size = (size_t)(out - text);
    return text;
}

char *movingai_write_scenario(const char *map_name, const gr_grid *grid, const query *queries,
                              size_t count, size_t *size) {
    enum { BUCKET_LENGTH = 4 };
    char *text = calloc(count + 1, strlen(map_name) + MAX_NUMBERS_SIZE);
    if (!text)
        return NULL;
    char *out = text + sprintf(text, "version 1\n");
    for (const query *q = queries; q < queries + count; q++) {
        double length = q->shortest < COST_UNKNOWN ? cost_in_cells(q->shortest) : 0;
        out += sprintf(out, "%llu\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n",
                       (unsigned long long)length / BUCKET_LENGTH, map_name, grid->width,
                       grid->height, q->start.x, q->start.y, q->goal.x, q->goal.y, length);
    }
    *size = (size_t)(out - text);
    return text;
}
