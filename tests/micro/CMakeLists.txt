add_unit_test(micro_test bench_micro)
