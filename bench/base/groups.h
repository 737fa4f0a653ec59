#pragma once

/* Episode e belongs to group e % QUERY_GROUPS. Groups share no random choice, and are timed in
 * different passes, so the spread between them gives a figure's interval. */
enum { QUERY_GROUPS = 20 };
