/* Reads one run folder. */
#pragma once

#include "results/schema.h"
#include "results/storage.h"

#include <sys/types.h>

typedef struct {
    run_facts facts;
    race_result *races; /* one may have no solver yet; an old one's table is NULL */
    size_t race_count;
    summary_row *rows; /* in the order of the file */
    size_t row_count;
    off_t queries_size; /* the bytes of queries.csv that those rows vouch for */
} run_folder;

/* For sorting race_result by number. */
int compare_race_numbers(const void *a, const void *b);

/* Names a row of summary.csv within its folder. The caller frees it. */
char *row_key(uint32_t race_number, const char *solver);

bool folder_read(const char *path, results_storage *storage, run_folder *folder, fault *error);
