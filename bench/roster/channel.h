/* Lines of text to and from another process. */
#pragma once

#include "base/fault.h"

#include <glib.h>

typedef struct {
    GPid process;
    int input, output, errors; /* its own; the last is -1 if it is shared, or has ended */
    GString *received;
    GString *printed; /* the end of its stderr, unless that is shared */
    size_t line_size; /* of the line last returned, which is still at the front */
} channel;

/* Starts a command, without a shell. One that stands alone is tied to this process, and its stderr
 * is kept. Otherwise it shares the stderr of the caller, which must itself be tied. */
bool channel_open(channel *self, char **words, bool is_alone, fault *error);

/* For a process that stands alone. */
void channel_close(channel *self);

/* Keeps this thread and the other side's first thread on one processor. They take turns anyway, and
 * waking a second processor would cost more than a quick answer does. */
void channel_share_processor(const channel *self);

/* False if the other side has gone. */
bool channel_send(channel *self, const GString *text);

/* The next line, valid until the next call. NULL, and why, if the other side has
 * gone, or if the line is longer or later than this. */
const char *channel_receive(channel *self, size_t longest, double seconds, fault *why);

/* The median time of a short line there and back, with a process that does nothing else. */
double channel_round_trip_ns(void);
