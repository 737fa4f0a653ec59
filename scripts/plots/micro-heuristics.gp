load 'style.gp'
remark = 'zero shows what the timing loop itself costs'
array titles[1] = ['time of one estimate']
array units[1] = ['time']
array scales[1] = ['linear']
do for [k = 1 : keys] { key_colour[k] = spare[2]; key_marker[k] = markers[1] }
load 'rows.gp'
