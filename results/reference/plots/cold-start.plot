"geometric mean over 5 maps, rule 8"


"jps/online" 6 0
"astar/fifo/octile" 5 0
"astar/bucket/octile" 2 2
"jps/plus" 7 0
"indexed/labels" 8 0
"astar/bucket/landmarks" 2 3


1 0 3.4787e+06 3.3609e+06 3.6007e+06 "3.48 ms"
2 0 4.6825e+06 4.5808e+06 4.7865e+06 "4.68 ms"
3 0 4.8631e+06 4.711e+06 5.0201e+06 "4.86 ms"
4 0 5.4069e+06 5.297e+06 5.519e+06 "5.41 ms"
5 0 2.4042e+07 2.3671e+07 2.442e+07 "24.0 ms"
6 0 2.6929e+07 2.4724e+07 2.933e+07 "26.9 ms"
