/* Figures and names as the reader sees them, the same in every output. */
#pragma once

#include "report/statistics.h"

/* A short text, passed by value. A figure that is NAN shows as "". */
typedef struct {
    char text[256];
} phrase;

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);

phrase show_number(double value);                   /* "4.50", "12,345" */
phrase show_count(double value);                    /* "5", "12,345" */
phrase show_time(double ns);                        /* "1.23 ms" */
phrase show_time_range(estimate ns);                /* "1.23 ms (0.980–1.50)" */
phrase show_count_range(estimate count);            /* "436 (114–1,988)"; infinity is "never" */
phrase show_bytes(double bytes);                    /* "4.56 MB" */
phrase show_factor(double ratio);                   /* "7.89×" */
phrase show_percent(double fraction);               /* "1.2%" */
phrase show_excess(double fraction);                /* "+1.2%", "0%" */
phrase show_margin(estimate figure);                /* "±3%": the wider side of the interval */
phrase show_plural(size_t count, const char *noun); /* "1 map", "2 maps" */

/* A name cut in the middle to 40 characters at most, for places with little room. */
phrase show_name(const char *name);

/* A new string of valid UTF-8 on one line, with nothing that steers a terminal. */
char *printable(const char *text);
