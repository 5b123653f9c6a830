# Checks for systems other than the one that builds.

.PHONY: foreign empty-root packages

# Compiles every source for another C library, with this machine's headers of the four libraries
# and no others. It needs musl-gcc; `make foreign FOREIGN_CC='zig cc -target aarch64-macos'` tries
# the headers of macOS.
FOREIGN_CC ?= musl-gcc
foreign: libraries
	@rm -rf $(BUILD)/foreign && mkdir -p $(BUILD)/foreign/headers
	@cd /usr/include && cp curses.h ncurses_dll.h unctrl.h term.h termcap.h termkey.h ini.h zlib.h zconf.h \
		'$(abspath $(BUILD))/foreign/headers'
	@$(MAKE) --no-print-directory -s BUILD=$(BUILD)/foreign CC='$(FOREIGN_CC)' CFLAGS='-O0 -Werror' \
		CPPFLAGS='-isystem $(BUILD)/foreign/headers' \
		$(patsubst $(BUILD)/%,$(BUILD)/foreign/%,$(CLI_OBJECTS) $(UPPER_OBJECTS) $(MODEL_OBJECTS)) \
		>/dev/null

empty-root: $(BUILD)/tests/screen/test_any_host $(PROGRAM)-static
	@STATIC='$(abspath $(PROGRAM))-static' TERMARIUM='$(abspath tests/systems/empty_root.sh)' $<

packages: deb dist
	@MAKE='$(MAKE)' sh tests/systems/packages.sh '$(abspath $(BUILD))' $(VERSION)
