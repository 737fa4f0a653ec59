/* A picture as a map: what looks dark is a wall. */
#include "formats/orientation.h"
#include "formats/readers.h"
#include "formats/shading.h"

#include <math.h>

enum { MIDDLE_GREY = 128 };
enum { LEAST_CONTRAST = 8 }; /* greys that are closer are noise, as in a blank JPEG */

typedef struct {
    double pixels, sum_of_greys;
} tone_group;

/* Leaves out what --terrain prices. Transparency is lighter than white, so white ink on it shows.
 */
static void add_tone(tone_group *group, const shading *rule, int tone) {
    double pixels = listed_cost(rule, tone) == NO_COST ? (double)tone_count(rule, tone) : 0;
    group->pixels += pixels;
    group->sum_of_greys += pixels * (tone == TONE_CLEAR ? 255 + LEAST_CONTRAST : tone);
}

typedef struct {
    double dark, light;
} group_means;

/* Otsu's method: the two groups of tones with the most variance between them. Zeros for one tone.
 */
static group_means group_tones(const shading *rule) {
    tone_group all = {0}, dark = {0};
    for (int tone = 0; tone <= TONE_CLEAR; tone++)
        add_tone(&all, rule, tone);
    double most = 0;
    group_means best = {0};
    for (int tone = 0; tone < GREYS; tone++) {
        add_tone(&dark, rule, tone);
        double light_pixels = all.pixels - dark.pixels;
        if (dark.pixels == 0 || light_pixels == 0)
            continue;
        group_means means = {dark.sum_of_greys / dark.pixels,
                             (all.sum_of_greys - dark.sum_of_greys) / light_pixels};
        double variance = dark.pixels * light_pixels * pow(means.light - means.dark, 2);
        if (variance > most) {
            most = variance;
            best = means;
        }
    }
    return best;
}

/* Halfway between the groups, if middle grey has left the picture all free or all wall. Greys that
 * stray across it but lie near their group, as JPEG's noise does, do not count against that. */
static int choose_split(const shading *rule) {
    group_means means = group_tones(rule);
    bool is_pale = means.dark > 255 / 2.0, is_dark = means.light < 255 / 2.0;
    if (means.light - means.dark < LEAST_CONTRAST || (!is_pale && !is_dark))
        return MIDDLE_GREY;
    double reach = (means.light - means.dark) / 2;
    for (int tone = 0; tone < TONES; tone++) {
        bool is_in_a_group = tone < GREYS && listed_cost(rule, tone) == NO_COST &&
                             tone >= means.dark - reach && tone <= means.light + reach;
        if (!is_in_a_group && tone_count(rule, tone) > 0 && rule->costs[tone] != (is_pale ? 1 : 0))
            return MIDDLE_GREY;
    }
    return (int)ceil(means.dark + reach);
}

static bool read_with_walls_below(int split, const source *file, shading *rule, grid_map *map,
                                  fault *error) {
    for (int grey = 0; grey < GREYS; grey++)
        rule->costs[grey] = grey >= split;
    return read_image(file, rule, map, error);
}

static void summarize_picture(const shading *rule, int split, grid_map *map) {
    g_autoptr(GString) how = g_string_new("a picture with walls ");
    if (split < GREYS)
        g_string_append_printf(how, "below grey %d", split);
    else
        g_string_append(how, "wherever it is opaque");
    if (split != MIDDLE_GREY)
        g_string_append(how, split > MIDDLE_GREY ? " (it is pale)" : " (it is dark)");
    if (is_turned(rule->orientation))
        g_string_append(how, ", turned as its EXIF says");
    if (tone_count(rule, TONE_CLEAR) > 0)
        g_string_append_printf(how, ", %zu transparent (free)", tone_count(rule, TONE_CLEAR));
    g_auto(tally) tones = tally_new(rule->terrain);
    for (int tone = 0; tone < TONES; tone++)
        if (tone != TONE_CLEAR)
            tally_add(&tones, tile_of_tone(rule, tone), rule->costs[tone], tone_count(rule, tone));
    summarize(map, how->str, &tones);
}

bool read_picture(const source *file, const terrain_table *terrain, grid_map *map, fault *error) {
    shading rule = {.terrain = terrain,
                    .weights = {WEIGHT(0.3), WEIGHT(0.6), WEIGHT(0.1), .rounding = WEIGHT(0.45)},
                    .least_alpha = 128,
                    .costs[TONE_CLEAR] = 1};
    if (!read_with_walls_below(MIDDLE_GREY, file, &rule, map, error))
        return false;
    int split = choose_split(&rule);
    /* Reading again spares every picture the memory for its tones. */
    if (split != MIDDLE_GREY) {
        grid_map_free(map);
        if (!read_with_walls_below(split, file, &rule, map, error))
            return false;
    }
    if (!turn_upright(file->path, rule.orientation, map, error))
        return false;
    summarize_picture(&rule, split, map);
    return true;
}

/* Reads the picture once for each channel, with a rule that makes its level the cell. */
bool read_colour(const source *file, gr_point point, int32_t *rgb) {
    static const terrain_table no_prices;
    static const grey_weights channels[] = {
        {.red = WEIGHT(1)}, {.green = WEIGHT(1)}, {.blue = WEIGHT(1)}};
    *rgb = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < G_N_ELEMENTS(channels); i++) {
        shading rule = {.terrain = &no_prices, .weights = channels[i]};
        for (int level = 0; level < GREYS; level++)
            rule.costs[level] = (uint8_t)level;
        grid_map levels = {0};
        fault ignored;
        ok = read_image(file, &rule, &levels, &ignored) &&
             turn_upright(file->path, rule.orientation, &levels, &ignored) &&
             grid_map_contains(&levels, point.x, point.y);
        *rgb = ok ? *rgb << 8 | levels.cells[point.y * levels.width + point.x] : 0;
        grid_map_free(&levels);
    }
    return ok;
}
