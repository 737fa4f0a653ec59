load 'style.gp'
remark = 'whiskers span three samples'
load 'field.gp'
call 'axis.gp' 'x' 'side' 'log' 'n, the entries in the list'
call 'axis.gp' 'y' 'time' 'log' 'time of one pop and one push'
plot @curves, @whiskers, @dots
