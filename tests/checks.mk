# The targets that check the program. Each test_*.c is one cmocka program.
#   model/    the core and the models, linked without the four libraries
#   unit/     the layers above them
#   command/  the built program, without a terminal
#   screen/   the built program on a pty, read through libvterm

TEST_SOURCES := $(wildcard tests/*/test_*.c)
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
MODEL_TESTS := $(filter $(BUILD)/tests/model/%,$(TESTS))
MODEL_SUPPORT := $(filter-out $(TESTS:=.o),$(call objects,tests/model))
SUPPORT := $(call objects,tests/support)
C_FILES := $(shell find include src tests -name '*.[ch]')
SANITIZERS = -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

.PHONY: test test-libraries sanitize lint format $(TESTS:=.run)

# On all cores, unless -j says otherwise.
test: | test-libraries $(filter all,$(MAKECMDGOALS))
	@$(MAKE) --no-print-directory $(if $(filter output-sync,$(.FEATURES)),--output-sync) \
		$(if $(filter -j%,$(MAKEFLAGS)),,-j$$(getconf _NPROCESSORS_ONLN)) $(TESTS:=.run)

$(TESTS:=.run): %.run: % $(PROGRAM)
	@TERMARIUM='$(abspath $(PROGRAM))' $<

test-libraries: libraries
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/make/libraries.sh check $(TEST_LIBRARIES)

$(TESTS:=.o) $(SUPPORT) $(MODEL_SUPPORT): | test-libraries
$(TESTS:=.o) $(SUPPORT) $(MODEL_SUPPORT): INCLUDES = -Itests $(call cflags,$(TEST_LIBRARIES))

$(MODEL_TESTS): %: %.o $(MODEL_SUPPORT) $(MODEL_OBJECTS)
	@$(LINK) -o $@ $^ $(call libs,cmocka) -lm

$(filter-out $(MODEL_TESTS),$(TESTS)): %: %.o $(SUPPORT) $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@$(LINK) -o $@ $^ $(call libs,$(LIBRARIES) $(TEST_LIBRARIES)) -lm

RULE_WORLDS := $(addprefix $(BUILD)/tests/model/,rule_worlds.o rule_terms.o)
$(BUILD)/tests/unit/test_rule_runs: $(RULE_WORLDS)

sanitize:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)'

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY)

lint: $(TIDY) $(PROGRAM)
	@sh tests/layers/check.sh $(CLI_OBJECTS) $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@for name in newterm wrefresh; do nm -D $(PROGRAM) | grep -qw $$name || \
		{ echo "ncurses must draw the screen, but $$name is not linked" >&2; exit 1; }; done
	clang-format --dry-run --Werror $(C_FILES)
	mandoc -Tlint -Wwarning man/*.[1-9]

# The analyser's own bound on the paths that it follows would double the time.
$(TIDY): tidy/%: | test-libraries
	@clang-tidy --quiet $* -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics -Itests \
		-Xclang -analyzer-config -Xclang max-nodes=30000 $(call cflags,$(LIBRARIES) $(TEST_LIBRARIES))

format:
	@clang-format -i $(C_FILES)

# `make bench PART=steps` runs one part, and BASELINE=FILE compares the steps with another build.
# The terminal part needs cmatrix, and steps valgrind.
.PHONY: bench
bench: $(BUILD)/bench $(PROGRAM)
	@scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; cd "$$scratch" && \
		XDG_STATE_HOME="$$scratch" XDG_CONFIG_HOME="$$scratch" TERMARIUM='$(abspath $(PROGRAM))' \
		BASELINE='$(abspath $(BASELINE))' '$(abspath $<)' $(PART)

$(BUILD)/bench: $(call objects,tests/bench) $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@$(LINK) -o $@ $^ $(call libs,$(LIBRARIES)) -lm

# What ecology predicts, over many seeds. It takes minutes; `make theory PART=rivals` runs one part.
.PHONY: theory
theory: $(BUILD)/shores $(PROGRAM)
	@sh tests/theory/check.sh $(PROGRAM) $< $(PART)

$(BUILD)/shores: $(call objects,tests/theory) $(MODEL_OBJECTS)
	@$(LINK) -o $@ $^ -lm

# Reruns termarium-lessons(7) and compares its tables. `make lessons PART=2` runs one lesson.
.PHONY: lessons
lessons: $(PROGRAM)
	@sh tests/lessons/check.sh '$(abspath $(PROGRAM))' man/termarium-lessons.7 $(PART)

# Needs gcc, clang, aarch64-linux-gnu-gcc and qemu-user.
CROSS := $(addprefix cross/,arm64 gcc-O3 clang-O3 gcc-O0 clang-O0 reversed-keys \
	$(if $(filter x86_64,$(shell uname -m)),four-lanes sse2))
.PHONY: cross $(CROSS)
cross: $(CROSS)

cross/gcc-O0: CROSS_CC = gcc -O0
cross/gcc-O3: CROSS_CC = gcc -O3 -march=native
cross/clang-O0: CROSS_CC = clang -O0
cross/clang-O3: CROSS_CC = clang -O3 -march=native
cross/arm64: CROSS_CC = aarch64-linux-gnu-gcc -O2 -static
cross/arm64: EMULATOR = qemu-aarch64
# The others take eight lanes where the processor has them.
cross/four-lanes: CROSS_CC = gcc -O2 -DFOUR_LANES
# The first x86-64, which has no more than SSE2. It is so slow to emulate that it gets a few runs.
cross/sse2: CROSS_CC = gcc -O2
cross/sse2: EMULATOR = qemu-x86_64 -cpu Opteron_G1
cross/sse2: RUNS = scarce-food|arms-race|triad

# The rows of each table of keys in the opposite order.
CROSS_SOURCE = src
cross/reversed-keys: CROSS_SOURCE = $(BUILD)/reversed
cross/reversed-keys: CROSS_CC = sh tests/cross/reverse.sh $(CROSS_SOURCE) && gcc -O1 -I$(CROSS_SOURCE)

CROSS_OBJECTS := $(call objects,tests/cross) $(RULE_WORLDS) \
	$(filter $(BUILD)/tests/model/plain_%,$(MODEL_SUPPORT))
$(call objects,tests/cross): INCLUDES = -Itests

$(BUILD)/cross-usual: $(CROSS_OBJECTS) $(MODEL_OBJECTS)
	@$(LINK) -o $@ $^ -lm

$(CROSS): cross/%: $(PROGRAM) $(BUILD)/cross-usual
	@mkdir -p $(BUILD)/cross
	@$(CROSS_CC) $(LANGUAGE) $(ARITHMETIC) -Itests -o $(BUILD)/$@ $(CROSS_OBJECTS:$(BUILD)/%.o=%.c) \
		$(MODEL_OBJECTS:$(BUILD)/src/%.o=$(CROSS_SOURCE)/%.c) -lm
	@sh tests/cross/check.sh $(PROGRAM) '$(or $(RUNS),.)' $(EMULATOR) $(BUILD)/$@
	@usual=$$($(BUILD)/cross-usual rules) && own=$$($(EMULATOR) $(BUILD)/$@ rules) && \
		echo "$@: random rules give $$own, and usually $$usual" && [ "$$own" = "$$usual" ]

# Needs admesh. It takes a quick sample; `make solids SOLIDS=200` is the full check.
SOLIDS ?= 10
.PHONY: solids
solids: $(PROGRAM)
	@sh tests/solids/check.sh $(PROGRAM) $(SOLIDS)

# Needs clang and its libFuzzer. `make fuzz FUZZ_READERS=save FUZZ_SECONDS=60` runs one, briefly.
FUZZ_SECONDS ?= 300
FUZZ_READERS ?= settings formula map genome script save table
.PHONY: fuzz
fuzz: $(PROGRAM)
	@$(MAKE) --no-print-directory $(FUZZ_READERS:%=$(BUILD)/fuzz/fuzz-%) BUILD=$(BUILD)/fuzz \
		CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'
	@sh tests/fuzz/run.sh '$(abspath $(PROGRAM))' '$(abspath $(BUILD)/fuzz)' $(FUZZ_SECONDS) \
		$(FUZZ_READERS)

$(FUZZ_READERS:%=$(BUILD)/fuzz-%): $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o \
		$(BUILD)/tests/fuzz/fuzz.o $(UPPER_OBJECTS) $(MODEL_OBJECTS)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(call libs,$(LIBRARIES)) -lm
