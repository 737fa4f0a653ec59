load 'style.gp'
remark = 'a line ends at the largest map that its solver entered and finished'
# In the legend, a line that ends early stands where it would have ended.
do for [k = 1 : keys] { last_y[k] = last_y[k] * (x_high[2] / last_x[k]) ** 3 }
load 'field.gp'
call 'axis.gp' 'x' 'side' 'log' 'side of the map in cells'
call 'axis.gp' 'y' 'time' 'log' 'time per query'
plot @curves, @whiskers, @dots
