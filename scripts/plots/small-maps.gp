load 'style.gp'
heading = 'Open lists on small maps'
remark = 'lower is faster'
load 'field.gp'

block = 2
low = x_low[block]; high = x_high[block]; room = 9
call 'axis.gp' 'x' 'side' 'log'
set xlabel 'side of the map in cells'.scale_note textcolor rgb faint
low = y_low[block]; high = y_high[block]; room = 9
call 'axis.gp' 'y' 'factor' 'log'
set ylabel 'time relative to the heap'.scale_note textcolor rgb faint
plot @curves, @whiskers, @dots
