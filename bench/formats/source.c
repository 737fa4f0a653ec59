#include "formats/source.h"

#include "formats/scenario_row.h"
#include "formats/terrain.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static GBytes *map_file(const char *path, GError **problem) {
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, problem);
    return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

static GBytes *read_pipe(const char *path, GError **problem) {
    char *text = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &text, &size, problem) ? g_bytes_new_take(text, size) : NULL;
}

bool source_open(const char *path, source *file, fault *error) {
    *file = (source){.path = path};
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode))
        return fail(error, "%s: is a %s, not a file", path,
                    S_ISDIR(status.st_mode) ? "folder" : "device");
    g_autoptr(GError) problem = NULL;
    file->owner = S_ISREG(status.st_mode) ? map_file(path, &problem) : read_pipe(path, &problem);
    if (g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOMEM))
        return fail_source_memory(path, (size_t)status.st_size, error);
    if (!file->owner)
        return fail(error, "%s: %s", path, problem->message);
    file->bytes.at = g_bytes_get_data(file->owner, &file->bytes.size);
    return file->bytes.size > 0 || fail(error, "%s:1: the file is empty", path);
}

bool fail_source_memory(const char *path, size_t bytes, fault *error) {
    g_autofree char *size = g_format_size(bytes);
    return fail(error, "%s: out of memory: reading it needs %s", path, size);
}

void source_close(source *file) {
    g_clear_pointer(&file->owner, g_bytes_unref);
}

bool path_has_suffix(const char *path, const char *suffix) {
    return strlen(path) >= strlen(suffix) &&
           g_ascii_strcasecmp(path + strlen(path) - strlen(suffix), suffix) == 0;
}

char *file_identity(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        return g_canonicalize_filename(path, NULL);
    return g_strdup_printf("%ju %ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
}

static bool begins_with(span bytes, const char *magic) {
    return bytes.size >= strlen(magic) && memcmp(bytes.at, magic, strlen(magic)) == 0;
}

static bool is_pgm(span bytes) {
    return (begins_with(bytes, "P5") || begins_with(bytes, "P2")) && bytes.size > 2 &&
           (g_ascii_isspace(bytes.at[2]) || bytes.at[2] == '#');
}

/* A row of letters may begin with BM too, but has no zero in its header's size. */
static bool is_other_image(span bytes) {
    return begins_with(bytes, "\xff\xd8\xff") || begins_with(bytes, "GIF87a") ||
           begins_with(bytes, "GIF89a") ||
           (begins_with(bytes, "BM") && bytes.size > 17 && bytes.at[17] == 0);
}

/* A voxel map begins with "voxel WIDTH HEIGHT DEPTH". */
static bool is_voxels(const source *file) {
    span line = span_of("");
    line_reader lines = source_lines(file);
    lines_next(&lines, &line);
    bool has_header = span_is(span_take_word(&line), "voxel");
    for (int side = 0; side < 3; side++)
        has_header = has_header && span_to_integer(span_take_word(&line), &(int64_t){0});
    return has_header || path_has_suffix(file->path, ".3dmap") ||
           path_has_suffix(file->path, ".3dscen");
}

static file_format text_format(const source *file) {
    line_reader lines = source_lines(file);
    span line = span_of("");
    lines_next_filled(&lines, &line);
    span rest = line;
    span word = span_take_word(&rest);
    scenario_row row;
    if (begins_with(word, "<?xml") || begins_with(word, "<map"))
        return FORMAT_LAYERS_XML;
    if (begins_with(word, "{") &&
        (span_has(file->bytes, "\"layerInstances\"") || span_has(file->bytes, "\"tilelayer\"") ||
         path_has_suffix(file->path, ".tmj") || path_has_suffix(file->path, ".ldtk")))
        return FORMAT_LAYERS_JSON;
    if (span_is(word, "type") || span_is(word, "height") || span_is(word, "width"))
        return FORMAT_MOVINGAI;
    if (path_has_suffix(file->path, ".yaml") || path_has_suffix(file->path, ".yml"))
        return FORMAT_ROS;
    if (path_has_suffix(file->path, ".scen") || span_is(word, "version") ||
        (scenario_row_read(line, false, &row) && !could_be_cell(span_take_word(&rest))))
        return FORMAT_SCENARIO;
    return path_has_suffix(file->path, ".map") ? FORMAT_MOVINGAI : FORMAT_TEXT;
}

bool source_format(const source *file, file_format *format, fault *error) {
    enum { PROBE_SIZE = 256 };
    if (begins_with(file->bytes, "\x89PNG"))
        *format = FORMAT_PNG;
    else if (is_pgm(file->bytes))
        *format = FORMAT_PGM;
    else if (is_other_image(file->bytes))
        *format = FORMAT_OTHER_IMAGE;
    else if (begins_with(file->bytes, "\x93NUMPY"))
        *format = FORMAT_NPY;
    else if (begins_with(file->bytes, "PK\3\4"))
        return fail(error, "%s: this is a zip archive%s", file->path,
                    path_has_suffix(file->path, ".npz")
                        ? " of arrays (.npz); save the map alone with numpy.save"
                        : "; unpack it first");
    else if (memchr(file->bytes.at, '\0', MIN(file->bytes.size, PROBE_SIZE)))
        return fail(
            error,
            "%s:1: not PNG, PGM, BMP, JPEG, GIF, .npy or UTF-8 text; save it as one of those",
            file->path);
    else if (is_voxels(file))
        return fail(error, "%s:1: voxel maps have three dimensions, and are not supported",
                    file->path);
    else
        *format = text_format(file);
    return true;
}
