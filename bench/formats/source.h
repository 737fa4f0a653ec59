/* The bytes of an input file, and the format that they are in. */
#pragma once

#include "formats/lines.h"

#include <glib.h>

typedef struct {
    const char *path;
    span bytes;
    GBytes *owner; /* NULL when the bytes are the caller's */
} source;

typedef enum {
    FORMAT_MOVINGAI,
    FORMAT_PNG,
    FORMAT_PGM,
    FORMAT_OTHER_IMAGE, /* BMP, JPEG or GIF */
    FORMAT_ROS,
    FORMAT_LAYERS_XML,
    FORMAT_LAYERS_JSON,
    FORMAT_NPY,
    FORMAT_TEXT, /* a grid or a list of queries */
    FORMAT_SCENARIO
} file_format;

static inline bool is_image_format(file_format format) {
    return format == FORMAT_PNG || format == FORMAT_PGM || format == FORMAT_OTHER_IMAGE;
}

/* Takes a file or a pipe that is not empty. The path must outlive the source. */
bool source_open(const char *path, source *file, fault *error);
void source_close(source *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(source, source_close)

bool fail_source_memory(const char *path, size_t bytes, fault *error);

/* Goes by the first bytes, then by the name. Refuses what no reader takes. */
bool source_format(const source *file, file_format *format, fault *error);

/* Ignores the path's case. */
bool path_has_suffix(const char *path, const char *suffix);

/* Text that is equal for all paths to one file, for g_free. */
char *file_identity(const char *path);

static inline line_reader source_lines(const source *file) {
    return lines_open(file->path, file->bytes);
}
