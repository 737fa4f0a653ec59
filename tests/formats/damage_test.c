/* Seeded damage to each sample, through the fuzz target, which aborts on a broken promise. */
#include "base/rng.h"
#include "formats/source.h"
#include "unit.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void feed_damaged(span sample, rng *random) {
    static const char odd[] = "\0\t\n\r \"#,-.0179;=ES[]{}<>\xff";
    size_t size = rng_below(random, 4) ? sample.size : 1 + rng_below(random, sample.size);
    g_autofree uint8_t *bytes = g_memdup2(sample.at, size);
    for (uint32_t edits = rng_below(random, 4); edits > 0; edits--)
        bytes[rng_below(random, size)] = (uint8_t)odd[rng_below(random, sizeof odd)];
    LLVMFuzzerTestOneInput(bytes, size);
}

static void damaged_files_load_or_say_why_not(G_GNUC_UNUSED void **state) {
    g_autoptr(GDir) samples = g_dir_open(SAMPLES, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(samples)); count++) {
        g_autofree char *path = g_build_filename(SAMPLES, name, NULL);
        g_auto(source) file;
        fault error;
        assert_true(source_open(path, &file, &error));
        rng random = {g_str_hash(name)};
        for (int round = 0; round < 300; round++)
            feed_damaged(file.bytes, &random);
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_files_load_or_say_why_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
