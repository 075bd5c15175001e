# `make help` lists the targets. Each file under tools/build does one job.
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

JOBS ?= $(shell nproc)
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(JOBS)
endif

include tools/build/sources.mk
include tools/build/setup.mk
include tools/build/compile.mk
include tools/build/develop.mk
include tools/build/test.mk
include tools/build/fuzz.mk
include tools/build/coverage.mk
include tools/build/lint.mk
include tools/build/package.mk
include tools/build/bench.mk
include tools/build/sam.mk
include tools/build/install.mk

.PHONY: help clean
help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' \
	    $(filter-out %.d,$(MAKEFILE_LIST))

clean: ## Remove what was built; keep local data and cached tools
	rm -rf $(BUILD) $(DIST) .aws-sam
