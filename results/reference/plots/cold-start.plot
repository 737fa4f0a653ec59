"rects-512, rule 8"


"jps/online" 8 0
"astar/fifo/octile" 7 0
"astar/bucket/octile" 6 0
"astar/heap/octile" 2 0
"jps/plus" 9 0
"indexed/labels" 10 0
"astar/heap/landmarks" 2 5


1 0 2.3404e+06 2.1213e+06 2.5595e+06 "2.34 ms"
2 0 2.5886e+06 2.527e+06 2.6501e+06 "2.59 ms"
3 0 2.7259e+06 2.6109e+06 2.841e+06 "2.73 ms"
4 0 2.8151e+06 2.6472e+06 2.9831e+06 "2.82 ms"
5 0 3.0773e+06 2.9603e+06 3.1944e+06 "3.08 ms"
6 0 1.5147e+07 1.4819e+07 1.5474e+07 "15.1 ms"
7 0 6.1697e+07 6.0334e+07 6.3061e+07 "61.7 ms"
