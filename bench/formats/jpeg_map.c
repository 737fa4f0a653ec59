/* JPEG, through libjpeg. stb_image makes up the pixels of one that lacks a table or a scan. */
#include "formats/orientation.h"
#include "formats/shading.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h> /* needs stdio.h first */

#include <jerror.h>

typedef struct {
    struct jpeg_decompress_struct jpeg;
    jmp_buf on_failure;
    uint8_t row[4 * GR_MAX_SIDE];
} jpeg_reader;

static void on_error(j_common_ptr jpeg) {
    longjmp(((jpeg_reader *)jpeg->client_data)->on_failure, 1);
}

/* After any warning but these, which are about headers, libjpeg would make up pixels too. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        on_error(jpeg);
}

/* JPEG stores each ink inverted, so a colour is its channel times black's. */
static void cmyk_to_rgba(uint8_t *pixel, size_t count) {
    for (; count > 0; count--, pixel += 4) {
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
}

static void read_rows(jpeg_reader *reader, shading *rule, grid_map *map) {
    j_decompress_ptr jpeg = &reader->jpeg;
    size_t width = (size_t)map->width;
    jpeg_start_decompress(jpeg);
    for (size_t y = 0; y < (size_t)map->height; y++) {
        jpeg_read_scanlines(jpeg, (JSAMPROW[]){reader->row}, 1);
        if (jpeg->out_color_space == JCS_CMYK)
            cmyk_to_rgba(reader->row, width);
        shade_pixels(rule, reader->row, jpeg->output_components, &map->cells[y * width], width);
    }
    jpeg_finish_decompress(jpeg);
}

static bool decode(const source *file, jpeg_reader *reader, shading *rule, grid_map *map,
                   fault *error) {
    j_decompress_ptr jpeg = &reader->jpeg;
    if (setjmp(reader->on_failure)) {
        char cause[JMSG_LENGTH_MAX];
        jpeg->err->format_message((j_common_ptr)jpeg, cause);
        return fail(error, "%s: cannot read the image: %s", file->path, cause);
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, (const unsigned char *)file->bytes.at, file->bytes.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space == JCS_UNKNOWN)
        ERREXIT(jpeg, JERR_CONVERSION_NOTIMPL);
    for (jpeg_saved_marker_ptr at = jpeg->marker_list; at && !rule->orientation; at = at->next)
        rule->orientation = exif_orientation((span){(const char *)at->data, at->data_length});
    if (!grid_map_new(file->path, jpeg->image_width, jpeg->image_height, map, error))
        return false;
    read_rows(reader, rule, map);
    return true;
}

bool read_jpeg(const source *file, shading *rule, grid_map *map, fault *error) {
    struct jpeg_error_mgr handlers;
    jpeg_reader reader = {.jpeg = {.err = jpeg_std_error(&handlers), .client_data = &reader}};
    handlers.error_exit = on_error;
    handlers.emit_message = on_message;
    bool ok = decode(file, &reader, rule, map, error);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}
