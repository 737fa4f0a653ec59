load 'style.gp'
heading = 'What preparation costs and buys'
remark = 'lower left is better'
load 'field.gp'

middle = (left + right) / 2
low = y_low[2]; high = y_high[2]; room = 9
call 'axis.gp' 'y' 'time' 'log'
set ylabel 'time a query'.scale_note textcolor rgb faint
set multiplot

block = 2
set rmargin at screen across(middle - 36)
low = x_low[block]; high = x_high[block]; room = 4
call 'axis.gp' 'x' 'time' 'log'
set xlabel 'preparation time'.scale_note textcolor rgb faint
plot @whiskers, @dots

block = 3
unset label
unset ylabel
set lmargin at screen across(middle + 36)
set rmargin at screen across(right)
low = x_low[block]; high = x_high[block]
call 'axis.gp' 'x' 'bytes' 'auto'
set xlabel 'largest peak memory'.scale_note textcolor rgb faint
plot @whiskers, @dots
unset multiplot
