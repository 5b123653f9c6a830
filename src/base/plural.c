#include "base/plural.h"

#include <string.h>
#include <strings.h>

enum { PLURAL_TEXT = 128 };

/* The first ending that fits is replaced. One that starts with _ has to be a whole word. */
static const char *const endings[][2] = {
    {"sheep", "sheep"},
    {"deer", "deer"},
    {"fish", "fish"},
    {"moose", "moose"},
    {"grouse", "grouse"},
    {"bison", "bison"},
    {"_elk", "_elk"},
    {"swine", "swine"},
    {"cattle", "cattle"},
    {"salmon", "salmon"},
    {"trout", "trout"},
    {"_cod", "_cod"},
    {"_carp", "_carp"},
    {"_pike", "_pike"},
    {"perch", "perch"},
    {"_bass", "_bass"},
    {"krill", "krill"},
    {"shrimp", "shrimp"},
    {"squid", "squid"},
    {"plankton", "plankton"},
    {"_prey", "_prey"},
    {"_fry", "_fry"},
    {"fowl", "fowl"},
    {"people", "people"},
    {"mice", "mice"},
    {"lice", "lice"},
    {"geese", "geese"},
    {"oxen", "oxen"},
    {"teria", "teria"},
    {"ae", "ae"},
    {"mouse", "mice"},
    {"louse", "lice"},
    {"mongoose", "mongooses"},
    {"goose", "geese"},
    {"_ox", "_oxen"},
    {"muskox", "muskoxen"},
    {"human", "humans"},
    {"caiman", "caimans"},
    {"man", "men"},
    {"person", "people"},
    {"child", "children"},
    {"larva", "larvae"},
    {"alga", "algae"},
    {"terium", "teria"},
    {"mecium", "mecia"},
    {"fungus", "fungi"},
    {"cactus", "cacti"},
    {"mosquito", "mosquitoes"},
    {"buffalo", "buffaloes"},
    {"dingo", "dingoes"},
    {"monarch", "monarchs"},
    {"lf", "lves"},
    {"eaf", "eaves"},
    {"ay", "ays"},
    {"ey", "eys"},
    {"oy", "oys"},
    {"uy", "uys"},
    {"y", "ies"},
    {"ss", "sses"},
    {"us", "uses"},
    {"ibis", "ibises"},
    {"mantis", "mantises"},
    {"s", "s"},
    {"sh", "shes"},
    {"ch", "ches"},
    {"x", "xes"},
    {"z", "zes"},
    {"", "s"},
};

static bool ends_in(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

void plural_guess(const char *name, char *plural, size_t size) {
    char word[PLURAL_TEXT];
    print_to(word, sizeof word, "_%s", name);
    const char last = word[strlen(word) - 1];
    if (last < 'a' || last > 'z') {
        print_to(plural, size, "%s", name);
        return;
    }
    size_t rule = 0;
    while (!ends_in(word, endings[rule][0])) {
        rule++;
    }
    const char *cut = endings[rule][0];
    const char *added = endings[rule][1];
    for (; *cut && *cut == *added; cut++) { /* the letters that stay keep their case */
        added++;
    }
    print_to(plural, size, "%.*s%s", (int)(strlen(name) - strlen(cut)), name, added);
}

bool plural_fits(const char *name, const char *word) {
    char guess[PLURAL_TEXT];
    char plain[PLURAL_TEXT];
    plural_guess(name, guess, sizeof guess);
    print_to(plain, sizeof plain, "%ss", name);
    return strcasecmp(word, guess) == 0 || strcasecmp(word, plain) == 0;
}
