load 'style.gp'
heading = 'When preparation pays'
remark = 'the lowest line wins'
load 'field.gp'

block = 2
low = x_low[block]; high = x_high[block]; room = 9
call 'axis.gp' 'x' 'count' 'log'
set xlabel 'queries on one map'.scale_note textcolor rgb faint
low = y_low[block]; high = y_high[block]; room = 9
call 'axis.gp' 'y' 'time' 'log'
set ylabel 'time a query with its share of preparation'.scale_note textcolor rgb faint
plot @curves, for [k = 1 : keys] data index block every 4 :: (k % 4) using 2:(of_key(3)) \
    with points pointtype key_marker[k] pointsize marker_size linewidth 1.5 \
    linecolor rgb key_colour[k]
