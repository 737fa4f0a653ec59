"with the data in the processor's cache" "Each heuristic alone" ""


"zero" 0 0
"manhattan" 1 0
"euclidean" 2 0
"octile" 3 0
"chebyshev" 4 0
"landmarks" 5 0


1 0 0.36619 0.36559 0.36784 "0.366 ns"
2 0 0.89636 0.86686 0.89809 "0.896 ns"
3 0 2.0225 1.8661 2.0289 "2.02 ns"
4 0 1.2996 1.2972 1.3054 "1.30 ns"
5 0 0.93514 0.93271 0.97244 "0.935 ns"
6 0 5.4048 5.3928 5.419 "5.40 ns"
