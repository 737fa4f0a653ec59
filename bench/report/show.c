#include "report/show.h"

#include <glib.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

enum { NAME_ROOM = 40 };

phrase phrase_of(const char *format, ...) {
    phrase result;
    va_list arguments;
    va_start(arguments, format);
    (void)g_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

phrase show_count(double value) {
    if (!isfinite(value))
        return (phrase){0};
    g_autoptr(GString) digits = g_string_new(phrase_of("%.0f", value).text);
    for (gssize at = (gssize)digits->len - 3; at > 0; at -= 3)
        g_string_insert_c(digits, at, ',');
    return phrase_of("%s", digits->str);
}

static phrase show_number(double value) {
    if (!(value < 99.95) || value <= 0)
        return show_count(value);
    int decimals = 2 - (int)floor(log10(value * 1.0005));
    return phrase_of("%.*f", MIN(decimals, 6), value);
}

/* Each unit is a thousand times the last. */
static phrase in_units(double value, const char *const units[4]) {
    int unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= 1000;
    return isfinite(value) ? phrase_of("%s %s", show_number(value).text, units[unit]) : (phrase){0};
}

phrase show_time(double ns) {
    return in_units(ns, (const char *const[]){"ns", "µs", "ms", "s"});
}

phrase show_bytes(double bytes) {
    return in_units(bytes, (const char *const[]){"B", "kB", "MB", "GB"});
}

phrase show_factor(double ratio) {
    return isfinite(ratio) ? phrase_of("%s×", show_number(ratio).text) : (phrase){0};
}

phrase show_percent(double fraction) {
    double percent = 100 * fraction;
    if (!isfinite(percent))
        return (phrase){0};
    if (percent > 0 && percent < 0.005)
        return phrase_of("<0.01%%");
    int decimals = percent == 0 || percent >= 9.95 ? 0 : percent >= 0.995 ? 1 : 2;
    return phrase_of("%.*f%%", decimals, percent);
}

phrase show_excess(double fraction) {
    return phrase_of("%s%s", fraction > 0 ? "+" : "", show_percent(fraction).text);
}

phrase show_margin(estimate figure) {
    double margin = figure.high / figure.value - 1;
    if (margin > 9.99)
        return phrase_of("over ±999%%");
    return margin > 0 ? phrase_of("±%s%%", show_count(ceil(100 * margin)).text) : (phrase){0};
}

phrase show_plural(size_t count, const char *noun) {
    return phrase_of("%s %s%s", show_count((double)count).text, noun, count == 1 ? "" : "s");
}

phrase show_rule(const race_result *race) {
    if (race->has_no_rule)
        return phrase_of("%s", race->title);
    return phrase_of("rule %s%s%s%s", gr_moves_name(race->moves),
                     race->has_terrain ? " with terrain" : "", *race->title ? ", " : "",
                     race->title);
}

phrase show_race(const race_result *race) {
    return phrase_of("%s, %s", show_name(race->map).text, show_rule(race).text);
}

phrase capitalised(const char *text) {
    return phrase_of("%c%s", g_ascii_toupper(*text), text + (*text != '\0'));
}

phrase show_name(const char *name) {
    g_autofree char *text = printable(name);
    glong length = g_utf8_strlen(text, -1);
    if (length <= NAME_ROOM)
        return phrase_of("%s", text);
    int head = (int)(g_utf8_offset_to_pointer(text, NAME_ROOM / 2) - text);
    return phrase_of("%.*s…%s", head, text,
                     g_utf8_offset_to_pointer(text, length - NAME_ROOM / 2 + 1));
}

char *printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_isspace(c) ? ' ' : g_unichar_isprint(c) ? c : '?');
    }
    return g_string_free(line, FALSE);
}
