#include "tools/gateway/spawn.h"
#include "core/arena.h"
#include "core/text.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#define ADDRESS_SETTING "AWS_LAMBDA_RUNTIME_API="

static char **environment_with_address(struct arena *arena, int port)
{
    char **settings = NULL;
    size_t count = 0;
    for (char **setting = environ; *setting; setting++)
        if (!text_starts_with(*setting, ADDRESS_SETTING))
            ARENA_PUSH(arena, settings, count) = *setting;
    ARENA_PUSH(arena, settings, count) = arena_format(arena, ADDRESS_SETTING "127.0.0.1:%d", port);
    ARENA_PUSH(arena, settings, count) = NULL;
    return settings;
}

pid_t spawn_bootstrap(char *const *command, int runtime_api_port)
{
    struct arena arena = {0};
    char **settings = environment_with_address(&arena, runtime_api_port);
    const pid_t pid = fork();
    if (pid < 0) {
        perror("Cannot start a worker");
        exit(EXIT_FAILURE);
    }
    if (pid == 0) {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        /* Ctrl-C must reach only the gateway, which then stops the workers in order. */
        setsid();
        closefrom(STDERR_FILENO + 1);
        execvpe(command[0], command, settings);
        perror(command[0]);
        _exit(127);
    }
    arena_release(&arena);
    return pid;
}
