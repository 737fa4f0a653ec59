/* A list of blocks, which builders fill and renderers show. Every string is plain text. */
#pragma once

#include "report/plots/plot.h"
#include "report/table.h"

typedef enum {
    BLOCK_HEADING,
    BLOCK_TEXT,
    BLOCK_POINT, /* a paragraph that stands out, after its lead */
    BLOCK_COMMAND,
    BLOCK_TABLE,
    BLOCK_PLOT,
    BLOCK_PICTURES, /* side by side */
    BLOCK_FOLD,     /* what follows can be folded away under its text, up to the fold's end */
    BLOCK_FOLD_END,
    BLOCK_KINDS
} block_kind;

typedef struct {
    const char *caption;
    const char *folder; /* of the run that a picture came from */
    phrase path;        /* from the report's folder */
    GBytes *bytes;      /* once the report's files are ready */
} image;

typedef struct {
    block_kind kind;
    bool is_summary; /* it belongs in a short version of the document too */
    bool is_open;    /* a fold */
    char *lead, *text;
    table *grid;
    plot *drawing;
    image images[2];
    size_t image_count;
} block;

/* Start from zeros. */
typedef struct {
    phrase title;
    block *blocks;
    size_t count;
    bool is_summary; /* for the blocks that are added now */
    phrase heading;  /* waits for its first block */
} document;

void document_free(document *doc);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(document, document_free)

/* A section that gets no block leaves no heading. */
#define add_heading(doc, ...) ((doc)->heading = phrase_of(__VA_ARGS__))

/* It lasts until the next is added. */
block *add_block(document *doc, block_kind kind, const char *text);

__attribute__((format(printf, 2, 3))) void add_text(document *doc, const char *format, ...);

/* A point joins the one before it, if that has the same lead. */
__attribute__((format(printf, 3, 4))) void add_point(document *doc, const char *lead,
                                                     const char *format, ...);

/* Takes over the table, and leaves out its blank columns; nothing, if it has no row. */
void add_table(document *doc, table *grid);

/* The same, in parts that fit a sheet of paper. Each starts with the first `repeated` columns. */
void add_wide_table(document *doc, table *grid, size_t repeated);
