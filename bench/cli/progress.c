#include "cli/progress.h"

#include "cli/options.h"
#include "report/show.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 16, REDRAW_US = 100000, LINE_US = 15000000, SETTLING_US = 2000000 };

/* In rough seconds; the ratios between races matter most. */
static double work_of(const planned_race *planned) {
    double cells = (double)planned->facts.width * planned->facts.height;
    double searching = 3e-8 * cells * (double)planned->settings.recipe.queries;
    return planned->entrants->len *
           (0.15 + fmin(searching, 2 * planned->settings.recipe.time_limit));
}

void progress_expect(progress *self, const planned_race *planned) {
    self->on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    self->began = g_get_monotonic_time();
    self->total += work_of(planned);
    self->race_count++;
}

static char *time_left(const progress *self, double fraction) {
    int64_t elapsed = g_get_monotonic_time() - self->began;
    if (elapsed < SETTLING_US || fraction < 0.001)
        return g_strdup("");
    double seconds = (double)elapsed / G_USEC_PER_SEC * (1 - fraction) / fraction;
    if (seconds < 100)
        return g_strdup_printf(", %.0f s left", ceil(seconds));
    return seconds < 6000 ? g_strdup_printf(", %.0f min left", seconds / 60)
                          : g_strdup_printf(", %.1f h left", seconds / 3600);
}

static void show(progress *self, double done, const char *activity) {
    double behind = self->done + self->checked + done * self->current;
    double fraction = fmin(1, behind / (self->total + self->checked + self->unchecked));
    g_autofree char *left = time_left(self, fraction);
    fault line;
    fail(&line, "%3.0f%%%s  %s: %s", 100 * fraction, left, self->label.message, activity);
    self->last_shown = g_get_monotonic_time();
    if (!self->on_terminal) {
        (void)fprintf(stderr, "%s\n", line.message);
        return;
    }
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '-', BAR_WIDTH);
    memset(bar, '#', (size_t)(fraction * BAR_WIDTH));
    /* With wrapping off, a long line is cut and can still be overwritten. */
    (void)fprintf(stderr, "\r\033[K\033[?7l[%s] %s\033[?7h", bar, line.message);
}

void progress_begin_race(progress *self, const planned_race *planned) {
    self->done += self->current + self->checked;
    self->total += self->checked;
    self->checked = self->unchecked = 0;
    self->race_began = g_get_monotonic_time();
    self->current = work_of(planned);
    fail(&self->label, "[%zu/%zu] %s, %s", ++self->races_begun, self->race_count,
         planned->facts.map, show_rule(&planned->facts).text);
    unsigned count = planned->entrants->len;
    g_autofree char *activity = g_strdup_printf("%u solver%s", count, count == 1 ? "" : "s");
    show(self, 0, activity);
}

static bool is_due(const progress *self) {
    return g_get_monotonic_time() - self->last_shown >= (self->on_terminal ? REDRAW_US : LINE_US);
}

/* The checker's time cannot be foreseen, so it joins the run's work as it is measured. */
void progress_update_checker(progress *self, size_t solved, size_t total) {
    self->checked = (double)(g_get_monotonic_time() - self->race_began) / G_USEC_PER_SEC;
    self->unchecked = self->checked * (double)(total - solved) / (double)solved;
    if (!is_due(self))
        return;
    g_autofree char *activity = g_strdup_printf("checker, query %zu of %zu", solved, total);
    show(self, 0, activity);
}

void progress_update(progress *self, double done, const char *activity) {
    self->unchecked = 0;
    if (is_due(self))
        show(self, done, activity);
}

void progress_tell_row(const progress *self, const race_result *facts, const solver_result *row) {
    if (!*row->reason || row->status == STATUS_UNSUPPORTED)
        return;
    progress_clear(self);
    notify("%s on %s: %s (%s)", row->solver, facts->map, status_name(row->status), row->reason);
    if (*row->reproduce) {
        notify("  picture: %s/%s", facts->folder, row->picture);
        notify("  reproduce: %s", row->reproduce);
    }
}

void progress_clear(const progress *self) {
    if (self->on_terminal)
        (void)fputs("\r\033[K", stderr);
}
