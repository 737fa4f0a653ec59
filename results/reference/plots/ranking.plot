"geometric mean over 5 mazes, rule 8" "Time per query" ""


"indexed/labels" 9 0
"jps/plus" 8 0
"jps/online" 7 0
"astar/bucket/landmarks" 2 4
"astar/fifo/octile" 6 0
"astar/bucket/octile" 2 2


1 0 601.71 586.59 617.23 "602 ns"
2 0 26871 26121 27643 "26.9 µs"
3 0 54559 53024 56138 "54.6 µs"
4 0 2.4687e+05 2.3268e+05 2.6193e+05 "247 µs"
5 0 1.0798e+06 1.0174e+06 1.1461e+06 "1.08 ms"
6 0 1.2479e+06 1.172e+06 1.3288e+06 "1.25 ms"
