# Draws edit-rate, units and goals, unless one of them has a script of its own.
load 'style.gp'
remark = 'the lowest line wins'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'log' quantity
call 'axis.gp' 'y' 'time' 'log' 'time per query'
plot @curves, @whiskers, @dots
