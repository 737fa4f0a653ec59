"geometric mean over 5 mazes, rule 8" "Cold start: load, prepare and answer one query" ""


"jps/online" 6 0
"astar/bucket/octile" 2 2
"astar/fifo/octile" 5 0
"jps/plus" 7 0
"astar/bucket/landmarks" 2 3
"indexed/labels" 8 0


1 0 3.7112e+06 3.528e+06 3.9039e+06 "3.71 ms"
2 0 5.0724e+06 4.9458e+06 5.2022e+06 "5.07 ms"
3 0 5.1606e+06 4.9696e+06 5.3591e+06 "5.16 ms"
4 0 5.9152e+06 5.6872e+06 6.1523e+06 "5.92 ms"
5 0 2.6275e+07 2.5553e+07 2.7018e+07 "26.3 ms"
6 0 2.6523e+07 2.5028e+07 2.8107e+07 "26.5 ms"
