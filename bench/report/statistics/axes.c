#include "report/statistics/axes.h"

#include "formats/lines.h"

#include <string.h>

static bool is_same(span a, span b) {
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

static span value_of(span axes, span axis) {
    while (axes.size > 0) {
        span value = span_take_until(&axes, ';');
        if (is_same(span_take_until(&value, '='), axis))
            return value;
    }
    return axes;
}

phrase axis_value(const char *axes, const char *axis) {
    span value = value_of(span_of(axes), span_of(axis));
    return phrase_of("%.*s", (int)value.size, value.at);
}

char **axis_names(const char *axes) {
    char **names = g_strsplit(axes, ";", -1);
    for (char **name = names; *name; name++)
        (*name)[strcspn(*name, "=")] = '\0';
    return names;
}

size_t count_differences(const char *a, const char *b, const char *besides,
                         const char *and_besides) {
    size_t count = 0;
    for (span rest = span_of(a); rest.size > 0;) {
        span value = span_take_until(&rest, ';'), axis = span_take_until(&value, '=');
        count += !is_same(axis, span_of(besides)) && !is_same(axis, span_of(and_besides)) &&
                 !is_same(value, value_of(span_of(b), axis));
    }
    return count;
}

bool differs_only_on(const char *a, const char *b, const char *axis, const char *other_axis) {
    return count_differences(a, b, axis, other_axis) == 0 &&
           (count_differences(b, a, axis, other_axis) == 0 ||
            !g_str_equal(axis_value(a, SEARCH_AXIS).text, axis_value(b, SEARCH_AXIS).text));
}
