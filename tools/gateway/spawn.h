/* Starting a bootstrap. */
#pragma once
#include <sys/types.h>

/* It gets our environment and output, and dies with the calling thread. */
pid_t spawn_bootstrap(char *const *command, int runtime_api_port);
