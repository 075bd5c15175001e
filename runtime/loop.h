/* The Lambda runtime. */
#pragma once
#include "api/serve.h"

/* Serves invocations until Lambda says to stop, then returns the exit status for main. */
int runtime_run(const struct api_application *app);
