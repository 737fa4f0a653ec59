/* Why the times in a table differ: each is the cells expanded × the time per expansion. */
#include "report/builders/builders.h"

#include <math.h>

enum { MOST_NAMED_MAPS = 5 };

/* The largest of a figure over its smallest; NAN unless two of the solvers have it. */
static double range_of(const GPtrArray *line, figure which) {
    double least = INFINITY, most = 0;
    size_t count = 0;
    for (size_t i = 0; i < line->len; i++) {
        double value = figure_of(line->pdata[i], which);
        least = fmin(least, value);
        most = fmax(most, value);
        count += value > 0;
    }
    return count > 1 ? most / least : NAN;
}

static bool has_a_faster(const ranking *order, const GPtrArray *line) {
    for (size_t a = 0; a < line->len; a++)
        for (size_t b = 0; b < line->len; b++)
            if (compare_solvers(order, line->pdata[a], line->pdata[b]).verdict == FASTER)
                return true;
    return false;
}

/* With equal expansions the time per expansion is the time, on which there is a verdict already. */
static phrase show_change(const report *self, const pivot *shown, int side) {
    g_autoptr(GPtrArray) line = pivot_line(shown, side, shown->centre);
    double expanded = range_of(line, EXPANDED);
    if (isnan(expanded))
        return (phrase){0};
    phrase what =
        phrase_of("the expansions by up to %s and the time per expansion by up to %s",
                  show_factor(expanded).text, show_factor(range_of(line, PER_EXPANSION)).text);
    if (expanded < 1.005) /* which would show as 1.00× */
        what = phrase_of(has_a_faster(shown->order, line) ? "only the time per expansion"
                                                          : "neither, as far as this run can tell");
    return phrase_of("the %s changes %s", title_of(self, "axis", shown->axes[side].text).text,
                     what.text);
}

void add_what_changes(report *self, const pivot *shown) {
    phrase rows = show_change(self, shown, ROWS), columns = show_change(self, shown, COLUMNS);
    if (!shown->order->is_too_few && (*rows.text || *columns.text))
        add_point(self->doc, "Why.", "%s%s%s.",
                  capitalised(*rows.text ? rows.text : columns.text).text,
                  *rows.text && *columns.text ? "; " : "", *rows.text ? columns.text : "");
}

/* In that race's own ranking. */
static comparison compare_in(const report *self, const race_result *race, const standing *a,
                             const standing *b) {
    const ranking *order = self->by_race->pdata[race - self->all->races];
    return compare_solvers(order, standing_named(order, a->solver),
                           standing_named(order, b->solver));
}

/* Of the optimal solvers with the centre's choice on this side. */
static const standing *fastest_variant(const pivot *shown, int side) {
    g_autoptr(GPtrArray) line = pivot_line(shown, side == ROWS ? COLUMNS : ROWS, shown->centre);
    for (const standing *s = fastest(shown->order, is_optimal, NULL); s;
         s = fastest(shown->order, is_optimal, s))
        if (g_ptr_array_find(line, s, NULL))
            return s;
    return NULL;
}

/* The usual choice, map by map, against the optimal one that expands the most: among heuristics,
 * that is having none. The other axis is at its fastest, since a slow list flatters a heuristic. */
void add_where_it_helps(report *self, const pivot *shown, int side) {
    const ranking *order = shown->order;
    const standing *usual = fastest_variant(shown, side), *base = usual;
    if (!usual || order->races->len < 2 || order->is_too_few)
        return;
    g_autoptr(GPtrArray) line = pivot_line(shown, side, usual);
    for (size_t i = 0; i < line->len; i++)
        if (is_optimal(line->pdata[i]) &&
            figure_of(line->pdata[i], EXPANDED) > figure_of(base, EXPANDED))
            base = line->pdata[i];
    if (!(figure_of(base, EXPANDED) > (1 + TIE_MARGIN) * figure_of(usual, EXPANDED)))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    size_t helped = 0;
    for (size_t r = 0; r < order->races->len; r++) {
        comparison found = compare_in(self, race_at(order, r), usual, base);
        if (found.verdict == FASTER && ++helped <= MOST_NAMED_MAPS)
            g_string_append_printf(text, "%s %s (%s)", helped > 1 ? "," : ":",
                                   show_name(race_at(order, r)->map).text,
                                   show_factor(1 / found.ratio.value).text);
    }
    if (helped > MOST_NAMED_MAPS)
        g_string_append_printf(text, " and %zu more", helped - MOST_NAMED_MAPS);
    const char *axis = shown->axes[side].text;
    phrase other = show_choice(self, usual, shown->axes[side == ROWS ? COLUMNS : ROWS].text);
    add_point(self->doc, phrase_of("Where the %s helps.", title_of(self, "axis", axis).text).text,
              "%s, using %s, %s is faster than %s on %zu of %s%s.", show_moves(order).text,
              other.text, show_choice(self, usual, axis).text, show_choice(self, base, axis).text,
              helped, show_plural(order->races->len, map_noun(order)).text, text->str);
}
