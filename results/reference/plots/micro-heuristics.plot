"with the data in the processor's cache"


"zero" 0 0
"manhattan" 1 0
"euclidean" 2 0
"octile" 3 0
"chebyshev" 4 0
"landmarks" 5 0


1 0 0.35386 0.2842 0.37055 "0.354 ns"
2 0 0.90445 0.88572 0.92102 "0.904 ns"
3 0 2.0119 1.9355 2.023 "2.01 ns"
4 0 1.2985 1.2919 1.3091 "1.30 ns"
5 0 0.94804 0.9422 0.96169 "0.948 ns"
6 0 5.4475 5.4255 5.4909 "5.45 ns"
