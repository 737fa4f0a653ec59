#include "measure/answers.h"

#include <string.h>

static bool judge(answers *self, size_t step, gr_status status, gr_path path) {
    const workload *load = self->load;
    worker_record *record = self->record;
    gr_grid grid = load->grid;
    if (load->problem->edit_cells) {
        load->problem->edit_cells(load, step, record->cells);
        grid.cells = record->cells;
    }
    record->current = step;
    if (load->problem->judge(&grid, query_at(load, step), self->bound, status, path,
                             &record->steps[step].cost, &record->reason))
        return true;
    record->status = STATUS_WRONG;
    record->wrong_count = path.points ? MIN(path.count, MOST_POINTS) : 0;
    if (record->wrong_count > 0)
        memmove(record->points, path.points, record->wrong_count * sizeof(gr_point));
    return false;
}

bool answers_judge(answers *self) {
    for (size_t i = 0; i < self->count; i++)
        if (!judge(self, self->kept[i].step, self->kept[i].status, self->kept[i].path))
            return false;
    self->count = self->point_count = 0;
    return true;
}

bool answers_begin_episode(answers *self) {
    const gr_grid *grid = &self->load->grid;
    if (!self->load->problem->edit_cells)
        return true;
    if (!answers_judge(self))
        return false;
    memcpy(self->record->cells, grid->cells, (size_t)grid->width * (size_t)grid->height);
    return true;
}

bool answers_add(answers *self, size_t step, gr_status status, gr_path path) {
    if (path.count > MOST_POINTS - self->point_count)
        return answers_judge(self) && judge(self, step, status, path);
    if (path.points) {
        gr_point *copy = self->record->points + self->point_count;
        path.points = memcpy(copy, path.points, path.count * sizeof *copy);
        self->point_count += path.count;
    }
    self->kept[self->count].step = step;
    self->kept[self->count].status = status;
    self->kept[self->count++].path = path;
    return self->count < MOST_ANSWERS || answers_judge(self);
}
