load 'style.gp'
heading = 'Open lists on small maps'
remark = 'lower is faster'
load 'field.gp'
call 'axis.gp' 'x' 'side' 'log' 'side of the map in cells'
call 'axis.gp' 'y' 'factor' 'log' 'time relative to the heap'
plot @curves, @whiskers, @dots
