"geometric mean over 5 mazes, rule 8" "Cold start: load, prepare and answer one query" ""


"jps/online" 7 0
"astar/fifo/octile" 6 0
"astar/bucket/octile" 2 2
"jps/plus" 8 0
"indexed/labels" 9 0
"astar/bucket/landmarks" 2 4


1 0 3.2109e+06 3.0973e+06 3.3287e+06 "3.21 ms"
2 0 4.5517e+06 4.3788e+06 4.7315e+06 "4.55 ms"
3 0 4.8824e+06 4.367e+06 5.4586e+06 "4.88 ms"
4 0 5.3273e+06 5.0743e+06 5.5929e+06 "5.33 ms"
5 0 2.1938e+07 2.1691e+07 2.2188e+07 "21.9 ms"
6 0 2.4397e+07 2.051e+07 2.9022e+07 "24.4 ms"
