load 'style.gp'
heading = 'Which solver wins with more goals to choose from'
remark = 'the lowest line wins'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'log' 'goals'
call 'axis.gp' 'y' 'time' 'log' 'time per query'
plot @curves, @whiskers, @dots
