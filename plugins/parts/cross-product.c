/* The octile distance, plus a little for straying from the line between start and goal. That breaks
 * ties towards straight-looking paths. It can overestimate, so it makes no claim. */
#include <gridrace_part.h>
#include <math.h>
#include <stdlib.h>

const char gr_estimate_summary[] = "Octile, with ties broken towards the line from start to goal";

double gr_estimate(gr_point cell, gr_point goal, gr_point start) {
    int dx = cell.x - goal.x, dy = cell.y - goal.y;
    int diagonals = abs(dx) < abs(dy) ? abs(dx) : abs(dy);
    double octile = abs(dx) + abs(dy) + (sqrt(2) - 2) * diagonals;
    int cross = abs(dx * (start.y - goal.y) - dy * (start.x - goal.x));
    return octile + 0.001 * cross;
}
