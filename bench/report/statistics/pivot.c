#include "report/statistics/pivot.h"

/* NULL if the axis is not one of a map's. */
static const char *map_value(const race_result *race, const char *axis) {
    return g_str_equal(axis, "map")    ? race->map
           : g_str_equal(axis, "set")  ? race->family
           : g_str_equal(axis, "kind") ? race->kind
                                       : NULL;
}

static bool is_solver_side(const pivot *self, int side) {
    return *self->axes[side].text && !map_value(self->order->first, self->axes[side].text);
}

/* A solver that lacks an axis which another variant of its search has, such as a weight, has NONE.
 */
static phrase solver_value(const pivot *self, int side, const standing *s) {
    const char *axis = self->axes[side].text;
    phrase value =
        g_str_equal(axis, "solver") ? phrase_of("%s", s->solver) : axis_value(s->axes, axis);
    for (size_t i = 0; !*value.text && i < self->order->count; i++) {
        const char *other = self->order->standings[i].axes;
        if (*axis_value(other, axis).text &&
            g_str_equal(axis_value(other, SEARCH_AXIS).text, axis_value(s->axes, SEARCH_AXIS).text))
            value = phrase_of(NONE);
    }
    return value;
}

static bool has_axes(const pivot *self, const standing *s) {
    return *solver_value(self, ROWS, s).text &&
           (!is_solver_side(self, COLUMNS) || *solver_value(self, COLUMNS, s).text);
}

static GPtrArray *members_around(const pivot *self, const standing *centre) {
    const char *rows = self->axes[ROWS].text, *columns = self->axes[COLUMNS].text;
    bool takes_all = g_str_equal(rows, "solver") || g_str_equal(columns, "solver");
    GPtrArray *members = g_ptr_array_new();
    for (standing *s = self->order->standings; s < self->order->standings + self->order->count; s++)
        if (centre && has_axes(self, s) && (s->finished > 0 || s->failure != STATUS_UNSUPPORTED) &&
            (takes_all || differs_only_on(s->axes, centre->axes, rows, columns)))
            g_ptr_array_add(members, s);
    return members;
}

static const standing *find_centre(const pivot *self) {
    const ranking *order = self->order;
    const standing *centre = NULL;
    size_t least = SIZE_MAX;
    for (const standing *s = order->standings; s < order->standings + order->count; s++) {
        size_t distance =
            2 * count_differences(s->axes, order->first->usual, "", "") + !s->is_optimal;
        g_autoptr(GPtrArray) members = distance < least ? members_around(self, s) : NULL;
        if (members && has_axes(self, s) && (members->len > 1 || order->count == 1)) {
            centre = s;
            least = distance;
        }
    }
    return centre;
}

static void add_once(GPtrArray *values, const char *value) {
    if (!g_ptr_array_find_with_equal_func(values, value, g_str_equal, NULL))
        g_ptr_array_add(values, g_strdup(value));
}

/* Solvers stand in their order of rank, and other values as the suite gave them. */
static GPtrArray *list_values(const pivot *self, int side) {
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    const char *axis = self->axes[side].text;
    for (size_t i = 0; g_str_equal(axis, "solver") && i < self->members->len; i++)
        add_once(values, ((const standing *)self->members->pdata[i])->solver);
    for (size_t r = 0; r < self->order->races->len; r++) {
        const race_result *race = race_at(self->order, r);
        if (!is_solver_side(self, side))
            add_once(values, *axis ? map_value(race, axis) : "");
        for (size_t i = 0; is_solver_side(self, side) && i < race->solver_count; i++) {
            const standing *s = standing_named(self->order, race->solvers[i].solver);
            if (g_ptr_array_find(self->members, s, NULL))
                add_once(values, solver_value(self, side, s).text);
        }
    }
    return values;
}

static GPtrArray *divide_races(const pivot *self) {
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)ranking_free);
    for (size_t column = 0; column < self->values[COLUMNS]->len; column++) {
        GPtrArray *races = g_ptr_array_new();
        for (size_t r = 0; r < self->order->races->len; r++)
            if (g_strcmp0(map_value(race_at(self->order, r), self->axes[COLUMNS].text),
                          value_at(self, COLUMNS, column)) == 0)
                g_ptr_array_add(races, self->order->races->pdata[r]);
        g_ptr_array_add(parts, ranking_new(races, self->order));
    }
    return parts;
}

pivot pivot_of(const ranking *order, const char *rows, const char *columns) {
    bool swaps = map_value(order->first, rows);
    pivot self = {
        .order = order,
        .axes = {phrase_of("%s", swaps ? columns : rows), phrase_of("%s", swaps ? rows : columns)}};
    self.centre = find_centre(&self);
    self.members = members_around(&self, self.centre);
    self.values[ROWS] = list_values(&self, ROWS);
    self.values[COLUMNS] = list_values(&self, COLUMNS);
    self.parts = map_value(order->first, self.axes[COLUMNS].text) ? divide_races(&self) : NULL;
    self.is_one_search = self.centre && *axis_value(self.centre->axes, SEARCH_AXIS).text;
    for (int side = ROWS; side <= COLUMNS; side++)
        self.is_one_search &= !g_str_equal(self.axes[side].text, SEARCH_AXIS) &&
                              !g_str_equal(self.axes[side].text, "solver");
    return self;
}

void pivot_free(pivot *self) {
    g_clear_pointer(&self->members, g_ptr_array_unref);
    g_clear_pointer(&self->values[ROWS], g_ptr_array_unref);
    g_clear_pointer(&self->values[COLUMNS], g_ptr_array_unref);
    g_clear_pointer(&self->parts, g_ptr_array_unref);
}

static bool lies_at(const pivot *self, int side, size_t index, const standing *s) {
    return !is_solver_side(self, side) ||
           g_str_equal(solver_value(self, side, s).text, value_at(self, side, index));
}

const standing *pivot_cell(const pivot *self, size_t row, size_t index) {
    for (size_t i = 0; i < self->members->len; i++) {
        const standing *s = self->members->pdata[i];
        if (lies_at(self, ROWS, row, s) && lies_at(self, COLUMNS, index, s))
            return standing_named(column_ranking(self, index), s->solver);
    }
    return NULL;
}

/* The solver's row or column. */
static size_t index_of(const pivot *self, int side, const standing *s) {
    size_t index = 0;
    while (index + 1 < self->values[side]->len && !lies_at(self, side, index, s))
        index++;
    return index;
}

const standing *shown_for(const pivot *self, const standing *member) {
    const standing *first =
        pivot_cell(self, index_of(self, ROWS, member), index_of(self, COLUMNS, member));
    return first ? standing_named(self->order, first->solver) : member;
}

GPtrArray *pivot_line(const pivot *self, int side, const standing *through) {
    GPtrArray *line = g_ptr_array_new();
    bool is_choice = !self->parts && !g_str_equal(self->axes[side].text, "solver");
    for (size_t i = 0; is_choice && i < self->values[side]->len; i++) {
        const standing *s = side == ROWS ? pivot_cell(self, i, index_of(self, COLUMNS, through))
                                         : pivot_cell(self, index_of(self, ROWS, through), i);
        if (s && s->rank)
            g_ptr_array_add(line, (void *)s);
    }
    return line;
}
