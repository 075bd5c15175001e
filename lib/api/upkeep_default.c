/* Alone in its file: the linker takes it from the archive only if the application has no list. */
#include "api/upkeep.h"

const struct upkeep *const application_upkeep[] = {NULL};
