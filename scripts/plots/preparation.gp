load 'style.gp'
heading = 'What preparation costs and buys'
remark = 'lower left is better'
load 'field.gp'

middle = (left + right) / 2
call 'axis.gp' 'y' 'time' 'log' 'time a query'
set multiplot

set rmargin at screen across(middle - 36)
room = 4
call 'axis.gp' 'x' 'time' 'log' 'preparation time'
plot @whiskers, @dots

block = 3
unset label
set lmargin at screen across(middle + 36)
set rmargin at screen across(right)
call 'axis.gp' 'x' 'bytes' 'auto' 'largest peak memory'
plot @whiskers, @dots
unset multiplot
