# Building and serving the application on this machine.
PORT ?= 3000
ENGINE_PORT ?= 8000
WORKERS ?= 4
DATA ?= $(APP_ROOT).data

.PHONY: all run verify
all: $(PROGRAMS:%=$(BUILD)/dev/%) $(BUILD)/dev/libdaintree.a verify ## Build for this machine

verify: $(if $(CLI_SOURCES),$(BUILD)/dev/daintree)
	$(if $^,@$< verify)

run: all engine ## Serve the API locally: PORT=3000 ENGINE_PORT=8000 WORKERS=4 DATA=.data
	@PORT='$(PORT)' ENGINE_PORT='$(ENGINE_PORT)' WORKERS='$(WORKERS)' DATA='$(DATA)' \
	    BUILD_DIR='$(BUILD)/dev' exec tools/local/run
