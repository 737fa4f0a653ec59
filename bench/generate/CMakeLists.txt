add_layer(bench_check)
