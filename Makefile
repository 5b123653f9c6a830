# CC, CPPFLAGS, CFLAGS, LDFLAGS, PREFIX and DESTDIR are yours to set; the project's own flags are
# kept apart from them. termarium-hacking(7) lists the targets.

VERSION = 3.0.0
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
TIC ?= tic

LIBRARIES = ncursesw termkey inih zlib
TEST_LIBRARIES = cmocka vterm

# In the order that they are listed; the first is the default.
SCENARIOS = ecosystem foraging scarce-food bounce murmuration cycles arms-race \
	valley chain rivals refuge outbreak lajfi radiation lajfi-costs triad \
	ants slime fire fireflies daisyworld \
	yellowstone fishery moths sex-ratio islands wolf-park catch vaccine

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings -Wdouble-promotion -Wformat=2 -Wno-format-nonliteral -Wvla -Wundef \
	-Wno-enum-float-conversion
# Without the second, macOS hides whatever POSIX does not name.
FEATURES = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE
LANGUAGE = -std=c11 $(FEATURES) -DVERSION='"$(VERSION)"' -Iinclude -Isrc
# After CFLAGS, because one seed gives one run only if no multiplication and addition are fused.
ARITHMETIC = -ffp-contract=off -fno-math-errno

cflags = $(filter-out -D_XOPEN_SOURCE=% -D_DEFAULT_SOURCE,$(shell $(PKG_CONFIG) --cflags $(1)))
libs = $(shell $(PKG_CONFIG) --libs $(1))
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(foreach deep,* */* */*/*,$(addsuffix /$(deep).c,$(1)))))

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(ARITHMETIC) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread

MODEL_OBJECTS := $(call objects,src/base src/formula src/body src/sim src/models)
UPPER_OBJECTS := $(BUILD)/builtin.o \
	$(call objects,src/formats src/gfx src/stats src/plot src/play src/ui src/lab src/term)
CLI_OBJECTS := $(call objects,src/cli)
PROGRAM = $(BUILD)/termarium

.PHONY: all run static picture deps libraries install uninstall deb dist clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM) $(ARGS)

deps:
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/make/libraries.sh install $(LIBRARIES) $(TEST_LIBRARIES) \
		$(if $(filter static,$(MAKECMDGOALS)),unibilium)

libraries: $(filter deps,$(MAKECMDGOALS))
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/make/libraries.sh check $(LIBRARIES)

$(PROGRAM): $(CLI_OBJECTS) $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@echo 'link $@'
	@$(LINK) -o $@ $^ $(call libs,$(LIBRARIES)) -lm

static: $(PROGRAM)-static

# libtermkey needs unibilium, which termkey.pc does not say.
$(PROGRAM)-static: $(CLI_OBJECTS) $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/make/libraries.sh check unibilium
	@echo 'link $@'
	@$(LINK) -static -s -o $@ $^ $(call libs,--static $(LIBRARIES) unibilium) -lm

$(CLI_OBJECTS) $(UPPER_OBJECTS): | libraries
$(MODEL_OBJECTS): | $(filter deps,$(MAKECMDGOALS))
$(call objects,src/formats src/term): INCLUDES = $(call cflags,$(LIBRARIES))

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo 'compile $<'
	@$(COMPILE) -c -o $@ $<

$(BUILD)/builtin.o: src/make/embed.sh $(wildcard conf/*.* conf/*/*) Makefile
	@mkdir -p $(@D)/terminfo
	@$(TIC) -x -o $(@D)/terminfo conf/terminals.terminfo
	@sh $< builtin_scenarios $(SCENARIOS:%=conf/%.ini) >$(@:.o=.c)
	@sh $< builtin_genomes $(sort $(wildcard conf/genomes/*.ini)) >>$(@:.o=.c)
	@sh $< builtin_scripts $(sort $(wildcard conf/scripts/*.script)) >>$(@:.o=.c)
	@sh $< builtin_terminals $(@D)/terminfo/*/* >>$(@:.o=.c)
	@sh $< builtin_sprites $(sort $(wildcard conf/sprites/*.txt)) >>$(@:.o=.c)
	@sh $< builtin_fonts conf/font.txt >>$(@:.o=.c)
	@$(COMPILE) -c -o $@ $(@:.o=.c)

picture: $(PROGRAM)
	$(PROGRAM) record tour --size 100x30 --fps 10 -o man/tour.gif

BINDIR = $(DESTDIR)$(PREFIX)/bin
MANDIR = $(DESTDIR)$(PREFIX)/share/man
DATADIR = $(DESTDIR)$(PREFIX)/share/termarium
BASHDIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions
ZSHDIR = $(DESTDIR)$(PREFIX)/share/zsh/site-functions
PAGES = $(notdir $(wildcard man/*.[1-9]))
section = man$(subst .,,$(suffix $(1)))

install: $(PROGRAM)
	install -d "$(BINDIR)" "$(DATADIR)/genomes" "$(DATADIR)/scripts" \
		"$(MANDIR)/man1" "$(MANDIR)/man5" "$(MANDIR)/man7" "$(BASHDIR)" "$(ZSHDIR)"
	install -m 755 $(PROGRAM) "$(BINDIR)"
	install -m 644 man/*.1 "$(MANDIR)/man1"
	install -m 644 man/*.5 "$(MANDIR)/man5"
	install -m 644 man/*.7 "$(MANDIR)/man7"
	install -m 644 conf/*.ini "$(DATADIR)"
	install -m 644 conf/genomes/* "$(DATADIR)/genomes"
	install -m 644 conf/scripts/* "$(DATADIR)/scripts"
	install -m 644 conf/completions/termarium.bash "$(BASHDIR)/termarium"
	install -m 644 conf/completions/termarium.zsh "$(ZSHDIR)/_termarium"

uninstall:
	rm -f "$(BINDIR)/termarium" $(foreach page,$(PAGES),"$(MANDIR)/$(call section,$(page))/$(page)")
	rm -f "$(BASHDIR)/termarium" "$(ZSHDIR)/_termarium"
	rm -rf "$(DATADIR)"

deb: $(PROGRAM)
	rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory -s install DESTDIR=$(BUILD)/deb/debian/termarium PREFIX=/usr \
		ZSHDIR='$$(DESTDIR)/usr/share/zsh/vendor-completions'
	sh src/make/deb.sh $(BUILD)/deb $(VERSION) $(BUILD) man/termarium-changes.7

DIST = termarium-$(VERSION)
DIST_FILES = Makefile README.md conf include man src tests .ci .clang-format .clang-tidy \
	.gitattributes .gitignore

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -pR $(DIST_FILES) $(BUILD)/$(DIST)
	cd $(BUILD) && tar --owner=0 --group=0 --numeric-owner -czf $(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

clean:
	rm -rf $(BUILD)

include tests/checks.mk tests/made_up/made_up.mk tests/systems/systems.mk
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d $(BUILD)/*/*/*/*/*.d)
