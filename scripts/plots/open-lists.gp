load 'style.gp'
remark = on_whiskers
array titles[2] = ['time per query', 'time per expansion']
array units[2] = ['time', 'time']
array scales[2] = ['auto', 'auto']
load 'rows.gp'
