load 'style.gp'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'linear' 'shortest path in cells'
call 'axis.gp' 'y' 'factor' 'log' 'times as fast as the baseline'
plot @curves, @dots
