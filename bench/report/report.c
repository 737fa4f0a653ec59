#include "report/report.h"

#include "report/document.h"
#include "report/tables.h"

#include <stdlib.h>

static void print_and_free(table *grid, FILE *terminal) {
    table_print(grid, terminal);
    table_free(grid);
}

static void print_ranking(const results *all, const GPtrArray *rankings, FILE *terminal) {
    const ranking *headline = rankings->pdata[0];
    g_autofree char *note = ranking_note(headline);
    print_and_free(winners_table(rankings), terminal);
    print_paragraph(terminal, "%s", ranking_title(headline).text);
    print_and_free(ranking_table(headline), terminal);
    print_paragraph(terminal, "%s", note);
    print_and_free(unreachable_table(headline), terminal);
    print_and_free(faults_table(all), terminal);
    for (size_t i = 0; i < all->notice_count; i++)
        print_paragraph(terminal, "%s", all->notices[i]);
    (void)fflush(terminal);
}

static bool report_on(const results *all, const report_request *request, FILE *terminal,
                      fault *error) {
    if (all->race_count == 0) {
        print_paragraph(terminal, "%s holds no result yet, so there is no report.",
                        request->folders[0]);
        return true;
    }
    g_autoptr(GPtrArray) rankings = rankings_of(all);
    if (rankings->len == 0) {
        for (size_t i = 0; i < all->notice_count; i++)
            print_paragraph(terminal, "%s", all->notices[i]);
        return true;
    }
    print_ranking(all, rankings, terminal);

    draft work;
    bool written = draft_open(&work, request->out, error) &&
                   write_document(all, rankings, request, &work, error) &&
                   draft_publish(&work, error);
    draft_discard(&work);
    if (written) {
        /* In full, since `make -C` runs in another folder than the user's. */
        g_autofree char *folder = realpath(request->out, NULL);
        g_autofree char *path =
            g_build_filename(folder ? folder : request->out, "report.html", NULL);
        g_autofree char *shown = printable(path);
        (void)fprintf(terminal, "\nReport: %s\n", shown);
    }
    return written;
}

bool report_make(const report_request *request, FILE *terminal, fault *error) {
    results all;
    bool made = results_read(request->folders, request->folder_count, &all, error) &&
                report_on(&all, request, terminal, error);
    results_free(&all);
    return made;
}
