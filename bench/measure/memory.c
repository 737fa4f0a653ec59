#include "measure/memory.h"

#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { KIB = 1024, TEXT_SIZE = 4096 };

/* Uses no heap, so that measuring memory does not change it. A missing file is empty. */
static void read_start_of(const char *path, char text[TEXT_SIZE]) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, text, TEXT_SIZE - 1);
    text[MAX(size, 0)] = '\0';
    if (file >= 0)
        close(file);
}

static uint64_t bytes_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found ? g_ascii_strtoull(found + strlen(label), NULL, 10) * KIB : 0;
}

/* A limit may be set on any group from this one up to the root. */
static uint64_t group_limit(const char *groups, const char *label, const char *root,
                            const char *limit_file) {
    uint64_t least = UINT64_MAX;
    const char *found = strstr(groups, label);
    if (!found)
        return least;
    found += strlen(label);
    g_autofree char *group = g_strndup(found, strcspn(found, "\n"));
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        g_autofree char *path = g_build_filename(root, group, limit_file, NULL);
        char text[TEXT_SIZE];
        read_start_of(path, text);
        uint64_t limit = g_ascii_strtoull(text, NULL, 10);
        least = limit ? MIN(least, limit) : least;
    }
    return least;
}

uint64_t memory_available(void) {
    char text[TEXT_SIZE];
    read_start_of("/proc/self/cgroup", text);
    uint64_t version_2 = group_limit(text, "0::", "/sys/fs/cgroup", "memory.max");
    uint64_t version_1 =
        group_limit(text, ":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes");
    struct rlimit address_space = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &address_space);
    read_start_of("/proc/meminfo", text);
    uint64_t unused = bytes_after(text, "MemAvailable:");
    return MIN(MIN(version_1, version_2), MIN(address_space.rlim_cur, unused));
}

bool memory_require(const char *name, const char *job, int32_t width, int32_t height,
                    uint64_t needed, fault *error) {
    uint64_t available = memory_available();
    g_autofree char *needed_text = g_format_size(needed);
    g_autofree char *available_text = g_format_size(available);
    return needed <= available ||
           fail(error, "%s: %s on %dx%d cells needs %s of memory, and %s is available", name, job,
                width, height, needed_text, available_text);
}

uint64_t memory_held(pid_t process) {
    char path[64];
    char text[TEXT_SIZE];
    (void)snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    read_start_of(path, text);
    return bytes_after(text, "RssAnon:");
}

uint64_t memory_peak(void) {
    char text[TEXT_SIZE];
    read_start_of("/proc/self/status", text);
    uint64_t others = bytes_after(text, "RssFile:") + bytes_after(text, "RssShmem:");
    uint64_t held = bytes_after(text, "RssAnon:");
    uint64_t peak = bytes_after(text, "VmHWM:");
    return peak > others + held ? peak - others : held;
}

void memory_reset_peak(void) {
    FILE *file = fopen("/proc/self/clear_refs", "we");
    if (!file)
        return;
    (void)fputs("5", file);
    (void)fclose(file);
}
