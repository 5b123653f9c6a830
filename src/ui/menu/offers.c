#include "offers.h"

#include "formats/paths.h"
#include "play/session/autosave.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

/* So that a folder of any size is listed at once. */
enum { ENTRIES_READ = 20000, FILES_LISTED = 500 };

static const struct {
    const char *name, *scenario, *title, *description;
} commands[] = {
    {"demo", "valley", "Take the tour", "The best of termarium in half a minute, with captions"},
    {"breed", "triad", "Breed a creature", "Pick a parent among mutants, again and again"},
};

static Offer *add(Offers *offers, OfferType type, const char *name, const char *group) {
    offers->list = reallocate(offers->list, (size_t)offers->count + 1, sizeof(Offer));
    Offer *offer = &offers->list[offers->count++];
    *offer = (Offer){.type = type, .name = duplicate(name)};
    print_to(offer->card.group, sizeof offer->card.group, "%s", group);
    return offer;
}

static void add_commands(Offers *offers) {
    for (size_t i = 0; i < COUNT(commands); i++) {
        Offer *offer = add(offers, OFFER_COMMAND, commands[i].name, "Things to do");
        ScenarioCard *card = &offer->card;
        offer->scenario = builtin_find(builtin_scenarios, commands[i].scenario);
        print_to(card->title, sizeof card->title, "%s", commands[i].title);
        print_to(card->description, sizeof card->description, "%s", commands[i].description);
    }
}

static int by_rank(const void *left, const void *right) {
    const Offer *a = left;
    const Offer *b = right;
    return a->card.rank != b->card.rank ? (a->card.rank < b->card.rank ? -1 : 1)
                                        : (int)(a->scenario - b->scenario);
}

/* A group stands where its first scenario would. The commands follow the first group. */
static void add_scenarios(Offers *offers, bool with_commands) {
    Offers ranked = {0};
    for (const Input *scenario = builtin_scenarios; scenario->name; scenario++) {
        Offer *offer = add(&ranked, OFFER_SCENARIO, scenario->name, "");
        offer->scenario = scenario;
        offer->card = scenario_card(scenario);
    }
    if (ranked.count > 1) {
        qsort(ranked.list, (size_t)ranked.count, sizeof(Offer), by_rank);
    }
    for (int32_t first = 0; first < ranked.count; first++) {
        for (int32_t i = first; i < ranked.count; i++) {
            Offer *next = &ranked.list[i];
            if (next->scenario && strcmp(next->card.group, ranked.list[first].card.group) == 0) {
                Offer *offer = add(offers, OFFER_SCENARIO, next->name, "");
                offer->scenario = next->scenario;
                offer->card = next->card;
                next->scenario = NULL;
            }
        }
        if (first == 0 && with_commands) {
            add_commands(offers);
        }
    }
    offers_free(&ranked);
}

/* Only a regular file: reading a pipe might never end. */
static void add_file(Offers *offers, OfferType type, const char *path, const char *group) {
    struct stat status;
    struct tm parts;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    Offer *offer = add(offers, type, path, group);
    offer->state = FILE_UNREAD;
    if (localtime_r(&status.st_mtime, &parts)) {
        strftime(offer->date, sizeof offer->date, "%b %d %H:%M", &parts);
    }
    print_to(offer->card.title, sizeof offer->card.title, "%s",
             type == OFFER_FILE ? path : offer->date);
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const Offer *)left)->name, ((const Offer *)right)->name);
}

static void add_folder(Offers *offers) {
    const int32_t first = offers->count;
    DIR *folder = opendir(".");
    if (!folder) {
        return;
    }
    for (int32_t i = 0; i < ENTRIES_READ && offers->count - first < FILES_LISTED; i++) {
        const struct dirent *entry = readdir(folder);
        if (!entry) {
            break;
        }
        const char *name = entry->d_name;
        if (*name != '.' && (path_ends_in(name, ".ini") || path_ends_in(name, ".save"))) {
            add_file(offers, OFFER_FILE, name, "In this folder");
        }
    }
    closedir(folder);
    if (offers->count > first) {
        qsort(offers->list + first, (size_t)(offers->count - first), sizeof(Offer), by_name);
    }
}

static void add_autosaves(Offers *offers) {
    AutosaveFiles saves = autosave_list();
    for (uint32_t i = 0; i < saves.count; i++) {
        if (!saves.files[i].brief) {
            add_file(offers, OFFER_AUTOSAVE, saves.files[i].path, "Automatic saves");
        }
    }
    autosave_list_free(&saves);
}

Offers offers_gather(bool with_commands, bool with_files) {
    Offers offers = {0};
    add_scenarios(&offers, with_commands);
    if (with_files) {
        add_folder(&offers);
        add_autosaves(&offers);
    }
    return offers;
}

void offers_free(Offers *offers) {
    for (int32_t i = 0; i < offers->count; i++) {
        free(offers->list[i].name);
    }
    free(offers->list);
    *offers = (Offers){0};
}

/* Where `length` bytes of `word` first stand in `text`, or NULL. */
static const char *find(const char *text, const char *word, size_t length) {
    while (*text && strncasecmp(text, word, length) != 0) {
        text++;
    }
    return *text ? text : NULL;
}

Fit offer_fit(const Offer *offer, const char *filter) {
    const ScenarioCard *card = &offer->card;
    const char *name = offer->type == OFFER_AUTOSAVE ? offer->date : offer->name;
    const char *description = offer->scenario ? card->description : "";
    filter += strspn(filter, " ");
    for (const char *word = filter; *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (!find(card->title, word, length) && !find(name, word, length) &&
            !find(card->group, word, length) && !find(description, word, length)) {
            return FIT_NONE;
        }
        word += length;
    }
    if (strcasecmp(name, filter) == 0) {
        return FIT_NAME;
    }
    const char *in_title = find(card->title, filter, strlen(filter));
    if (!in_title) {
        return FIT_WORDS;
    }
    return in_title == card->title ? FIT_TITLE_START : FIT_IN_TITLE;
}
