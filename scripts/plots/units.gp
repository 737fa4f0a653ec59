load 'style.gp'
heading = 'Which solver wins as more units share a goal'
remark = 'the lowest line wins'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'log' 'units'
call 'axis.gp' 'y' 'time' 'log' 'time per unit'
plot @curves, @whiskers, @dots
