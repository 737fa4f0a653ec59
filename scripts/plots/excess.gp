# Blocks 2 and 3 are the solvers and their frontier. Blocks 4 and 5, if any, are those of A* alone.
load 'style.gp'
heading = 'Speed against path excess'
remark = 'the line is the frontier, and lower left is better'
load 'field.gp'
frontier = 'data index block + 1 using 2:3 with lines linewidth 1.5 linecolor rgb faint'

call 'axis.gp' 'y' 'time' 'auto' 'time per query'
if (blocks > 3) { eval left_panel; room = 5 }
call 'axis.gp' 'x' 'percent' 'linear' 'path excess'
plot @frontier, @whiskers, @dots

if (blocks > 3) {
    block = 4
    room = 8
    call 'axis.gp' 'y' 'time' 'auto' ''
    eval right_panel
    room = 5
    call 'axis.gp' 'x' 'percent' 'linear' 'path excess, A* alone'
    plot @frontier, @whiskers, @dots
    unset multiplot
}
