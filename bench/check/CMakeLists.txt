add_layer(bench_base)
