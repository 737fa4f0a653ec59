/* A document that is written as Markdown, HTML and LaTeX at once, and in part to a terminal.
 * Every argument is plain text. */
#pragma once

#include "report/show.h"
#include "report/table.h"

typedef struct {
    phrase path; /* from the page's folder */
    char *text;
} tex_file;

typedef struct {
    GString *markdown, *html, *tex;
    GArray *tex_tables;      /* of tex_file, which the LaTeX reads */
    unsigned section_tables; /* so far, under the last heading */
    GPtrArray *headings;
    size_t markdown_contents, html_contents; /* where the list of headings goes */
    const char *section;                     /* a heading that waits for its first content */
    FILE *terminal; /* while it is set, headings, paragraphs and tables are printed there too */
} page;

/* Markdown links to the file; HTML holds its bytes. */
typedef struct {
    phrase path; /* from the page's folder, ending in .svg or .png */
    GBytes *bytes;
    const char *caption;
} image;

void page_begin(page *doc, const char *title);
void page_end(page *doc);
void page_free(page *doc);

/* A section that gets no content leaves no heading. The title must outlive the section. */
void page_section(page *doc, const char *title);

__attribute__((format(printf, 2, 3))) void page_text(page *doc, const char *format, ...);
/* A paragraph that stands out, after a few words in bold. */
void page_point(page *doc, const char *lead, const char *text);
void page_command(page *doc, const char *command);
void page_table(page *doc, const table *grid); /* nothing, if it has no row */
void page_plot(page *doc, image plot);
void page_pictures(page *doc, const image *pictures, size_t count); /* side by side */

/* What lies between these two can be folded away under its title. */
void page_fold_begin(page *doc, const char *title, bool is_open);
void page_fold_end(page *doc);
