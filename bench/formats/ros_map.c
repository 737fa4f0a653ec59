/* The map.yaml of ROS's map server: an image, and the thresholds that sort its pixels. */
#include "formats/readers.h"
#include "formats/shading.h"

#include <math.h>
#include <yaml.h>

typedef struct {
    char *image; /* its path from here */
    double free_up_to, occupied_from;
    bool negate, is_raw, is_scale;
} ros_settings;

static bool read_threshold(const line_reader *place, span value, double *threshold, fault *error) {
    return (span_to_real(value, threshold) && *threshold >= 0 && *threshold <= 1) ||
           fail_at(place, error, "a threshold is 0 to 1, not '%.*s'", SPAN_ARGUMENTS(value));
}

static char *path_beside(const char *file, span name) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *path = g_strdelimit(g_strndup(name.at, name.size), "\\", '/');
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
}

static bool read_setting(const line_reader *place, span key, span value, ros_settings *settings,
                         fault *error) {
    if (span_is(key, "image")) {
        g_free(settings->image);
        settings->image = path_beside(place->name, value);
    } else if (span_is(key, "free_thresh")) {
        return read_threshold(place, value, &settings->free_up_to, error);
    } else if (span_is(key, "occupied_thresh")) {
        return read_threshold(place, value, &settings->occupied_from, error);
    } else if (span_is(key, "negate")) {
        settings->negate = span_is(value, "1") || span_is(value, "true");
        if (!settings->negate && !span_is(value, "0") && !span_is(value, "false"))
            return fail_at(place, error, "negate is 0 or 1, not '%.*s'", SPAN_ARGUMENTS(value));
    } else if (span_is(key, "mode")) {
        settings->is_raw = span_is(value, "raw");
        settings->is_scale = span_is(value, "scale");
        if (!settings->is_raw && !settings->is_scale && !span_is(value, "trinary"))
            return fail_at(place, error, "mode is trinary, scale or raw, not '%.*s'",
                           SPAN_ARGUMENTS(value));
    }
    return true;
}

static span scalar_text(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE
               ? (span){(const char *)node->data.scalar.value, node->data.scalar.length}
               : span_of("");
}

static bool read_document(const char *path, yaml_document_t *document, ros_settings *settings,
                          fault *error) {
    const yaml_node_t *root = yaml_document_get_root_node(document);
    if (!root || root->type != YAML_MAPPING_NODE)
        return fail(error, "%s:1: a ROS map is a list of 'key: value' lines", path);
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair < root->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        const yaml_node_t *value = yaml_document_get_node(document, pair->value);
        line_reader place = {.name = path, .line = (uint32_t)key->start_mark.line + 1};
        if (!read_setting(&place, scalar_text(key), scalar_text(value), settings, error))
            return false;
    }
    const char *missing = !settings->image              ? "image"
                          : settings->free_up_to < 0    ? "free_thresh"
                          : settings->occupied_from < 0 ? "occupied_thresh"
                                                        : NULL;
    return !missing || fail(error, "%s:1: a ROS map needs the key '%s'", path, missing);
}

/* The caller frees settings->image, whatever the result. */
static bool read_settings(const source *file, ros_settings *settings, fault *error) {
    enum { MAX_SIZE = 16384 }; /* libyaml takes quadratic time over deep nesting */
    *settings = (ros_settings){.free_up_to = -1, .occupied_from = -1};
    if (file->bytes.size > MAX_SIZE)
        return fail(error, "%s:1: too long for a ROS map: over %d bytes", file->path, MAX_SIZE);
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser))
        return fail(error, "%s: out of memory", file->path);
    span text = source_lines(file).rest;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.at, text.size);
    bool ok = yaml_parser_load(&parser, &document);
    if (ok) {
        ok = read_document(file->path, &document, settings, error);
        yaml_document_delete(&document);
    } else {
        fail(error, "%s:%zu: bad YAML: %s", file->path, parser.problem_mark.line + 1,
             parser.problem ? parser.problem : "out of memory");
    }
    yaml_parser_delete(&parser);
    return ok;
}

enum { UNKNOWN = -1, OCCUPIED = 100, UNEXPLORED_GREY = 205 };

/* The percentage that Nav2's map server publishes. It compares in single precision. */
static int occupancy_of(const ros_settings *settings, int grey) {
    if (settings->is_raw)
        return grey <= OCCUPIED ? grey : UNKNOWN;
    float share = settings->negate ? (float)grey / 255 : 1 - (float)grey / 255;
    if (share <= (float)settings->free_up_to)
        return 0;
    if (share >= (float)settings->occupied_from)
        return OCCUPIED;
    float range = (float)(settings->occupied_from - settings->free_up_to);
    return settings->is_scale
               ? (int)roundf((share - (float)settings->free_up_to) / range * OCCUPIED)
               : UNKNOWN;
}

/* Each tenth of occupancy that is begun adds 1 to the cost. */
static shading shading_of(const ros_settings *settings, const terrain_table *terrain) {
    int listed = terrain_entry_cost(terrain, TILE_UNKNOWN);
    uint8_t unknown = listed == NO_COST ? 0 : (uint8_t)listed;
    /* Nav2 has GraphicsMagick round Rec. 601 luma to 16 bits, and then cut it to 8. */
    shading rule = {
        .terrain = terrain,
        .weights = {WEIGHT(0.299), WEIGHT(0.587), WEIGHT(0.114), .rounding = WEIGHT(0.5 / 257)},
        .least_alpha = settings->is_raw ? 0 : 255,
        .costs[TONE_CLEAR] = unknown};
    for (int grey = 0; grey < GREYS; grey++) {
        int occupancy = occupancy_of(settings, grey);
        rule.costs[grey] = occupancy == UNKNOWN    ? unknown
                           : occupancy == OCCUPIED ? 0
                                                   : (uint8_t)(1 + (occupancy + 9) / 10);
    }
    return rule;
}

static void summarize_ros_map(const ros_settings *settings, const shading *rule, grid_map *map) {
    g_auto(tally) tones = tally_new(rule->terrain);
    for (int tone = 0; tone < TONES; tone++) {
        bool is_unknown = tone < GREYS && listed_cost(rule, tone) == NO_COST &&
                          occupancy_of(settings, tone) == UNKNOWN;
        tally_add(&tones, is_unknown ? TILE_UNKNOWN : tile_of_tone(rule, tone), rule->costs[tone],
                  tone_count(rule, tone));
    }
    g_autofree char *how =
        g_strdup_printf("a ROS map in %s mode%s",
                        settings->is_raw     ? "raw"
                        : settings->is_scale ? "scale"
                                             : "trinary",
                        settings->negate && !settings->is_raw ? ", negated" : "");
    summarize(map, how, &tones);
}

bool read_ros_map(const source *file, const terrain_table *terrain, grid_map *map, fault *error) {
    ros_settings settings;
    bool ok = read_settings(file, &settings, error);
    if (ok) {
        shading rule = shading_of(&settings, terrain);
        g_auto(source) image = {0};
        fault cause;
        ok = (source_open(settings.image, &image, &cause) &&
              read_image(&image, &rule, map, &cause)) ||
             fail(error, "%s: its image %s", file->path, cause.message);
        if (ok)
            summarize_ros_map(&settings, &rule, map);
        if (!settings.is_raw && !settings.is_scale && !settings.negate &&
            occupancy_of(&settings, UNEXPLORED_GREY) == 0 &&
            tone_count(&rule, UNEXPLORED_GREY) > 0 &&
            listed_cost(&rule, UNEXPLORED_GREY) == NO_COST)
            map->notice =
                "this free_thresh frees unexplored space, which ROS saves as grey 205; to "
                "close it, set free_thresh to 0.196 or add --terrain '#cdcdcd=wall'";
    }
    g_free(settings.image);
    return ok;
}

char *ros_image_path(const source *file) {
    ros_settings settings;
    fault ignored;
    read_settings(file, &settings, &ignored);
    return settings.image;
}
