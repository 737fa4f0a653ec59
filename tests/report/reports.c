#include "reports.h"

#include "unit.h"

#include <glib.h>
#include <string.h>

const char shipped_scripts[] = SOURCE_DIR "/scripts/plots";

fault report_with(report_request request) {
    fault error = {""};
    FILE *terminal = fopen("terminal", "w");
    assert_non_null(terminal);
    (void)report_make(&request, terminal, &error);
    assert_int_equal(fclose(terminal), 0);
    return error;
}

fault report_from(const char *folder, const char *scripts, const char *format) {
    return report_with((report_request){&folder, 1, "run", scripts, format, NULL});
}

void assert_reports(const char *folder, const char *format) {
    fault error = report_from(folder, shipped_scripts, format);
    assert_string_equal(error.message, "");
}

bool holds(const char *path, const char *wanted) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return strstr(text, wanted);
}

void assert_in_order(const char *path, const char *const *texts) {
    g_autofree char *whole = NULL;
    assert_true(g_file_get_contents(path, &whole, NULL, NULL));
    g_strdelimit(whole, "\n", ' ');
    for (const char *at = whole; *texts; texts++)
        if (!at || !(at = strstr(at, *texts)))
            fail_msg("%s lacks '%s' in its place", path, *texts);
}
