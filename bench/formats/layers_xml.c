/* Tiled's .tmx, through GLib's parser, which expands no entities of a file's own. */
#include "formats/layers.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    GPtrArray *list;
    GString *group;
    size_t group_lengths[MAX_DEPTH]; /* before each open element */
    int depth;
    layer *open_layer;
    bool in_data;
} tmx_reader;

static const char *attribute(const char **names, const char **values, const char *wanted) {
    while (*names && strcmp(*names, wanted) != 0)
        names++, values++;
    return *names ? *values : "";
}

static bool enter(tmx_reader *self, const char *element, const char **names, const char **values,
                  fault *cause) {
    if (self->depth == MAX_DEPTH)
        return fail(cause, "elements are nested more than %d deep", MAX_DEPTH);
    self->group_lengths[self->depth++] = self->group->len;
    if (self->depth == 1)
        return strcmp(element, "map") == 0
                   ? check_tiled_shape(attribute(names, values, "orientation"),
                                       strcmp(attribute(names, values, "infinite"), "1") == 0,
                                       cause)
                   : fail(cause, "this XML is a <%s>, not a Tiled map", element);
    layer *open = self->open_layer;
    if (strcmp(element, "group") == 0) {
        g_string_append_printf(self->group, "%s%s", self->group->len ? "/" : "",
                               attribute(names, values, "name"));
        g_string_truncate(self->group, MAX_GROUP_NAME);
    } else if (strcmp(element, "layer") == 0) {
        open = self->open_layer =
            add_layer(self->list, self->group->str, attribute(names, values, "name"));
        span_to_integer(span_of(attribute(names, values, "width")), &open->width);
        span_to_integer(span_of(attribute(names, values, "height")), &open->height);
        self->in_data = false;
    } else if (strcmp(element, "data") == 0 && open && !open->text) {
        open->text = g_string_new(NULL);
        open->encoding = g_strdup(attribute(names, values, "encoding"));
        open->compression = g_strdup(attribute(names, values, "compression"));
        self->in_data = true;
    } else if (strcmp(element, "tile") == 0 && open && self->in_data) {
        g_string_append_printf(open->text, "0%s,", attribute(names, values, "gid"));
    }
    return true;
}

static void on_start(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                     const char **names, const char **values, void *reader, GError **problem) {
    fault cause;
    if (!enter(reader, element, names, values, &cause))
        g_set_error_literal(problem, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, cause.message);
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, void *reader,
                   G_GNUC_UNUSED GError **problem) {
    tmx_reader *self = reader;
    g_string_truncate(self->group, self->group_lengths[--self->depth]);
    self->in_data &= strcmp(element, "data") != 0;
    if (strcmp(element, "layer") == 0) {
        self->open_layer = NULL;
        self->in_data = false;
    }
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize size,
                    void *reader, G_GNUC_UNUSED GError **problem) {
    const tmx_reader *self = reader;
    if (self->in_data)
        g_string_append_len(self->open_layer->text, text, (gssize)size);
}

bool list_xml_layers(const source *file, GPtrArray *list, fault *error) {
    static const GMarkupParser parser = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    g_autoptr(GString) group = g_string_new(NULL);
    tmx_reader reader = {.list = list, .group = group};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    g_autoptr(GError) problem = NULL;
    span text = source_lines(file).rest;
    if (g_markup_parse_context_parse(context, text.at, (gssize)text.size, &problem) &&
        g_markup_parse_context_end_parse(context, &problem))
        return true;
    int line = 1, column = 1;
    g_markup_parse_context_get_position(context, &line, &column);
    line -= column == 1 && line > 1; /* it has passed the line's end already */
    return fail(error, "%s:%d: %s", file->path, line, problem->message);
}
