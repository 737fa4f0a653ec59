/* Figures and names as the reader sees them, the same in every output. */
#pragma once

#include "report/statistics/intervals.h"

/* A short text, passed by value. A figure that is NAN shows as "". */
typedef struct {
    char text[256];
} phrase;

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);

phrase show_count(double value);                    /* "5", "12,345" */
phrase show_time(double ns);                        /* "1.23 ms" */
phrase show_bytes(double bytes);                    /* "4.56 MB" */
phrase show_factor(double ratio);                   /* "7.89×" */
phrase show_percent(double fraction);               /* "1.2%" */
phrase show_excess(double fraction);                /* "+1.2%", "0%" */
phrase show_margin(estimate figure);                /* "±3%": the wider side of the interval */
phrase show_plural(size_t count, const char *noun); /* "1 map", "2 maps" */

phrase show_rule(const race_result *race); /* "rule 4 with terrain", "rule 8, changing: doors" */
phrase show_race(const race_result *race); /* "maze-512, rule 8" */
phrase capitalised(const char *text);

/* A name cut in the middle to 40 characters at most, for places with little room. */
phrase show_name(const char *name);

/* A new string of valid UTF-8 on one line, with nothing that steers a terminal. */
char *printable(const char *text);
