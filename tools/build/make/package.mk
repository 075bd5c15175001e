# The static bootstrap that runs on Lambda.
HOST_ARCH := $(subst aarch64,arm64,$(shell uname -m))
ARCH ?= $(HOST_ARCH)
ARCHITECTURES := x86_64 arm64

# A fixed address spares each cold start the relocation of OpenSSL's tables.
# With DWARF 5, addr2line 2.40 gives some of a crash's lines without their file.
SHIPPED_FLAGS := -O2 -gdwarf-4 -flto=auto -fno-pie -ffunction-sections -fdata-sections \
    -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -ffile-prefix-map=$(CURDIR)=.
LINK_ORDER := tools/build/package/link-order.ld
LAYOUT := -T,$(LINK_ORDER)
# The unwinder finds frames through an index, so that no start has to register them.
FRAME_INDEX := --eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info
SHIPPED_LDFLAGS = -static -no-pie \
    -Wl,--build-id,--gc-sections,-z,relro,-z,noexecstack,$(FRAME_INDEX),$(LAYOUT)
# glibc warns of any static getaddrinfo. The runtime uses only its built-in files and dns look-ups.
WITHOUT_NSS_WARNINGS = >$@.log 2>&1 || { cat $@.log >&2; exit 1; }; \
    sed '/in function/d; /in statically linked/d; /the message above/d' $@.log >&2

.PHONY: package test-package dependency-sources verify-static FORCE
dependency-sources: packages-package llhttp-source
	@tools/build/package/fetch-sources $(DEPS)/sources

define architecture
$1.machine := $(subst arm64,aarch64,$1)
$1.tools := $(if $(filter $1,$(HOST_ARCH)),,$$($1.machine)-linux-gnu-)
$1.cc := $$($1.tools)gcc
$1.ar := $$($1.tools)gcc-ar
$1.flags := $(SHIPPED_FLAGS) -isystem $(DEPS)/$1/include
$1.ldflags = $$(SHIPPED_LDFLAGS) -L$(DEPS)/$1/lib -Wl,-Map=$$@.map
$1.link_output = $$(WITHOUT_NSS_WARNINGS)
$1.packages := packages-package
$1.inputs := $(DEPS)/$1/built tools/build/make/package.mk

$(BUILD)/$1/bootstrap: $(LINK_ORDER)
$(DEPS)/$1/built: dependency-sources $(if $(filter $1,$(HOST_ARCH)),,packages-cross-$1)
	@CC=$$($1.cc) AR=$$($1.ar) JOBS=$(JOBS) \
	    tools/build/package/build-dependencies $(DEPS)/sources $(DEPS)/$1 $$($1.machine)

$(BUILD)/$1/fetch: $(call objects,$1,tests/package/fetch/main.c) $(BUILD)/$1/libdaintree.a
	$$(call link,$1,$(RUNTIME_LIBS))

$(DIST)/daintree-$1.zip: $(BUILD)/$1/bootstrap tools/build/package/make-zip FORCE \
    | $(if $(filter $1,$(HOST_ARCH)),verify-static,verify)
	@STRIP=$$($1.tools)strip tools/build/package/make-zip $$< $(DEPS)/sources $(DIST)/$1 $$@
endef

$(foreach name,$(ARCHITECTURES),$(eval $(call architecture,$(name)))$(eval $(call variant,$(name))))

# `verify` needs the system's libraries, which a machine that only packages may lack.
$(BUILD)/$(HOST_ARCH)/verify: $(call objects,$(HOST_ARCH),tools/build/package/verify.c) $($(HOST_ARCH).app)
	$(call link,$(HOST_ARCH),$(RUNTIME_LIBS))
verify-static: $(BUILD)/$(HOST_ARCH)/verify
	@$<

package: $(patsubst %,$(DIST)/daintree-%.zip,$(filter $(ARCHITECTURES),$(ARCH))) ## Build the zip for Lambda: ARCH=x86_64|arm64
	$(if $^,,$(error ARCH is "$(ARCH)": use x86_64 or arm64))

PACKAGE_TESTS := $(call programs,dev,$(PACKAGE_TEST_SOURCES))
test-package: $(PACKAGE_TESTS) $(ARCHITECTURES:%=$(DIST)/daintree-%.zip) $(ARCHITECTURES:%=$(BUILD)/%/fetch) all engine venv-sam packages-package-test ## Test both zips, `make install` and the tutorial
	@BUILD_DIR=$(BUILD)/dev JOBS=$(JOBS) tools/build/run-tests $(PACKAGE_TESTS)
