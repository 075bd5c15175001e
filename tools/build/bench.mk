# The benchmark, and the budgets that CI holds the package to.
PARTS ?= peers
BENCH_LIBRARY := $(BUILD)/$(HOST_ARCH)/bench-library
BENCH_INPUTS := $(BUILD)/dev/bench $(BENCH_LIBRARY) $(DIST)/daintree-$(HOST_ARCH).zip engine \
    packages-budgets

$(BENCH_LIBRARY): $(call objects,$(HOST_ARCH),$(wildcard tests/bench/library/*.c)) \
    $(BUILD)/$(HOST_ARCH)/libdaintree.a
	$(call link,$(HOST_ARCH),$(RUNTIME_LIBS))

.PHONY: bench test-budgets
bench: $(BENCH_INPUTS) $(BUILD)/dev/daintree ## Measure: PARTS='peers routes growth commands budgets'
	@tests/bench/run $(PARTS)

test-budgets: $(BENCH_INPUTS) ## Hold instruction counts, RSS and the zip's size to their budgets
	@$< budgets
