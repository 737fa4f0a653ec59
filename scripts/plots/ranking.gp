load 'style.gp'
remark = on_whiskers
array titles[1] = ['time per query']
array units[1] = ['time']
array scales[1] = ['auto']
load 'rows.gp'
