/* The layers in a Tiled map, and in LDtk's projects and separate levels. */
#include "formats/layers.h"

/* A longer one is cut, since each layer within it holds a copy. */
enum { MAX_GROUP_NAME = 200 };

static void free_layer(void *data) {
    g_free(((layer *)data)->name);
    g_free(data);
}

GPtrArray *layer_list_new(void) {
    return g_ptr_array_new_with_free_func(free_layer);
}

/* `group` may be empty. A comma would end the name in --layer. */
static void add_layer(GPtrArray *list, const char *group, const char *name, layer added) {
    added.name = g_strdelimit(g_strconcat(group, *group ? "/" : "", name, NULL), ",", ';');
    g_ptr_array_add(list, g_memdup2(&added, sizeof added));
}

static void list_tiled_group(GPtrArray *list, const json_t *map, const json_t *holder,
                             const char *group, vector offset) {
    const json_t *members = json_object_get(holder, "layers");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        const char *name = text_at(member, "name"), *type = text_at(member, "type");
        vector shifted = {offset.x + real_at(member, "offsetx"),
                          offset.y + real_at(member, "offsety")};
        bool has_objects = g_str_equal(type, "objectgroup");
        if (has_objects || g_str_equal(type, "tilelayer") || json_object_get(member, "data")) {
            add_layer(list, group, name,
                      (layer){.kind = has_objects ? LAYER_OBJECTS : LAYER_GRID,
                              .width = integer_at(has_objects ? map : member, "width"),
                              .height = integer_at(has_objects ? map : member, "height"),
                              .offset = shifted,
                              .node = member,
                              .items = json_object_get(member, has_objects ? "objects" : "data")});
        } else {
            char inner[MAX_GROUP_NAME + 1];
            g_snprintf(inner, sizeof inner, "%s%s%s", group, *group ? "/" : "", name);
            list_tiled_group(list, map, member, inner, shifted);
        }
    }
}

static bool list_ldtk_level(GPtrArray *list, const char *world, const json_t *level, fault *cause) {
    const json_t *instances = json_object_get(level, "layerInstances");
    if (!json_is_array(instances) && *text_at(level, "externalRelPath"))
        return fail(cause,
                    "this project keeps each level in a file of its own; name one, such as %s",
                    text_at(level, "externalRelPath"));
    char name[MAX_GROUP_NAME + 1];
    g_snprintf(name, sizeof name, "%s%s%s", world, *world ? "/" : "", text_at(level, "identifier"));
    int first = (int)list->len;
    for (size_t i = 0; i < json_array_size(instances); i++) {
        const json_t *instance = json_array_get(instances, i);
        const char *type = text_at(instance, "__type");
        bool is_grid = g_str_equal(type, "IntGrid"), is_auto = g_str_equal(type, "AutoLayer");
        if (!is_grid && !is_auto && !g_str_equal(type, "Tiles"))
            continue;
        const char *key = is_grid ? "intGridCsv" : is_auto ? "autoLayerTiles" : "gridTiles";
        if (is_grid && !json_object_get(instance, key))
            return fail(cause, "files from before LDtk 0.8 are not supported; save it again");
        add_layer(list, name, text_at(instance, "__identifier"),
                  (layer){.kind = is_grid ? LAYER_GRID : LAYER_PLACED,
                          .level = first,
                          .width = integer_at(instance, "__cWid"),
                          .height = integer_at(instance, "__cHei"),
                          .node = instance,
                          .items = json_object_get(instance, key)});
    }
    return true;
}

static bool list_ldtk_world(GPtrArray *list, const json_t *world, fault *cause) {
    const json_t *levels = json_object_get(world, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++)
        if (!list_ldtk_level(list, text_at(world, "identifier"), json_array_get(levels, i), cause))
            return false;
    return true;
}

bool list_layers(const json_t *root, GPtrArray *list, fault *cause) {
    list_tiled_group(list, root, root, "", (vector){0, 0});
    const json_t *worlds = json_object_get(root, "worlds");
    for (size_t i = 0; i < json_array_size(worlds); i++)
        if (!list_ldtk_world(list, json_array_get(worlds, i), cause))
            return false;
    return check_tiled_shape(root, cause) && list_ldtk_world(list, root, cause) &&
           list_ldtk_level(list, "", root, cause);
}
