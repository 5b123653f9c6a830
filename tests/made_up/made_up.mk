# The program with another list of presets, which the tests of this folder run.
MADE_UP = $(BUILD)/made-up/termarium
MADE_UP_RUNS := $(filter $(BUILD)/tests/made_up/%,$(TESTS:=.run))

$(MADE_UP): $(BUILD)/tests/made_up/presets.o $(CLI_OBJECTS) $(UPPER_OBJECTS) \
		$(filter-out %/presets.o,$(MODEL_OBJECTS))
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(call libs,$(LIBRARIES)) -lm

$(MADE_UP_RUNS): $(MADE_UP)
$(MADE_UP_RUNS): PROGRAM = $(MADE_UP)
