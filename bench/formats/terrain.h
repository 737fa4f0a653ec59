/* What each tile costs: the table that --terrain spells, as in 'S=5,W=10,T=wall'.
 * Needs libc alone. */
#pragma once

#include "formats/lines.h"

/* A tile is a whole number of 32 bits, or one of these. A digit is the same tile as its number. */
#define TILE_LETTER(code) ((INT64_C(1) << 40) + (code))
#define TILE_BLANK TILE_LETTER(' ') /* a space, or an empty field */
#define TILE_COLOUR(rgb) ((INT64_C(2) << 40) + (rgb))
#define TILE_UNKNOWN (INT64_C(3) << 40) /* unexplored space in a ROS map */
#define TILE_OTHER (INT64_C(4) << 40)   /* every letter or number that has no cost otherwise */
#define TILE_INFINITY (INT64_C(5) << 40)
#define TILE_GREY(level) ((INT64_C(6) << 40) + (level)) /* how light a pixel looks, 0 to 255 */

/* A cost is 0 for a wall, 1 to 255, or this. */
enum { NO_COST = 256 };

enum { MAX_TERRAIN_ENTRIES = 512 };

typedef struct {
    int64_t first, last; /* a range of tiles */
    int cost;
} terrain_entry;

/* Starts zeroed. */
typedef struct {
    terrain_entry entries[MAX_TERRAIN_ENTRIES];
    size_t count;
} terrain_table;

/* Adds a list's entries, but none for a tile that the table has already. */
bool terrain_add(terrain_table *table, span list, fault *error);

/* Starts a table from the value of --terrain, which may be NULL. */
bool terrain_from_option(const char *option, terrain_table *table, fault *error);

/* Gives each of the letters this cost, unless it has one. */
void terrain_add_letters(terrain_table *table, const char *letters, int cost);

/* '#', '█', box drawing and inf are walls, and '.' is free. Once one of 0 and 1 is a wall, the
 * other is free. */
void terrain_add_usual_tiles(terrain_table *table);

/* The cost in the tile's own entry, or NO_COST. */
int terrain_entry_cost(const terrain_table *table, int64_t tile);

int64_t tile_without_flips(int64_t tile);

/* terrain_entry_cost, falling back on the tile without Tiled's flip flags, and then on `other`. */
int terrain_cost(const terrain_table *table, int64_t tile);

/* Whether `other` is priced, and the tile has no entry of its own. */
bool falls_to_other(const terrain_table *table, int64_t tile);

/* The word that stands for the tile, such as "space", or NULL. */
const char *tile_word(int64_t tile);

/* Removes one UTF-8 character, or one stray byte, whose tile is TILE_UNKNOWN. False at the end. */
bool take_letter(span *text, int64_t *tile);

/* take_letter, which returns the bytes that it removes. */
span take_character(span *text);

/* Reads one character, a whole number, inf, true or false. */
bool tile_from_text(span text, int64_t *tile);

/* Whether the text is a tile, a number of any kind, or a word for an end of the query. */
bool could_be_cell(span text);

/* The table by byte, for formats with a letter a cell. */
typedef struct {
    uint16_t of[256];
} letter_costs;

letter_costs terrain_letter_costs(const terrain_table *table);

/* Turns a row into row.size cells. Returns the bits of all their costs, NO_COST among them. */
unsigned price_letters(span row, const letter_costs *costs, uint8_t *cells);
