# What is built, and where it goes. Sources are found by folder, so a new file needs no edit here.
find = $(sort $(if $(wildcard $1),$(shell find $(wildcard $1) -name '$2')))

BUILD := build
DIST := dist

LIBRARY_SOURCES := $(call find,lib runtime,*.c)
APP_SOURCES := $(call find,handlers,*.c)
GATEWAY_SOURCES := $(wildcard tools/gateway/*.c)
CLI_SOURCES := $(wildcard tools/cli/*.c)
SUPPORT_SOURCES := $(call find,tests/support,*.c)
TEST_SOURCES := $(call find,tests/unit tests/integration,test_*.c)
FUZZ_SOURCES := $(wildcard tests/fuzz/fuzz_*.c)
SOAK_SOURCES := $(wildcard tests/soak/*.c)
BENCH_SOURCES := $(wildcard tests/bench/*.c)

PROGRAMS := $(if $(APP_SOURCES),bootstrap) $(if $(GATEWAY_SOURCES),daintree-gateway) \
    $(if $(CLI_SOURCES),daintree)
