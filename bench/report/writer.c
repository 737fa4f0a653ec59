#include "report/writer.h"

#include <string.h>

static GBytes *read_bytes(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

/* The SVG comes last, so that the data file that stays has every letter. */
static bool draw(writer *w, const figure *plot) {
    const char *format = w->request->format, *scripts = w->request->scripts;
    if (format && !g_str_equal(format, "svg") &&
        !figure_draw(plot, w->work->plots, scripts, g_str_equal(format, "tex") ? "pdf" : format,
                     w->error))
        return false;
    if (!figure_draw(plot, w->work->plots, scripts, "svg", w->error))
        return false;
    phrase path = phrase_of("plots/%s.svg", plot->name.text);
    g_autoptr(GBytes) bytes = read_bytes(w->work->folder, path.text);
    if (!bytes)
        return fail(w->error, "%s/%s: cannot be read", w->work->folder, path.text);
    page_plot(&w->doc, (image){path, bytes, plot->title});
    return true;
}

void add_plot_as(writer *w, phrase name, const char *script, plot_maker *make, const char *title) {
    figure plot = {.name = name, .script = script, .title = title, .looks = w->looks};
    if (!w->failed && make(&plot, &w->source))
        w->failed = !draw(w, &plot);
    figure_free(&plot);
}

void add_plot(writer *w, const char *script, plot_maker *make, const char *title) {
    add_plot_as(w, phrase_of("%s", script), script, make, title);
}

void add_table(writer *w, table *grid) {
    page_table(&w->doc, grid);
    table_free(grid);
}

void add_wide_table(writer *w, table *grid, size_t repeated) {
    enum { ROOM = 100, GAP = 2 }; /* in letters, for the columns that are not repeated */
    for (size_t from = repeated, to; from < grid->columns->len; from = to) {
        int width = table_column_at(grid, from)->width;
        for (to = from + 1; to < grid->columns->len; to++)
            if ((width += GAP + table_column_at(grid, to)->width) > ROOM)
                break;
        add_table(w, table_part(grid, repeated, from, to));
    }
    table_free(grid);
}

/* Its bytes are NULL if the row has no picture. The Markdown can link only inside its own folder,
 * and LaTeX only to a plain name, so any other picture is copied under a name of its own. */
static image fetch_picture(writer *w, const race_result *race, const solver_result *row) {
    image picture = {.path = phrase_of("%s", row->picture), .caption = row->solver};
    if (!g_str_has_suffix(row->picture, ".png") || strstr(row->picture, "../"))
        return picture;
    picture.bytes = read_bytes(race->folder, row->picture);
    g_autoptr(GBytes) present = read_bytes(w->work->out, picture.path.text);
    bool is_plain = g_regex_match_simple("^[\\w/-]+\\.png\\z", row->picture, G_REGEX_RAW, 0);
    if (w->failed || !picture.bytes ||
        (is_plain && present && g_bytes_equal(present, picture.bytes)))
        return picture;
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, picture.bytes);
    picture.path = phrase_of("pictures/merged-%.16s.png", hash);
    w->failed = !draft_write(w->work, picture.path.text, g_bytes_get_data(picture.bytes, NULL),
                             g_bytes_get_size(picture.bytes), w->error);
    return picture;
}

void add_picture(writer *w, const race_result *race, const solver_result *row) {
    image picture = fetch_picture(w, race, row);
    page_pictures(&w->doc, &picture, picture.bytes != NULL);
    g_bytes_unref(picture.bytes);
}

void add_searches(writer *w, const race_result *race) {
    image pictures[2] = {0};
    size_t count = 0;
    for (size_t s = 0; s < race->solver_count && count < G_N_ELEMENTS(pictures); s++) {
        if (race->solvers[s].status != STATUS_OK)
            continue;
        pictures[count] = fetch_picture(w, race, &race->solvers[s]);
        count += pictures[count].bytes != NULL;
    }
    page_pictures(&w->doc, pictures, count);
    for (size_t i = 0; i < count; i++)
        g_bytes_unref(pictures[i].bytes);
}
