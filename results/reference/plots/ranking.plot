"geometric mean over 5 maps, rule 8"


"indexed/labels" 8 0
"jps/plus" 7 0
"jps/online" 6 0
"astar/bucket/landmarks" 2 3
"astar/fifo/octile" 5 0
"astar/bucket/octile" 2 2


1 0 715.38 701.12 729.93 "715 ns"
2 0 27489 26645 28360 "27.5 µs"
3 0 59211 57377 61104 "59.2 µs"
4 0 3.4116e+05 3.1943e+05 3.6437e+05 "341 µs"
5 0 1.2043e+06 1.1322e+06 1.2811e+06 "1.20 ms"
6 0 1.3685e+06 1.2851e+06 1.4572e+06 "1.37 ms"
