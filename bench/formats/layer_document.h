/* An editor's file as a tree. Tiled's XML takes the form of its JSON, so one reader serves both. */
#pragma once

#include "formats/source.h"

#include <jansson.h>

typedef struct {
    json_t *root;
    GPtrArray *tile_lists; /* of GString; the tree holds their indexes */
} document;

/* `kind` is the element that XML must begin with. The caller frees the document in any case. */
bool layer_document_read(document *self, const source *file, const char *kind, fault *error);
void layer_document_free(document *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(document, layer_document_free)

/* layer_document_read's part for XML. */
bool read_xml_document(document *self, const source *file, const char *kind, fault *error);

/* The text of the tiles that a layer's member holds or stands for. */
const char *document_tiles(const document *self, const json_t *member);

/* A missing member is "" or 0. Numbers may be text, as in XML; other text is 0 or NaN. */
const char *text_at(const json_t *node, const char *key);
int64_t integer_at(const json_t *node, const char *key);
double real_at(const json_t *node, const char *key);

/* Refuses the Tiled maps that are no square grid of a fixed size. */
bool check_tiled_shape(const json_t *map, fault *cause);
