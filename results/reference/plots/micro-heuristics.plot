"with the data in the processor's cache"


"zero" 0 0
"manhattan" 1 0
"euclidean" 2 0
"octile" 3 0
"chebyshev" 4 0
"landmarks" 5 0


1 0 0.29267 0.27582 0.34505 "0.293 ns"
2 0 0.98464 0.97772 0.98752 "0.985 ns"
3 0 1.9153 1.8539 2.0219 "1.92 ns"
4 0 1.1879 1.1878 1.1928 "1.19 ns"
5 0 0.98578 0.97165 0.99738 "0.986 ns"
6 0 5.1502 5.0594 5.181 "5.15 ns"
