#include "report/builders/builders.h"

#include <string.h>

phrase title_of(const report *self, const char *axis, const char *name) {
    for (const run_facts *run = self->all->runs; run < self->all->runs + self->all->run_count;
         run++)
        for (size_t i = 0; i < run->term_count; i++)
            if (g_str_equal(run->terms[i].axis, axis) && g_str_equal(run->terms[i].name, name) &&
                *run->terms[i].title)
                return phrase_of("%s", run->terms[i].title);
    return phrase_of("%s", name);
}

/* A search has a proper name, and so has a title like "plain-list". Any other title of one word
 * needs its axis beside it. */
phrase show_choice(const report *self, const standing *s, const char *axis) {
    phrase title = title_of(self, axis, axis_value(s->axes, axis).text);
    phrase noun = title_of(self, "axis", axis);
    if (g_str_equal(axis, SEARCH_AXIS) || (strpbrk(title.text, "-_") && !strchr(title.text, ' ')))
        return title;
    if (!*title.text || g_str_equal(title.text, NONE))
        return phrase_of("a search with no %s", noun.text);
    if (strspn(title.text, "0123456789.") == strlen(title.text))
        return phrase_of("a %s of %s", noun.text, title.text);
    return strchr(title.text, ' ') ? phrase_of("the %s", title.text)
                                   : phrase_of("the %s %s", title.text, noun.text);
}

static const char *last_word(const char *text) {
    return strrchr(text, ' ') ? strrchr(text, ' ') + 1 : text;
}

const char *map_noun(const ranking *order) {
    const char *noun = last_word(order->first->kind);
    for (size_t r = 0; r < order->races->len; r++)
        noun = *noun && g_str_equal(noun, last_word(race_at(order, r)->kind)) ? noun : "map";
    return noun;
}

phrase show_maps(const ranking *order) {
    if (order->entered == 1)
        return show_name(order->first->map);
    if (order->races->len < order->entered)
        return phrase_of("%u of %zu maps", order->races->len, order->entered);
    return show_plural(order->entered, map_noun(order));
}

phrase show_queries(const ranking *order) {
    size_t fewest = SIZE_MAX, most = 0;
    for (size_t r = 0; r < order->races->len; r++)
        for (const standing *s = order->standings; s < order->standings + order->count; s++)
            if (s->rows[r]) {
                fewest = MIN(fewest, s->rows[r]->query_count);
                most = MAX(most, s->rows[r]->query_count);
            }
    fewest = most > 0 ? fewest : order->first->query_count;
    return phrase_of("%s%s %s", fewest < most ? "at least " : "", show_count((double)fewest).text,
                     fewest == 1 ? "query" : "queries");
}

phrase show_moves(const ranking *order) {
    const race_result *race = order->first;
    return race->has_no_rule
               ? phrase_of("In any direction")
               : phrase_of("%s diagonal moves", race->moves == GR_MOVES_4 ? "Without" : "With");
}

phrase show_scope(const ranking *order) {
    if (order->races->len == 1)
        return show_race(race_at(order, 0));
    return phrase_of("geometric mean over %s, %s", show_maps(order).text,
                     show_rule(order->first).text);
}

phrase show_ranking(const ranking *order) {
    phrase scope = phrase_of("%s, %s", show_maps(order).text, show_rule(order->first).text);
    const char *entry = order->first->entry;
    return *entry ? phrase_of("%s (%s)", show_name(entry).text, scope.text) : scope;
}

plot *add_plot(report *self, phrase name, const char *script, plot_words words) {
    block *added = add_block(self->doc, BLOCK_PLOT, words.heading);
    added->drawing = plot_new(name, script, self->looks, words);
    added->images[added->image_count++] = (image){
        .caption = added->text, .path = phrase_of("plots/%s.svg", added->drawing->name.text)};
    return added->drawing;
}

static void add_word(table *words, const char *word, const char *meaning) {
    if (!meaning || !*meaning ||
        g_ptr_array_find_with_equal_func(table_column_at(words, 0)->cells, word, g_str_equal, NULL))
        return;
    table_add_texts(words, word, meaning, NULL);
}

/* A solver's name holds the names of its parts, and a sentence their titles. */
static phrase show_term(const term *word) {
    if (!*word->title || g_ascii_strcasecmp(word->name, word->title) == 0)
        return phrase_of("%s", word->name);
    bool is_in_names = !g_str_equal(word->axis, "axis") && !g_str_equal(word->axis, "problem");
    return is_in_names ? phrase_of("%s (%s)", word->name, word->title)
                       : phrase_of("%s", word->title);
}

void add_glossary(report *self) {
    static const char *const rules[GR_MOVES_COUNT] = {
        [GR_MOVES_4] = "Four directions, with no diagonal steps",
        [GR_MOVES_8] = "Eight directions; a diagonal step needs both cells beside it free",
        [GR_MOVES_8_CUT] = "Eight directions; a diagonal step needs one cell beside it free",
        [GR_MOVES_8_ANY] = "Eight directions; a diagonal step is always allowed"};
    const results *all = self->all;
    table *words = table_titled("Word,Meaning");
    for (const race_result *race = all->races; race < all->races + all->race_count; race++) {
        add_word(words, phrase_of("rule %s", gr_moves_name(race->moves)).text,
                 race->has_no_rule ? NULL : rules[race->moves]);
        add_word(words, "terrain", race->has_terrain ? "Some cells cost more than others" : NULL);
    }
    for (const run_facts *run = all->runs; run < all->runs + all->run_count; run++)
        for (size_t i = 0; i < run->term_count; i++)
            add_word(words, show_term(&run->terms[i]).text, run->terms[i].meaning);
    add_word(words, "query", "One request for a path");
    for (const block *next = self->doc->blocks; next < self->doc->blocks + self->doc->count; next++)
        for (size_t c = 0; next->grid && c < next->grid->columns->len; c++) {
            const char *title = table_column_at(next->grid, c)->cells->pdata[0];
            add_word(words, title, column_meaning(title));
        }
    add_heading(self->doc, "Words used here");
    add_table(self->doc, words);
}
