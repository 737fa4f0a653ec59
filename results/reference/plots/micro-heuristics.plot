"with the data in the processor's cache" "Each heuristic alone" ""


"zero" 0 0
"manhattan" 1 0
"euclidean" 2 0
"octile" 3 0
"chebyshev" 4 0
"landmarks" 5 0


1 0 0.36651 0.3518 0.37436 "0.367 ns"
2 0 0.83508 0.81985 0.8495 "0.835 ns"
3 0 1.8883 1.8591 1.8928 "1.89 ns"
4 0 1.221 1.2061 1.2268 "1.22 ns"
5 0 0.90077 0.89677 0.91612 "0.901 ns"
6 0 2.1456 2.1024 2.157 "2.15 ns"
