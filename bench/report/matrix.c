#include "report/matrix.h"

#include "report/answers.h"
#include "report/tables.h"

typedef struct {
    const char *fact, *title;
} part;

enum { LIST, HEAP, BUCKET, PARTS };
enum { EUCLIDEAN, MANHATTAN, OCTILE };

static const part lists[PARTS] = {
    {"list", "linear list"}, {"heap", "binary heap"}, {"bucket", "bucket queue"}};
static const part heuristics[PARTS] = {
    {"euclidean", "Euclidean"}, {"manhattan", "Manhattan"}, {"octile", "octile"}};

static bool is_astar_with(const standing *s, const char *open_list, const char *heuristic) {
    return is_unweighted_astar(s->facts) && g_str_equal(s->facts.open_list, open_list) &&
           g_str_equal(s->facts.heuristic, heuristic);
}

const standing *astar_in(const ranking *order, const char *open_list, const char *heuristic) {
    for (const standing *s = order->standings; s < order->standings + order->count; s++)
        if (is_astar_with(s, open_list, heuristic))
            return s;
    return NULL;
}

static const standing *ranked_astar(const ranking *order, size_t list, const char *heuristic) {
    const standing *found = astar_in(order, lists[list].fact, heuristic);
    return found && found->rank ? found : NULL;
}

static bool has_column(const ranking *order, const char *heuristic) {
    for (size_t list = 0; list < PARTS; list++)
        if (!astar_in(order, lists[list].fact, heuristic))
            return false;
    return true;
}

bool holds_matrix(const ranking *order) {
    size_t columns = 0;
    for (size_t column = 0; column < PARTS; column++)
        columns += has_column(order, heuristics[column].fact);
    return columns >= 2 && order->ranked > 0 && g_str_equal(order->first->problem, "path");
}

static bool is_original(const standing *entrant) {
    return g_str_equal(entrant->facts.family, "original");
}

bool is_basic(const standing *entrant) {
    for (size_t list = 0; list < PARTS; list++)
        for (size_t column = 0; column < PARTS; column++)
            if (is_astar_with(entrant, lists[list].fact, heuristics[column].fact))
                return true;
    return is_original(entrant);
}

static gboolean has_same_rule(gconstpointer a, gconstpointer b) {
    return ((const ranking *)a)->first->moves == ((const ranking *)b)->first->moves;
}

GPtrArray *matrix_rankings(const GPtrArray *rankings) {
    GPtrArray *chosen = g_ptr_array_new();
    for (size_t r = 0; r < rankings->len; r++)
        if (holds_matrix(rankings->pdata[r]) &&
            !g_ptr_array_find_with_equal_func(chosen, rankings->pdata[r], has_same_rule, NULL))
            g_ptr_array_add(chosen, rankings->pdata[r]);
    return chosen;
}

phrase show_matrix_cell(const standing *entrant) {
    if (!entrant)
        return (phrase){0};
    if (!(entrant->excess_mean > 0))
        return show_outcome(entrant);
    return phrase_of("%s (+%s)", show_outcome(entrant).text,
                     show_percent(entrant->excess_mean).text);
}

/* The rule is named where "with" or "without" does not say it all. */
static phrase show_moves(const ranking *order) {
    const race_result *race = order->first;
    phrase moves = phrase_of("%s diagonal moves", race->moves == GR_MOVES_4 ? "Without" : "With");
    bool is_plain = (race->moves == GR_MOVES_4 || race->moves == GR_MOVES_8) && !race->has_terrain;
    return is_plain ? moves : phrase_of("%s under %s", moves.text, show_rule(race).text);
}

/* "maze-512", "5 mazes" or "3 of 4 maps". */
static phrase show_where(const ranking *order) {
    bool are_mazes = order->races->len == order->entered;
    for (size_t r = 0; r < order->races->len; r++)
        are_mazes &= g_str_has_prefix(((const race_result *)order->races->pdata[r])->map, "maze");
    if (order->entered == 1)
        return show_name(order->first->map);
    return are_mazes ? show_plural(order->entered, "maze") : show_maps(order);
}

phrase show_matrix_scope(const ranking *order) {
    return phrase_of("%s diagonal moves (%s), on %s",
                     order->first->moves == GR_MOVES_4 ? "Without" : "With",
                     show_rule(order->first).text, show_where(order).text);
}

static void write_table(page *doc, const ranking *order) {
    g_autoptr(table) grid = table_titled("Open list,>Euclidean,>Manhattan,>Octile");
    bool has_excess = false;
    for (size_t list = 0; list < PARTS; list++) {
        table_add_cell(grid, lists[list].title);
        for (size_t column = 0; column < PARTS; column++) {
            const standing *cell = astar_in(order, lists[list].fact, heuristics[column].fact);
            table_add_cell(grid, show_matrix_cell(cell).text);
            has_excess |= cell && cell->excess_mean > 0;
        }
    }
    page_text(doc, "%s: time per query%s.", show_matrix_scope(order).text,
              has_excess ? ", and in brackets how much longer than the shortest the paths are"
                         : "");
    page_table(doc, grid);
}

/* "3.10× (±4%) as fast", the same with "slow", or "tied". */
static phrase show_speed(const ranking *order, const standing *a, const standing *b) {
    speed_gap gap = speed_gap_of(order, a, b);
    return is_tie(gap.factor) ? phrase_of("tied")
                              : phrase_of("%s (%s) as %s", show_factor(gap.factor.value).text,
                                          show_margin(gap.factor).text, gap.word);
}

/* "the binary heap is 3.10× (±4%) as fast, and the bucket queue is ...". */
static void append_lists(GString *text, const ranking *order, const char *heuristic,
                         const standing *base) {
    size_t rivals[PARTS], count = 0;
    for (size_t list = 0; list < PARTS; list++) {
        const standing *s = ranked_astar(order, list, heuristic);
        if (s && s != base)
            rivals[count++] = list;
    }
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(
            text, "%s the %s is %s%s", i > 0 && i + 1 == count ? " and" : "",
            lists[rivals[i]].title,
            show_speed(order, ranked_astar(order, rivals[i], heuristic), base).text,
            i + 1 == count ? ". " : ",");
}

static bool has_rival(const ranking *order, const char *heuristic) {
    return ranked_astar(order, HEAP, heuristic) || ranked_astar(order, BUCKET, heuristic);
}

/* With the rule's usual heuristic if it raced, else with Euclidean, which is as safe. */
static void compare_lists(GString *text, const ranking *order) {
    const part *heuristic = &heuristics[order->first->moves == GR_MOVES_4 ? MANHATTAN : OCTILE];
    if (!has_column(order, heuristic->fact))
        heuristic = &heuristics[EUCLIDEAN];
    const standing *list = ranked_astar(order, LIST, heuristic->fact);
    if (!list || !has_rival(order, heuristic->fact))
        return;
    g_string_append_printf(text, "%s, using the %s heuristic,", show_moves(order).text,
                           heuristic->title);
    append_lists(text, order, heuristic->fact, list);
}

static void compare_heuristics(GString *text, const ranking *order) {
    const standing *base = ranked_astar(order, HEAP, heuristics[EUCLIDEAN].fact);
    phrase opening = phrase_of("%s, on the binary heap, ", show_moves(order).text);
    for (size_t column = MANHATTAN; base && column < PARTS; column++) {
        const standing *s = ranked_astar(order, HEAP, heuristics[column].fact);
        if (!s)
            continue;
        g_string_append_printf(text, "%s%s is %s", opening.text,
                               *opening.text ? heuristics[column].title : "Octile",
                               show_speed(order, s, base).text);
        if (s->excess_max > 0)
            g_string_append_printf(
                text, ", and its paths are %s longer on average and %s at worst. ",
                show_percent(s->excess_mean).text, show_percent(s->excess_max).text);
        else
            g_string_append(text, s->is_optimal ? ", with shortest paths. "
                                                : "; on these queries its paths were shortest. ");
        opening = (phrase){0};
    }
}

/* An original is held against A* with its own heuristic, so that only the data structures differ.
 */
static void compare_with_originals(GString *text, const ranking *order) {
    const race_result *largest = order->races->pdata[0];
    for (size_t r = 1; r < order->races->len; r++)
        if (((const race_result *)order->races->pdata[r])->width > largest->width)
            largest = order->races->pdata[r];
    phrase size = phrase_of(" of up to %d × %d cells", largest->width, largest->height);
    for (const standing *s = order->standings; s < order->standings + order->ranked; s++) {
        if (!is_original(s) || !has_rival(order, s->facts.heuristic))
            continue;
        if (text->len == 0)
            g_string_append_printf(
                text,
                "The two blog programs that gridrace grew from use the Manhattan heuristic, so "
                "their rivals do too, on %s%s (%s). ",
                show_where(order).text, order->races->len > 1 ? size.text : "",
                show_rule(largest).text);
        g_string_append_printf(text, "Against %s,", s->solver);
        append_lists(text, order, s->facts.heuristic, s);
    }
}

static void write_point(page *doc, const char *lead, GString *text) {
    if (text->len > 0)
        page_point(doc, lead, g_strchomp(text->str));
    g_string_truncate(text, 0);
}

void write_matrix(page *doc, const GPtrArray *rankings) {
    g_autoptr(GPtrArray) matrices = matrix_rankings(rankings);
    g_autoptr(GString) text = g_string_new("");
    for (size_t r = 0; r < matrices->len; r++) {
        write_table(doc, matrices->pdata[r]);
        compare_lists(text, matrices->pdata[r]);
    }
    write_point(doc, "Against the linear list.", text);
    for (size_t r = 0; r < rankings->len && text->len == 0; r++)
        compare_with_originals(text, rankings->pdata[r]);
    write_point(doc, "Against the originals.", text);
    for (size_t r = 0; r < matrices->len; r++)
        compare_heuristics(text, matrices->pdata[r]);
    write_point(doc, "Against the Euclidean heuristic.", text);
}
