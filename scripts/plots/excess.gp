# Block 2 is the solvers, and block 3 their frontier.
load 'style.gp'
remark = 'the line is the frontier, and lower left is better'
load 'field.gp'
call 'axis.gp' 'y' 'time' 'auto' 'time per query'
call 'axis.gp' 'x' 'percent' 'linear' 'path excess'
plot data index 3 using 2:3 with lines linewidth 1.5 linecolor rgb faint, @whiskers, @dots
