load 'style.gp'
heading = 'Speed against path excess'
remark = 'lower left is better'
load 'field.gp'
call 'axis.gp' 'x' 'percent' 'linear' 'path excess over the shortest'
call 'axis.gp' 'y' 'time' 'auto' 'time a query'

solid = "linetype 1 linewidth 1.5 linecolor rgb faint"
dashed = solid." dashtype (4, 4)"
legend_line(place) = sprintf('from screen %g, %g to screen %g, %g nohead', \
    across(right + 18), legend_y(place), across(right + 37), legend_y(place))
eval 'set arrow '.legend_line(keys + 2).' '.solid
eval 'set arrow '.legend_line(keys + 3).' '.dashed
set label 'frontier' at screen across(right + 42), legend_y(keys + 2) textcolor rgb faint
set label 'frontier of A*' at screen across(right + 42), legend_y(keys + 3) textcolor rgb faint
plot data index 3 using 2:3 with lines @solid, data index 4 using 2:3 with lines @dashed, \
     @whiskers, @dots
