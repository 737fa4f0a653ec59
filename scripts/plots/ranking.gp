load 'style.gp'
heading = 'Time a query'
remark = 'whiskers are 95% intervals'
array titles[1] = ['time a query']
array units[1] = ['time']
array scales[1] = ['auto']
load 'rows.gp'
