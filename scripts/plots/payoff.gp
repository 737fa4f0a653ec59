load 'style.gp'
remark = 'the lowest line wins'
load 'field.gp'
call 'axis.gp' 'x' 'count' 'log' 'queries on one map'
call 'axis.gp' 'y' 'time' 'log' 'time per query with its share of preparation'
plot @curves, for [k = 1 : keys] data index block every 4 :: (k % 4) using 2:(of_key(3)) \
    with points pointtype key_marker[k] pointsize marker_size linewidth 1.5 \
    linecolor rgb key_colour[k]
