#include "cli/options.h"
#include "home/home.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {
    &list_command, &solve_command,  &generate_command,
    &run_command,  &report_command, &compare_command,
};

static void print_help(void) {
    printf("Usage:\n  gridrace COMMAND [OPTION...]\n\n"
           "Races grid pathfinders, checks every path and plots the result.\n\nCommands:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
    printf("\nOptions:\n"
           "  -h, --help    Show this help; after a command, show that command's\n"
           "  --version     Show the version\n\n"
           "Example:\n"
           "  gridrace generate maze --size 255x255 --out maze\n"
           "  gridrace run maze.map.scen\n\n"
           "Exit status: 0 done; 1 no path, a wrong or crashed solver, or a regression;\n"
           "2 bad usage or input.\n");
}

static exit_status dispatch(int argc, char **argv, fault *error) {
    if (argc == 0) {
        fail(error, "name a command; 'gridrace --help' lists them");
        return STATUS_BAD_INPUT;
    }
    if (strcmp(argv[0], "help") == 0 && argc > 1)
        return dispatch(2, (char *[]){argv[1], "--help", NULL}, error);
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[0])) {
        print_help();
        return STATUS_DONE;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("gridrace %s\n", this_build.version);
        return STATUS_DONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(argv[0], commands[i]->name) == 0)
            return commands[i]->run(argc, argv, error);
    fail(error, "unknown command '%s'; 'gridrace --help' lists them", argv[0]);
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    /* A write past `ulimit -f` then fails as on a full disk, and is cleaned up. */
    (void)signal(SIGXFSZ, SIG_IGN);
    fault error = {{0}};
    exit_status status = dispatch(argc - 1, argv + 1, &error);
    if (status != STATUS_DONE && error.message[0])
        notify("%s", error.message);
    return (int)finish_output(status);
}
