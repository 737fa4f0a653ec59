/* Tiled's .tmj, and LDtk's projects and separate levels. Jansson limits their nesting. */
#include "formats/layers.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    GPtrArray *layers;
    GArray *tile_lists; /* of span; the JSON holds their indexes */
    const char *text;
} layer_list;

/* Jansson would take 40 bytes and 100 ns for each tile, so it is given an index in place of each
 * list of them, on as many lines. */
static gboolean set_tiles_aside(const GMatchInfo *match, GString *json, void *context) {
    layer_list *list = context;
    int start = 0, end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    span tiles = {list->text + start + 1, (size_t)(end - start - 1)};
    g_string_append_printf(json, "%u", list->tile_lists->len);
    g_array_append_val(list->tile_lists, tiles);
    while (span_take_until(&tiles, '\n'), tiles.size > 0)
        g_string_append_c(json, '\n');
    return FALSE;
}

static GString *tiles_of(const layer_list *list, const json_t *data) {
    size_t index = (size_t)json_integer_value(data);
    if (!json_is_integer(data) || index >= list->tile_lists->len)
        return g_string_new(json_string_value(data));
    span tiles = g_array_index(list->tile_lists, span, index);
    return g_string_new_len(tiles.at, (gssize)tiles.size);
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int64_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the JSON
static void list_tiled_group(layer_list *list, const char *group, const json_t *holder) {
    const json_t *members = json_object_get(holder, "layers");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i), *data = json_object_get(member, "data");
        const char *name = text_at(member, "name");
        if (!data) {
            char inner[MAX_GROUP_NAME + 1];
            g_snprintf(inner, sizeof inner, "%s%s%s", group, *group ? "/" : "", name);
            list_tiled_group(list, inner, member);
            continue;
        }
        layer *added = add_layer(list->layers, group, name);
        added->width = number_at(member, "width");
        added->height = number_at(member, "height");
        added->text = tiles_of(list, data);
        added->encoding = g_strdup(text_at(member, "encoding"));
        added->compression = g_strdup(text_at(member, "compression"));
    }
}

static bool list_ldtk_level(layer_list *list, const char *world, const json_t *level,
                            fault *cause) {
    const json_t *instances = json_object_get(level, "layerInstances");
    if (!json_is_array(instances) && *text_at(level, "externalRelPath"))
        return fail(cause,
                    "this project keeps each level in a file of its own; name one, such as %s",
                    text_at(level, "externalRelPath"));
    char name[MAX_GROUP_NAME + 1];
    g_snprintf(name, sizeof name, "%s%s%s", world, *world ? "/" : "", text_at(level, "identifier"));
    int first = (int)list->layers->len;
    for (size_t i = 0; i < json_array_size(instances); i++) {
        const json_t *instance = json_array_get(instances, i);
        if (strcmp(text_at(instance, "__type"), "IntGrid") != 0)
            continue;
        layer *added = add_layer(list->layers, name, text_at(instance, "__identifier"));
        added->level = first;
        added->width = number_at(instance, "__cWid");
        added->height = number_at(instance, "__cHei");
        const json_t *data = json_object_get(instance, "intGridCsv");
        added->text = tiles_of(list, data);
        if (!data)
            return fail(cause, "files from before LDtk 0.8 are not supported; save it again");
    }
    return true;
}

static bool list_ldtk_world(layer_list *list, const json_t *world, fault *cause) {
    const json_t *levels = json_object_get(world, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++)
        if (!list_ldtk_level(list, text_at(world, "identifier"), json_array_get(levels, i), cause))
            return false;
    return true;
}

static bool list_document(layer_list *list, const json_t *root, fault *cause) {
    list_tiled_group(list, "", root);
    const json_t *worlds = json_object_get(root, "worlds");
    for (size_t i = 0; i < json_array_size(worlds); i++)
        if (!list_ldtk_world(list, json_array_get(worlds, i), cause))
            return false;
    return check_tiled_shape(text_at(root, "orientation"),
                             json_is_true(json_object_get(root, "infinite")), cause) &&
           list_ldtk_world(list, root, cause) && list_ldtk_level(list, "", root, cause);
}

bool list_json_layers(const source *file, GPtrArray *layers, fault *error) {
    span text = source_lines(file).rest;
    g_autoptr(GArray) tile_lists = g_array_new(FALSE, FALSE, sizeof(span));
    layer_list list = {layers, tile_lists, text.at};
    g_autoptr(GRegex) regex = g_regex_new("\"(?:data|intGridCsv)\"\\s*:\\s*\\K\\[[-\\d,\\s]*+]",
                                          G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autofree char *json =
        g_regex_replace_eval(regex, text.at, (gssize)text.size, 0, 0, set_tiles_aside, &list, NULL);
    json_error_t problem = {.line = 1, .text = "out of memory"};
    json_auto_t *root = json_loads(json, 0, &problem);
    if (!root)
        return fail(error, "%s:%d: bad JSON: %s", file->path, MAX(problem.line, 1),
                    *problem.text ? problem.text : "out of memory");
    fault cause;
    return list_document(&list, root, &cause) || fail(error, "%s: %s", file->path, cause.message);
}
