load 'style.gp'
heading = 'Time against map size'
remark = 'a line ends where its solver ran out of time'
load 'field.gp'
call 'axis.gp' 'x' 'side' 'log' 'side of the map in cells'
call 'axis.gp' 'y' 'time' 'log' 'time a query'
plot @curves, @whiskers, @dots
