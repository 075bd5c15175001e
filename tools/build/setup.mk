# Prerequisites that install what is missing, and do nothing otherwise.
VENV := .cache/venv
PACKAGE_SETS := $(sort $(shell awk '/^[a-z]/ {print "packages-" $$1}' tools/build/packages.txt))
VENVS := $(patsubst tools/build/requirements/%.txt,venv-%,$(wildcard tools/build/requirements/*))

.PHONY: $(PACKAGE_SETS) $(VENVS)
$(PACKAGE_SETS): packages-%:
	@tools/build/install-packages $*

$(VENVS): venv-%:
	@tools/build/install-venv $*
