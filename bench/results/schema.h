/* The columns and keys of the result files, listed once for the writer and the reader. */
#pragma once

#include "home/home.h"
#include "results/results.h"

#define SUMMARY_FILE "summary.csv"
#define QUERIES_FILE "queries.csv"

typedef enum {
    FIELD_TEXT,   /* const char * */
    FIELD_FIGURE, /* double, or NAN */
    FIELD_COUNT,  /* uint32_t, or an int32_t that is not negative */
    FIELD_SEED,   /* uint64_t */
    FIELD_FLAG,   /* bool */
    FIELD_MOVES,  /* gr_moves */
    FIELD_STATUS, /* result_status */
    FIELD_SERIES  /* series */
} field_type;

/* A list of fields ends with one that has no name. */
typedef struct {
    const char *name;
    size_t offset;
    const char *format; /* of a figure in CSV */
    field_type type;
    bool is_optional; /* every field that came after format 1, so that older runs still open */
} field;

/* Repeated on every row, so that each CSV file can be read by itself. */
typedef struct {
    uint32_t number;
    const char *map;
    gr_moves moves;
    const char *problem, *family;
} race_label;

typedef struct {
    race_label race;
    uint32_t queries; /* that it answered; without the status ok, that it had to answer */
    solver_result result;
} summary_row;

typedef struct {
    race_label race;
    const char *solver;
    query_result result;
} query_row;

extern const field run_fields[];     /* of run_facts */
extern const field race_fields[];    /* of race_result */
extern const field term_fields[];    /* of term */
extern const field summary_fields[]; /* of summary_row */
extern const field query_fields[];   /* of query_row */

/* A text member as it is stored: valid UTF-8, and empty for NULL. The caller frees it. */
char *valid_text(const char *const *member);

bool moves_from_text(const char *text, gr_moves *moves);
bool status_from_text(const char *text, result_status *status);
