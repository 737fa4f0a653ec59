load 'style.gp'
remark = 'means over queries of similar length'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'linear' 'shortest path in cells'
call 'axis.gp' 'y' 'time' 'auto' 'time per query'
plot @curves, @dots
