load 'style.gp'
remark = 'whiskers are 95% intervals'
array titles[1] = ['time per query']
array units[1] = ['time']
array scales[1] = ['auto']
load 'rows.gp'
