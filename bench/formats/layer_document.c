#include "formats/layer_document.h"

#include <math.h>

/* Jansson would take 40 bytes and 100 ns for each tile, so it is given an index in place of each
 * list of them, on as many lines. */
static gboolean set_tiles_aside(const GMatchInfo *match, GString *json, void *tile_lists) {
    int start = 0, end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    span tiles = {g_match_info_get_string(match) + start + 1, (size_t)(end - start - 1)};
    g_string_append_printf(json, "%u", ((GPtrArray *)tile_lists)->len);
    g_ptr_array_add(tile_lists, g_string_new_len(tiles.at, (gssize)tiles.size));
    while (span_take_until(&tiles, '\n'), tiles.size > 0)
        g_string_append_c(json, '\n');
    return FALSE;
}

/* Jansson limits the nesting. */
static bool read_json_document(document *self, const source *file, fault *error) {
    span text = source_lines(file).rest;
    g_autoptr(GRegex) regex = g_regex_new("\"(?:data|intGridCsv)\"\\s*:\\s*\\K\\[[-\\d,\\s]*+]",
                                          G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autofree char *json = g_regex_replace_eval(regex, text.at, (gssize)text.size, 0, 0,
                                                 set_tiles_aside, self->tile_lists, NULL);
    json_error_t problem = {.line = 1, .text = "out of memory"};
    self->root = json_loads(json, 0, &problem);
    return self->root || fail(error, "%s:%d: bad JSON: %s", file->path, MAX(problem.line, 1),
                              *problem.text ? problem.text : "out of memory");
}

static void free_tile_list(void *list) {
    g_string_free(list, TRUE);
}

bool layer_document_read(document *self, const source *file, const char *kind, fault *error) {
    *self = (document){.tile_lists = g_ptr_array_new_with_free_func(free_tile_list)};
    /* GLib ends the program when memory runs out, and the text is held twice, with room to grow. */
    size_t need = 4 * file->bytes.size;
    void *room = file->bytes.size < INT_MAX ? g_try_malloc(need) : NULL;
    if (!room)
        return fail_source_memory(file->path, need, error);
    g_free(room);
    line_reader lines = source_lines(file);
    span first;
    return lines_next_filled(&lines, &first) && span_trim(first).at[0] == '<'
               ? read_xml_document(self, file, kind, error)
               : read_json_document(self, file, error);
}

void layer_document_free(document *self) {
    json_decref(self->root);
    g_clear_pointer(&self->tile_lists, g_ptr_array_unref);
}

const char *document_tiles(const document *self, const json_t *member) {
    size_t index = (size_t)json_integer_value(member);
    if (json_is_integer(member) && index < self->tile_lists->len)
        return ((const GString *)self->tile_lists->pdata[index])->str;
    return json_is_string(member) ? json_string_value(member) : "";
}

const char *text_at(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

int64_t integer_at(const json_t *node, const char *key) {
    int64_t number = 0;
    return span_to_integer(span_of(text_at(node, key)), &number)
               ? number
               : json_integer_value(json_object_get(node, key));
}

double real_at(const json_t *node, const char *key) {
    const char *text = text_at(node, key);
    double number = json_number_value(json_object_get(node, key));
    return !*text || span_to_real(span_of(text), &number) ? number : NAN;
}

bool check_tiled_shape(const json_t *map, fault *cause) {
    const char *orientation = text_at(map, "orientation");
    if (json_is_true(json_object_get(map, "infinite")) || integer_at(map, "infinite") == 1)
        return fail(cause, "infinite maps are not supported; untick Infinite in Map Properties");
    return (!g_str_equal(orientation, "hexagonal") && !g_str_equal(orientation, "staggered")) ||
           fail(cause, "%s maps are not supported, since their cells form no square grid",
                orientation);
}
