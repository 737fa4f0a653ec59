"geometric mean over 5 maps, rule 8"


"jps/online" 6 0
"astar/fifo/octile" 5 0
"astar/bucket/octile" 2 2
"jps/plus" 7 0
"astar/bucket/landmarks" 2 3
"indexed/labels" 8 0


1 0 3.037e+06 2.9248e+06 3.1535e+06 "3.04 ms"
2 0 4.1866e+06 4.136e+06 4.2379e+06 "4.19 ms"
3 0 4.3541e+06 4.1988e+06 4.5151e+06 "4.35 ms"
4 0 4.8545e+06 4.7547e+06 4.9565e+06 "4.85 ms"
5 0 2.1605e+07 2.1299e+07 2.1916e+07 "21.6 ms"
6 0 2.1993e+07 2.1582e+07 2.2412e+07 "22.0 ms"
