/* OpenAPI 3.1, from the route table and the declarations. */
#pragma once
#include "api/route.h"

const char *api_openapi(struct arena *arena, const struct api_application *app);
