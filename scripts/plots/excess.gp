load 'style.gp'
heading = 'Speed against path excess'
remark = 'lower left is better'
load 'field.gp'

block = 2
low = x_low[block]; high = x_high[block]; room = 9
call 'axis.gp' 'x' 'percent' 'linear'
set xlabel 'path excess over the shortest'.scale_note textcolor rgb faint
low = y_low[block]; high = y_high[block]; room = 9
call 'axis.gp' 'y' 'time' 'auto'
set ylabel 'time a query'.scale_note textcolor rgb faint

solid = "linewidth 1.5 linecolor rgb faint"
dashed = solid." dashtype '-'"
legend_line(place) = sprintf('from screen %g, %g to screen %g, %g nohead', \
    across(right + 18), legend_y(place), across(right + 37), legend_y(place))
eval 'set arrow '.legend_line(keys + 2).' '.solid
eval 'set arrow '.legend_line(keys + 3).' '.dashed
set label 'frontier' at screen across(right + 42), legend_y(keys + 2) textcolor rgb faint
set label 'frontier of plain A*' at screen across(right + 42), legend_y(keys + 3) textcolor rgb faint
plot data index 3 using 2:3 with lines @solid, data index 4 using 2:3 with lines @dashed, \
     @whiskers, @dots
