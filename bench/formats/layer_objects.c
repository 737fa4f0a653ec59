/* Tiled's objects as outlines on the grid, with the templates and tilesets that they name. */
#include "formats/layers.h"

#include "formats/terrain.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A template's polygon is repeated for each use, so a small file could ask for any number. */
enum { MAX_CORNERS = 1 << 22 };

/* An object has a member with its shape's name, unless it is a rectangle or a tile. */
typedef enum { ELLIPSE, CAPSULE, POINT, POLYLINE, TEXT, TILE, POLYGON, RECTANGLE } shape;
static const char *const shape_keys[] = {"ellipse", "capsule", "point",  "polyline",
                                         "text",    "gid",     "polygon"};

typedef struct {
    const char *path;
    const json_t *map;
    bool is_isometric;
    vector cell_size;      /* on the screen */
    json_t *files;         /* the templates and tilesets that were read, by path */
    size_t taken, corners; /* objects, and their corners, so far */
    guint unused[POLYGON]; /* by shape */
    outlines drawn;
} object_reader;

/* From an object's own pixels to the grid. */
typedef struct {
    vector position, offset;
    double sine, cosine;
} placement;

static vector vector_at(const json_t *node, const char *x, const char *y) {
    return (vector){real_at(node, x), real_at(node, y)};
}

static shape shape_of(const json_t *object) {
    shape found = 0;
    for (; found < RECTANGLE; found++) {
        const json_t *member = json_object_get(object, shape_keys[found]);
        if (member && !json_is_false(member))
            break;
    }
    return found;
}

/* An isometric map measures objects along its slanted axes, in tile heights. */
static vector to_screen(const object_reader *self, vector at) {
    double stretch = self->cell_size.x / self->cell_size.y;
    return self->is_isometric ? (vector){(at.x - at.y) * stretch / 2, (at.x + at.y) / 2} : at;
}

/* Tiled turns an object, and shifts its layer, on the screen. */
static vector to_cells(const object_reader *self, const placement *place, vector corner) {
    vector from = to_screen(self, place->position), arm = to_screen(self, corner);
    double x = from.x + place->offset.x + arm.x * place->cosine - arm.y * place->sine;
    double y = from.y + place->offset.y + arm.x * place->sine + arm.y * place->cosine;
    x /= self->cell_size.x;
    y /= self->cell_size.y;
    return self->is_isometric ? (vector){y + x, y - x} : (vector){x, y};
}

static bool add_outline(object_reader *self, const placement *place, const vector *corners,
                        size_t count, fault *cause) {
    const double farthest = 1e9;
    if ((self->corners += count) > MAX_CORNERS)
        return fail(cause, "the objects have more than %d corners", MAX_CORNERS);
    for (size_t i = 0; i < count; i++) {
        vector from = to_cells(self, place, corners[i]);
        vector to = to_cells(self, place, corners[(i + 1) % count]);
        if (!(fabs(from.x) + fabs(from.y) + fabs(to.x) + fabs(to.y) < farthest))
            return fail(cause, "its place or size is no number, or far too large");
        outlines_add_edge(&self->drawn, from, to);
    }
    self->drawn.count++;
    return true;
}

static bool add_polygon(object_reader *self, const placement *place, const json_t *points,
                        fault *cause) {
    size_t count = json_array_size(points);
    vector *corners = g_new(vector, count);
    for (size_t i = 0; i < count; i++)
        corners[i] = vector_at(json_array_get(points, i), "x", "y");
    bool ok = add_outline(self, place, corners, count, cause);
    g_free(corners);
    return ok;
}

/* `anchor` is where the object's position lies in it, from 0 to 1 each way. */
static bool add_rectangle(object_reader *self, const placement *place, vector size, vector anchor,
                          fault *cause) {
    double left = -anchor.x * size.x, right = left + size.x;
    double top = -anchor.y * size.y, bottom = top + size.y;
    const vector corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    return add_outline(self, place, corners, G_N_ELEMENTS(corners), cause);
}

/* For g_free. */
static char *path_beside(const char *path, const char *name) {
    g_autofree char *folder = g_path_get_dirname(path);
    return g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

/* The tree of a template or a tileset, or NULL. Each is read once. */
static json_t *linked_file(object_reader *self, const char *path, const char *kind, fault *cause) {
    if (json_object_get(self->files, path))
        return json_object_get(self->files, path);
    g_auto(source) file = {0};
    g_auto(document) linked = {0};
    bool ok = (g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
               fail(cause, "its %s %s is missing", kind, path)) &&
              source_open(path, &file, cause) && layer_document_read(&linked, &file, kind, cause) &&
              (json_object_set_nocheck(self->files, path, linked.root) == 0 ||
               fail(cause, "%s holds no %s, or memory ran out", path, kind));
    return ok ? linked.root : NULL;
}

static const json_t *tileset_of(const json_t *map, int64_t tile) {
    const json_t *tilesets = json_object_get(map, "tilesets");
    size_t count = json_array_size(tilesets);
    while (count > 1 && integer_at(json_array_get(tilesets, count - 1), "firstgid") > tile)
        count--;
    return json_array_get(tilesets, count - 1);
}

/* The tileset, which the file at `path` holds or names, says how its tiles are anchored. */
static bool add_tile(object_reader *self, const placement *place, vector size,
                     const json_t *tileset, const char *path, fault *cause) {
    if (*text_at(tileset, "source")) {
        g_autofree char *linked = path_beside(path, text_at(tileset, "source"));
        tileset = linked_file(self, linked, "tileset", cause);
        if (!tileset)
            return false;
    }
    const char *side = text_at(tileset, "objectalignment");
    if (!*side || g_str_equal(side, "unspecified"))
        side = "bottomleft";
    vector anchor = {strstr(side, "left")    ? 0
                     : strstr(side, "right") ? 1
                                             : 0.5,
                     strstr(side, "top")      ? 0
                     : strstr(side, "bottom") ? 1
                                              : 0.5};
    if (size.x == 0 && size.y == 0) /* as old files have it */
        size = vector_at(tileset, "tilewidth", "tileheight");
    return add_rectangle(self, place, size, anchor, cause);
}

static bool is_called(const json_t *object, const char *name) {
    return g_str_equal(text_at(object, "name"), name) ||
           g_str_equal(text_at(object, "type"), name) ||
           g_str_equal(text_at(object, "class"), name);
}

/* An object takes what it does not say itself from its template. */
static bool add_object(object_reader *self, json_t *written, const char *only, vector offset,
                       fault *cause) {
    json_auto_t *object = json_copy(written);
    const json_t *template = NULL;
    g_autofree char *template_path = NULL;
    if (!json_is_object(object))
        return fail(cause, "it is no object, or memory ran out");
    if (*text_at(object, "template")) {
        template_path = path_beside(self->path, text_at(object, "template"));
        template = linked_file(self, template_path, "template", cause);
        if (!template)
            return false;
        if (json_object_update_missing(object, json_object_get(template, "object")) != 0)
            return fail(cause, "its template %s holds no object", template_path);
    }
    if (only && !is_called(object, only))
        return true;
    self->taken++;
    bool is_inherited = template && shape_of(written) == RECTANGLE;
    shape kind = shape_of(is_inherited ? object : written);
    /* On an isometric map a tile stands upright, so its picture is not the ground that it takes. */
    if (kind < TILE || (kind == TILE && self->is_isometric)) {
        self->unused[kind]++;
        return true;
    }
    double angle = real_at(object, "rotation") * G_PI / 180;
    placement place = {vector_at(object, "x", "y"), offset, sin(angle), cos(angle)};
    vector size = vector_at(object, "width", "height");
    if (kind == POLYGON)
        return add_polygon(self, &place, json_object_get(object, "polygon"), cause);
    if (kind == RECTANGLE)
        return add_rectangle(self, &place, size, (vector){0, 0}, cause);
    const json_t *tileset =
        is_inherited ? json_object_get(template, "tileset")
                     : tileset_of(self->map, tile_without_flips(integer_at(object, "gid")));
    return add_tile(self, &place, size, tileset, is_inherited ? template_path : self->path, cause);
}

static bool add_layer(object_reader *self, const layer *from, vector origin, fault *error) {
    if (!(self->cell_size.x > 0 && self->cell_size.y > 0))
        return fail(error, "the map has no tilewidth and tileheight, which its objects need");
    if (g_str_equal(text_at(self->map, "orientation"), "oblique"))
        return fail(error, "the objects of an oblique map are not supported");
    vector offset = {from->offset.x - origin.x, from->offset.y - origin.y};
    size_t before = self->taken;
    for (size_t i = 0; i < json_array_size(from->items); i++) {
        json_t *object = json_array_get(from->items, i);
        fault cause;
        if (!add_object(self, object, from->only, offset, &cause))
            return fail(error, "layer '%s': object %" PRId64 ": %s", from->name,
                        integer_at(object, "id"), cause.message);
    }
    return !from->only || self->taken > before ||
           fail(error, "layer '%s': no object has the name or class '%s'", from->name, from->only);
}

static void list_count(GString *list, guint count, const char *noun, const char *rest) {
    if (count > 0)
        g_string_append_printf(list, "%s%u %s%s%s", list->len ? ", " : "", count, noun,
                               count > 1 ? "s" : "", rest);
}

/* A layer of tiles is never shifted, so objects keep their places beside the first one. */
static vector origin_of(const GPtrArray *chosen) {
    for (guint i = 0; i < chosen->len; i++)
        if (((const layer *)chosen->pdata[i])->kind == LAYER_GRID)
            return ((const layer *)chosen->pdata[i])->offset;
    return (vector){0, 0};
}

bool decode_objects(const char *path, const json_t *root, const GPtrArray *chosen,
                    tile_row_taker *take, void *context, GString *left_out, fault *cause) {
    const layer *first = chosen->pdata[0];
    json_auto_t *files = json_object();
    object_reader self = {.path = path,
                          .map = root,
                          .is_isometric = g_str_equal(text_at(root, "orientation"), "isometric"),
                          .cell_size = vector_at(root, "tilewidth", "tileheight"),
                          .files = files,
                          .drawn = outlines_new((int32_t)first->width, (int32_t)first->height)};
    vector origin = origin_of(chosen);
    bool ok = true;
    for (guint i = 0; ok && i < chosen->len; i++) {
        const layer *next = chosen->pdata[i];
        ok = next->kind != LAYER_OBJECTS || add_layer(&self, next, origin, cause);
    }
    for (shape kind = 0; kind < POLYGON; kind++)
        list_count(left_out, self.unused[kind], kind == TILE ? "upright tile" : shape_keys[kind],
                   "");
    if (ok && self.drawn.count > 0)
        list_count(left_out, outlines_fill(&self.drawn, take, context), "shape",
                   " over no cell's centre");
    outlines_free(&self.drawn);
    return ok;
}
