load 'style.gp'
remark = 'lower left is better'
load 'field.gp'

call 'axis.gp' 'y' 'time' 'log' 'time per query'
eval left_panel
call 'axis.gp' 'x' 'time' 'log' 'preparation time'
plot @whiskers, @dots

block = 3
eval right_panel
call 'axis.gp' 'x' 'bytes' 'auto' 'largest peak memory'
plot @whiskers, @dots
unset multiplot
