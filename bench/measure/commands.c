#include "measure/commands.h"

#include <string.h>

#define PLAIN_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./,@=+:"

char *shell_line(const char *const *words) {
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        bool is_plain = **word && (*word)[strspn(*word, PLAIN_CHARACTERS)] == '\0';
        g_autofree char *quoted = is_plain ? g_strdup(*word) : g_shell_quote(*word);
        g_string_append_printf(line, "%s%s", word == words ? "" : " ", quoted);
    }
    return g_string_free(line, FALSE);
}

char *shell_line_of(GStrvBuilder *words) {
    g_auto(GStrv) list = g_strv_builder_end(words);
    return shell_line((const char *const *)list);
}

void add_solver_words(GStrvBuilder *words, const char *option, const entrant *who,
                      const workload *load) {
    if (load->problem->is_any_angle)
        g_strv_builder_add_many(words, "--problem", load->problem->name, NULL);
    else
        g_strv_builder_add_many(words, "--moves", gr_moves_name(load->grid.moves), NULL);
    g_strv_builder_add_many(words, option, who->solver.name, NULL);
}
