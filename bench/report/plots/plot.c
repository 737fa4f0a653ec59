#include "report/plots/plot.h"

#include <math.h>

typedef struct {
    unsigned family, variant;
} look;

/* Solvers that share their first two axes, and have more. Any other solver stands alone. */
static phrase family_of(const solver_result *row) {
    g_auto(GStrv) axes = g_strsplit(row->axes, ";", 3);
    return g_strv_length(axes) == 3 ? phrase_of("%s;%s", axes[0], axes[1])
                                    : phrase_of("%s", row->solver);
}

/* Numbers the families, and the variants within each, as they first appear. */
GHashTable *looks_of(const results *all) {
    GHashTable *looks = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) next = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++) {
            const char *solver = race->solvers[s].solver;
            if (g_hash_table_contains(looks, solver))
                continue;
            phrase family = family_of(&race->solvers[s]);
            look *unused = g_hash_table_lookup(next, family.text);
            if (!unused) {
                unused = g_new0(look, 1);
                unused->family = g_hash_table_size(next);
                g_hash_table_insert(next, g_strdup(family.text), unused);
            }
            g_hash_table_insert(looks, (void *)solver, g_memdup2(unused, sizeof *unused));
            unused->variant++;
        }
    return looks;
}

/* gnuplot reads quotes and backslashes even in data, so they become their look-alikes. */
static void put_text(GString *out, const char *text) {
    g_autofree char *line = printable(text);
    g_autoptr(GString) field = g_string_new(line);
    g_string_replace(field, "\"", "”", 0);
    g_string_replace(field, "\\", "∖", 0);
    g_string_append_printf(out, "\"%s\"", field->str);
}

static void put_number(GString *out, double value) {
    g_string_append(out, isfinite(value) ? phrase_of(" %.5g", value).text : " NaN");
}

plot *plot_new(phrase name, const char *script, GHashTable *looks, plot_words words) {
    plot *self = g_new(plot, 1);
    /* The name reaches gnuplot's command line and the file system, and may come from a stranger. */
    g_strcanon(name.text, G_CSET_a_2_z G_CSET_DIGITS, '-');
    *self = (plot){name, script, looks, g_string_new(NULL), g_string_new(NULL), 0};
    put_text(self->head, words.caption);
    put_text(g_string_append_c(self->head, ' '), words.heading);
    put_text(g_string_append_c(self->head, ' '), words.quantity ? words.quantity : "");
    g_string_append(self->head, "\n\n\n");
    return self;
}

void plot_free(plot *self) {
    g_string_free(self->head, TRUE);
    g_string_free(self->blocks, TRUE);
    g_free(self);
}

size_t plot_add_key(plot *self, const char *name, const char *note) {
    const look *known = g_hash_table_lookup(self->looks, name);
    put_text(self->head, phrase_of("%s%s", show_name(name).text, note).text);
    g_string_append_printf(self->head, " %u %u\n",
                           known ? known->family : (unsigned)self->key_count,
                           known ? known->variant : 0);
    return ++self->key_count;
}

void plot_add_block(plot *self) {
    g_string_append(self->blocks, "\n\n");
}

void plot_add_mark(plot *self, mark point) {
    g_string_append_printf(self->blocks, "%zu", point.key);
    put_number(self->blocks, point.x);
    put_number(self->blocks, point.y.value);
    put_number(self->blocks, point.y.low);
    put_number(self->blocks, point.y.high);
    put_text(g_string_append_c(self->blocks, ' '), point.label.text);
    g_string_append_c(self->blocks, '\n');
}
