/* Tiled's XML, through GLib's parser, which expands no entities of a file's own. An element becomes
 * a member of its parent's node, and its attributes become members of its own. */
#include "formats/layer_document.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    document *into;
    const char *kind;
    json_t *open[MAX_DEPTH]; /* the node of each open element */
    int depth;
    GString *tiles; /* of the open <data>, or NULL */
} xml_reader;

static const char *attribute(const char **names, const char **values, const char *wanted) {
    while (*names && strcmp(*names, wanted) != 0)
        names++, values++;
    return *names ? *values : "";
}

/* Takes the value. Like all that build the tree, it fails only for lack of memory. */
static bool set(json_t *node, const char *key, json_t *value) {
    return json_object_set_new_nocheck(node, key, value) == 0;
}

static bool set_attributes(json_t *node, const char **names, const char **values) {
    while (*names && set(node, *names, json_string_nocheck(*values)))
        names++, values++;
    return !*names;
}

static bool append(json_t *parent, const char *list, json_t *node) {
    return (json_object_get(parent, list) || set(parent, list, json_array())) &&
           json_array_append(json_object_get(parent, list), node) == 0;
}

/* From "0,0 16,8". */
static bool set_polygon(json_t *object, span points) {
    bool ok = set(object, "polygon", json_array());
    while (ok && points.size > 0) {
        span y = span_take_word(&points), x = span_take_until(&y, ',');
        json_auto_t *point = json_pack("{s:s%,s:s%}", "x", x.at, x.size, "y", y.at, y.size);
        ok = append(object, "polygon", point);
    }
    return ok;
}

static bool attach(xml_reader *self, json_t *parent, const char *element, json_t *node) {
    bool is_tile_layer = g_str_equal(element, "layer");
    if (is_tile_layer || g_str_equal(element, "objectgroup") || g_str_equal(element, "group"))
        return set(node, "type", json_string_nocheck(is_tile_layer ? "tilelayer" : element)) &&
               append(parent, "layers", node);
    bool is_map = g_str_equal(self->kind, "map"); /* a template has one of each, in no list */
    if (is_map && g_str_equal(element, "object"))
        return append(parent, "objects", node);
    if (is_map && g_str_equal(element, "tileset"))
        return append(parent, "tilesets", node);
    if (g_str_equal(element, "polygon"))
        return set_polygon(parent, span_of(text_at(node, "points")));
    if (!g_str_equal(element, "data"))
        return set(parent, element, json_incref(node));
    GPtrArray *lists = self->into->tile_lists;
    g_ptr_array_add(lists, self->tiles = g_string_new(NULL));
    return set(node, "data", json_integer(lists->len - 1)) &&
           json_object_update_missing(parent, node) == 0;
}

static bool enter(xml_reader *self, const char *element, const char **names, const char **values,
                  fault *cause) {
    if (self->depth == MAX_DEPTH)
        return fail(cause, "elements are nested more than %d deep", MAX_DEPTH);
    /* There may be millions of <tile>s, so they get no nodes. */
    json_t *node = self->open[self->depth++] = self->tiles ? NULL : json_object();
    if (self->tiles) {
        if (g_str_equal(element, "tile"))
            g_string_append_printf(self->tiles, "0%s,", attribute(names, values, "gid"));
        return true;
    }
    if (!set_attributes(node, names, values))
        return fail(cause, "out of memory");
    if (self->depth > 1)
        return attach(self, self->open[self->depth - 2], element, node) ||
               fail(cause, "it is damaged at a <%s>, or memory ran out", element);
    if (self->into->root)
        return fail(cause, "a <%s> follows the end of the %s", element, self->kind);
    self->into->root = json_incref(node);
    return g_str_equal(element, self->kind)
               ? check_tiled_shape(node, cause)
               : fail(cause, "this XML is a <%s>, not a Tiled %s", element, self->kind);
}

static void on_start(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                     const char **names, const char **values, void *reader, GError **problem) {
    fault cause;
    if (!enter(reader, element, names, values, &cause))
        g_set_error_literal(problem, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, cause.message);
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *element,
                   void *reader, G_GNUC_UNUSED GError **problem) {
    xml_reader *self = reader;
    json_t *node = self->open[--self->depth];
    if (node)
        self->tiles = NULL;
    json_decref(node);
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize size,
                    void *reader, G_GNUC_UNUSED GError **problem) {
    const xml_reader *self = reader;
    if (self->tiles)
        g_string_append_len(self->tiles, text, (gssize)size);
}

bool read_xml_document(document *self, const source *file, const char *kind, fault *error) {
    static const GMarkupParser parser = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    xml_reader reader = {.into = self, .kind = kind};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    g_autoptr(GError) problem = NULL;
    span text = source_lines(file).rest;
    if (g_markup_parse_context_parse(context, text.at, (gssize)text.size, &problem) &&
        g_markup_parse_context_end_parse(context, &problem))
        return true;
    while (reader.depth > 0)
        json_decref(reader.open[--reader.depth]);
    int line = 1, column = 1;
    g_markup_parse_context_get_position(context, &line, &column);
    line -= column == 1 && line > 1; /* it has passed the line's end already */
    return fail(error, "%s:%d: %s", file->path, line, problem->message);
}
