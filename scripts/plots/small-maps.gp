load 'style.gp'
remark = 'lower is faster'
load 'field.gp'
call 'axis.gp' 'x' 'side' 'log' 'side of the map in cells'
call 'axis.gp' 'y' 'factor' 'log' 'relative time'
plot @curves, @whiskers, @dots
