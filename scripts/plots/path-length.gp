load 'style.gp'
heading = 'Time against path length'
remark = 'means over queries of similar length'
load 'field.gp'

block = 2
low = x_low[block]; high = x_high[block]; room = 9
call 'axis.gp' 'x' 'count' 'linear'
set xlabel 'shortest path in cells'.scale_note textcolor rgb faint
low = y_low[block]; high = y_high[block]; room = 9
call 'axis.gp' 'y' 'time' 'auto'
set ylabel 'time a query'.scale_note textcolor rgb faint
plot @curves, @dots
