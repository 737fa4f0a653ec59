/* The plain heap with the other tie rule. */
#include <gridrace_part.h>

const char gr_list_summary[] =
    "The textbook's binary heap, untuned, with the oldest of equal keys first";

#define NEWEST_FIRST false
#include "plain-heap.c" // NOLINT(bugprone-suspicious-include)
