#include "report/statistics/comparison.h"

estimate time_ratio(const ranking *order, const standing *a, const standing *b) {
    if (a == b)
        return exactly(1);
    geometric_mean mean = {0};
    for (size_t r = 0; r < order->races->len; r++)
        if (a->rows[r] && b->rows[r])
            mean_add_ratio(&mean, a->rows[r], b->rows[r]);
    return mean_estimate(&mean);
}

static comparison judge(estimate ratio) {
    return (comparison){!(ratio.value > 0) || is_tie(ratio) ? TOO_CLOSE
                        : ratio.value < 1                   ? FASTER
                                                            : SLOWER,
                        ratio};
}

/* It never contradicts the ranks. */
comparison compare_solvers(const ranking *order, const standing *a, const standing *b) {
    comparison found = judge(time_ratio(order, a, b));
    if (order->is_too_few)
        found.verdict = TOO_FEW;
    else if (a->rank && a->rank == b->rank)
        found.verdict = TIED;
    else if (a->rank && b->rank && (found.verdict == FASTER) != (a->rank < b->rank))
        found.verdict = TOO_CLOSE;
    return found;
}

comparison compare_cold_starts(const standing *a, const standing *b) {
    estimate own = a->figures[COLD], other = b->figures[COLD];
    return judge((estimate){own.value / other.value, own.low / other.high, own.high / other.low});
}

phrase show_comparison(comparison of, const char *b) {
    static const char *const words[][2] = {[FASTER] = {"as fast", "as"},
                                           [SLOWER] = {"as slow", "as"},
                                           [TIED] = {"tied", "with"},
                                           [TOO_CLOSE] = {"within the noise", "of"},
                                           [TOO_FEW] = {"measured too little to tell", "from"}};
    estimate factor = of.ratio;
    if (of.verdict == FASTER)
        factor = (estimate){1 / factor.value, 1 / factor.high, 1 / factor.low};
    phrase size = {0};
    if (of.verdict == FASTER || of.verdict == SLOWER)
        size = phrase_of("%s (%s) ", show_factor(factor.value).text, show_margin(factor).text);
    return b ? phrase_of("%s%s %s %s", size.text, words[of.verdict][0], words[of.verdict][1], b)
             : phrase_of("%s%s", size.text, words[of.verdict][0]);
}
