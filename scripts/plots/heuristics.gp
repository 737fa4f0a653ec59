load 'style.gp'
remark = on_whiskers
array titles[3] = ['time per query', 'expansions', 'path excess']
array units[3] = ['time', 'count', 'percent']
array scales[3] = ['auto', 'auto', 'linear']
load 'rows.gp'
