#include "report/report.h"

#include "report/document.h"
#include "report/show.h"
#include "report/table.h"

#include <stdlib.h>

static bool report_on(const results *all, const report_request *request, FILE *terminal,
                      fault *error) {
    if (all->race_count == 0) {
        print_paragraph(terminal, "%s holds no result yet, so there is no report.",
                        request->folders[0]);
        return true;
    }
    bool written = write_document(all, request, terminal, error);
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
