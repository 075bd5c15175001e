# The benchmark, the budgets that CI holds the package to, and the link order taken from its runs.
PARTS ?= peers bill
BENCH_LIBRARY := $(BUILD)/$(HOST_ARCH)/bench-library
BENCH_INPUTS := $(BUILD)/dev/bench $(BENCH_LIBRARY) $(DIST)/daintree-$(HOST_ARCH).zip engine \
    packages-budgets

# Another function, linked as the package is.
$(BENCH_LIBRARY): $(call objects,$(HOST_ARCH),$(wildcard tests/bench/library/*.c)) \
    $(BUILD)/$(HOST_ARCH)/libdaintree.a $(LINK_ORDER)
	$(call link,$(HOST_ARCH),$(RUNTIME_LIBS))

# And one for the sources of events that the others do not take.
BENCH_EVENT_SOURCES := $(BUILD)/$(HOST_ARCH)/bench-sources
$(BENCH_EVENT_SOURCES): $(call objects,$(HOST_ARCH),$(wildcard tests/bench/sources/*.c)) \
    $(BUILD)/$(HOST_ARCH)/libdaintree.a $(LINK_ORDER)
	$(call link,$(HOST_ARCH),$(RUNTIME_LIBS))
bench bench-report: $(BENCH_EVENT_SOURCES)

.PHONY: bench bench-report test-budgets budgets link-order
bench: $(BENCH_INPUTS) all ## Measure: PARTS='peers latency bill routes growth events commands flash-sale order-units order-rates catalogue'
	@tests/bench/run $(PARTS)

bench-report: $(BENCH_INPUTS) all ## Measure, and write the figures into docs/performance.md
	@PUBLISH=1 tests/bench/run peers latency bill routes growth events commands flash-sale order-units

test-budgets: $(BENCH_INPUTS) ## Hold instructions, system calls, memory and units to their budgets
	@$< budgets

budgets: $(BENCH_INPUTS) ## Make today's figures the budgets
	@$< reset-budgets

# The linker shares equal strings and constants within an output section, so here each has its own.
TRACED := $(BUILD)/$(HOST_ARCH)/bootstrap-traced
$(TRACED): private LAYOUT := '--unique=.rodata*.str1.*,--unique=.rodata.cst*'
$(TRACED): $($(HOST_ARCH).app)
	$(call link,$(HOST_ARCH),$(RUNTIME_LIBS))

TRACES := $(BUILD)/bench/traces
link-order: $(TRACED) $(BUILD)/dev/bench engine packages-budgets ## Put together the parts of the package that usual requests touch
	rm -rf $(TRACES) && mkdir -p $(TRACES)
	BOOTSTRAP=$< $(BUILD)/dev/bench trace $(TRACES)
	python3 tools/build/package/link_order.py $< $(TRACES)/*.trace >$(BUILD)/link-order.ld
	mv $(BUILD)/link-order.ld $(LINK_ORDER)
	rm -r $(TRACES)
