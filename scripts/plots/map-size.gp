load 'style.gp'
heading = 'Time against map size'
remark = 'a line ends where its solver ran out of time'
load 'field.gp'

block = 2
low = x_low[block]; high = x_high[block]; room = 9
call 'axis.gp' 'x' 'side' 'log'
set xlabel 'side of the map in cells'.scale_note textcolor rgb faint
low = y_low[block]; high = y_high[block]; room = 9
call 'axis.gp' 'y' 'time' 'log'
set ylabel 'time a query'.scale_note textcolor rgb faint
plot @curves, @whiskers, @dots
