/* Words that people bring from spreadsheets, NetLogo and plain English. */
#include "rulebook.h"

#include <string.h>

typedef struct {
    const char *words; /* each between blanks */
    const char *advice;
} Advice;

static const Advice on_names[] = {
    {" true false yes no ", "write 1 for true and 0 for false"},
    {" pi ", "angles are in degrees, so half a turn is 180"},
    {" ln log10 ", "log(F) is the natural logarithm"},
    {" pow power ", "write A ^ B"},
    {" int trunc ceil ceiling ", "there are floor(F) and round(F)"},
    {" tan ", "write sin(F) / cos(F)"},
    {" rand rnd uniform runif ", "random() is from 0 to 1"},
    {" average avg ", "write mean(F of SET)"},
    {" any countif ", "write count(KIND where CONDITION)"},
    {" ifelse ", "write if A then B else C"},
    {" t tick ticks now ", "time is the seconds since the start"},
    {" left right ", "turn 90 is to the right, and turn -90 to the left"},
    {" parent mate it my ", "it needs a dot and a name, as in parent.energy"},
    {" ground sand thicket water rock ", "a terrain goes in on(...), as in on(water)"},
    {" abs min max clamp floor round sqrt exp log sin cos ", "it needs brackets, as in sqrt(2)"},
};

static const Advice on_actions[] = {
    {" set let ", "write NAME = FORMULA"},
    {" when while unless at every ", "write if CONDITION then ACTIONS, as in if at(60) then ..."},
    {" move walk forward fd stop ", "an animal moves at its speed, which can be a formula"},
    {" follow chase seek flee avoid ", "write go toward TARGET, or go away from TARGET"},
    {" eat kill ", "an animal can catch SET, and the world can remove KIND"},
    {" spawn breed reproduce sprout create ", "write hatch KIND, or for the world add KIND COUNT"},
    {" drop deposit ", "write LAYER += AMOUNT"},
    {" left right rt lt ", "turn 90 is to the right, and turn -90 to the left"},
    {" print show ", "the world can say \"TEXT\""},
};

static const char *find(const Advice *list, size_t count, const char *word) {
    char spaced[NAME_TEXT];
    print_to(spaced, sizeof spaced, " %s ", word);
    for (size_t i = 0; i < count; i++) {
        if (strstr(list[i].words, spaced)) {
            return list[i].advice;
        }
    }
    return NULL;
}

const char *advice_on_name(const char *word) {
    return find(on_names, COUNT(on_names), word);
}

const char *advice_on_action(const char *word) {
    return find(on_actions, COUNT(on_actions), word);
}
