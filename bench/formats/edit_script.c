#include "formats/edit_script.h"

#include <stdlib.h>
#include <string.h>

edit_script *edit_script_new(void) {
    edit_script *script = g_rc_box_new0(edit_script);
    script->edits = g_array_sized_new(FALSE, FALSE, sizeof(gr_edit), 1);
    script->ends = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    script->blocks = g_ptr_array_new_with_free_func(free);
    return script;
}

edit_script *edit_script_from(const edit_script *script, size_t step) {
    edit_script *rest = g_rc_box_new(edit_script);
    *rest = *script;
    g_array_ref(rest->edits);
    g_ptr_array_ref(rest->blocks);
    rest->ends = g_array_remove_range(g_array_copy(script->ends), 0, (unsigned)step);
    return rest;
}

edit_script *edit_script_for_unit(const edit_script *script, int32_t width, int32_t height,
                                  int32_t unit) {
    edit_script *made = edit_script_new();
    made->initial = script->initial;
    g_array_append_vals(made->ends, script->ends->data, script->ends->len);
    size_t count = (size_t)width * (size_t)height;
    uint8_t *cells = memset(g_malloc(count), 1, count);
    gr_grid grid = {cells, width, height, GR_MOVES_8};
    for (size_t i = 0; made && i < script->edits->len; i++) {
        gr_edit edit = g_array_index(script->edits, gr_edit, i);
        apply_edits(&edit, 1, cells, width);
        uint8_t *block =
            g_malloc(MIN(count, (size_t)(edit.width + unit) * (size_t)(edit.height + unit)));
        g_ptr_array_add(made->blocks, block);
        gr_rect changed = {edit.x, edit.y, edit.width, edit.height};
        if (gr_unit_edit(&grid, unit, changed, block, &edit) == GR_OK)
            g_array_append_val(made->edits, edit);
        else
            edit_script_unref(g_steal_pointer(&made));
    }
    g_free(cells);
    return made;
}

static void clear(void *script) {
    g_array_unref(((edit_script *)script)->edits);
    g_array_unref(((edit_script *)script)->ends);
    g_ptr_array_unref(((edit_script *)script)->blocks);
}

void edit_script_unref(void *script) {
    g_rc_box_release_full(script, clear);
}

const gr_edit *edit_script_step(const edit_script *script, size_t step, size_t *count) {
    size_t first = step == 0 ? script->initial : g_array_index(script->ends, uint32_t, step - 1);
    *count = g_array_index(script->ends, uint32_t, step) - first;
    return &g_array_index(script->edits, gr_edit, first);
}

void edit_script_hash(const edit_script *script, GChecksum *checksum) {
    for (size_t i = 0; i < script->edits->len; i++) {
        const gr_edit *edit = &g_array_index(script->edits, gr_edit, i);
        g_autofree char *place =
            g_strdup_printf("%d %d %d %d\n", edit->x, edit->y, edit->width, edit->height);
        g_checksum_update(checksum, (const guchar *)place, -1);
        g_checksum_update(checksum, edit->cells, (gssize)edit->width * edit->height);
    }
    for (size_t step = 0; step < script->ends->len; step++) {
        uint32_t end = GUINT32_TO_LE(g_array_index(script->ends, uint32_t, step));
        g_checksum_update(checksum, (const guchar *)&end, sizeof end);
    }
}

void apply_edits(const gr_edit *edits, size_t count, uint8_t *cells, int32_t width) {
    for (const gr_edit *edit = edits; edit < edits + count; edit++)
        for (ptrdiff_t y = 0; y < edit->height; y++)
            memcpy(cells + (edit->y + y) * width + edit->x, edit->cells + y * edit->width,
                   (size_t)edit->width);
}

gr_edit copy_area(const gr_grid *grid, gr_rect area) {
    uint8_t *cells = g_malloc((size_t)area.width * (size_t)area.height);
    for (ptrdiff_t y = 0; y < area.height; y++)
        memcpy(cells + y * area.width, grid->cells + (area.y + y) * grid->width + area.x,
               (size_t)area.width);
    return (gr_edit){area.x, area.y, area.width, area.height, cells};
}
