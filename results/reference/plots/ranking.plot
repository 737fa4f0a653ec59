"geometric mean over 5 maps, rule 8"


"indexed/labels" 8 0
"jps/plus" 7 0
"jps/online" 6 0
"astar/bucket/landmarks" 2 3
"astar/fifo/octile" 5 0
"astar/bucket/octile" 2 2


1 0 632.3 621.91 642.87 "632 ns"
2 0 24889 24196 25603 "24.9 µs"
3 0 53157 51706 54649 "53.2 µs"
4 0 2.5436e+05 2.3929e+05 2.7037e+05 "254 µs"
5 0 1.0398e+06 9.8362e+05 1.0991e+06 "1.04 ms"
6 0 1.2263e+06 1.1615e+06 1.2946e+06 "1.23 ms"
