"geometric mean over 5 mazes, rule 8" "Time per query" ""


"indexed/labels" 8 0
"jps/plus" 7 0
"jps/online" 6 0
"astar/bucket/landmarks" 2 3
"astar/fifo/octile" 5 0
"astar/bucket/octile" 2 2


1 0 783.63 768.81 798.73 "784 ns"
2 0 28666 27777 29583 "28.7 µs"
3 0 58917 56583 61347 "58.9 µs"
4 0 3.7996e+05 3.5673e+05 4.0471e+05 "380 µs"
5 0 1.2152e+06 1.1404e+06 1.2948e+06 "1.22 ms"
6 0 1.3745e+06 1.2897e+06 1.4649e+06 "1.37 ms"
