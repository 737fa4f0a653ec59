"geometric mean over 6 maps, rule 8"


"indexed/labels" 10 0
"jps/plus" 9 0
"jps/online" 8 0
"astar/heap/landmarks" 2 5
"astar/heap/octile@5" 2 8
"astar/heap/octile@2" 2 7
"astar/fifo/octile" 7 0
"astar/heap/manhattan" 2 2
"astar/bucket/octile" 6 0
"astar/heap/octile@1.2" 2 6
"astar/radix/octile" 5 0
"astar/heap4/octile" 3 0
"astar/heap/octile" 2 0
"astar/pairing/octile" 4 0
"astar/heap/chebyshev" 2 4
"astar/heap/zero" 2 1
"astar/heap/euclidean" 2 3
"astar/sorted/octile" 1 0
"astar/list/octile" 0 0


1 0 469.11 462.87 475.44 "469 ns"
2 0 78536 78140 78933 "78.5 µs"
3 0 1.6844e+05 1.6765e+05 1.6923e+05 "168 µs"
4 0 3.3364e+05 3.2105e+05 3.4672e+05 "334 µs"
5 0 4.8145e+05 4.794e+05 4.8351e+05 "481 µs, paths +12%"
6 0 7.5335e+05 7.4675e+05 7.6e+05 "753 µs, paths +5.0%"
7 0 1.0527e+06 1.0354e+06 1.0702e+06 "1.05 ms"
8 0 1.2657e+06 1.2518e+06 1.2798e+06 "1.27 ms, paths +1.2%"
9 0 1.2975e+06 1.282e+06 1.3132e+06 "1.30 ms"
10 0 1.3208e+06 1.3069e+06 1.3349e+06 "1.32 ms, paths +1.1%"
11 0 1.5343e+06 1.5127e+06 1.5563e+06 "1.53 ms"
12 0 1.9365e+06 1.9174e+06 1.9559e+06 "1.94 ms"
13 0 2.0769e+06 2.0569e+06 2.0971e+06 "2.08 ms"
14 0 2.5356e+06 2.5062e+06 2.5653e+06 "2.54 ms"
15 0 2.6954e+06 2.6812e+06 2.7097e+06 "2.70 ms"
16 0 2.7551e+06 2.7243e+06 2.7863e+06 "2.76 ms"
17 0 2.8294e+06 2.7993e+06 2.8598e+06 "2.83 ms"
18 0 3.9559e+06 3.925e+06 3.9871e+06 "3.96 ms"
19 0 5.1776e+06 5.1328e+06 5.2227e+06 "5.18 ms"
