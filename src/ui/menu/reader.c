#include "reader.h"

#include "formats/paths.h"
#include "play/session/save.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define PATIENCE_SECONDS 3.0

enum { READ_SIZE_MAX = 32 << 20, WAIT_MILLISECONDS = 5 };

static const char too_large[] = "Too large to preview. Enter tries to open it";

double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

bool offer_open(const Offer *offer, double seed, Session *session, Error *error) {
    if (!offer->scenario) {
        return session_open_file(session, offer->name, seed, error);
    }
    Setup setup;
    scenario_open(&setup, offer->scenario);
    setup_seed(&setup, setup.seeded ? setup.settings.values[WORLD_SEED] : seed);
    session_open(session, &setup);
    return true;
}

static void describe_settings(Offer *offer) {
    Input input;
    Ini ini = {0};
    Error error;
    const bool read = input_open(&input, offer->name, &error) && ini_read(&ini, &input, &error);
    const ScenarioCard own = read ? scenario_card_of(&ini) : (ScenarioCard){0};
    print_to(offer->card.description, sizeof offer->card.description, "%s",
             *own.description ? own.description : "A world of your own");
    ini_free(&ini);
    input_close(&input);
}

static void describe_save(Offer *offer, const Session *session) {
    ScenarioCard *card = &offer->card;
    const bool automatic = offer->type == OFFER_AUTOSAVE;
    print_to(automatic ? card->title : card->description,
             automatic ? sizeof card->title : sizeof card->description, "%s at %s, seed %.0f%s",
             session->setup.title, clock_text(world_seconds(session->world)).text,
             session->world->settings.values[WORLD_SEED],
             session_is_painted(session) ? ", painted" : "");
}

/* In the job, which answers with the bytes of its copy of the offer. */
static void try_file(void *context, Codec *result) {
    Offer *offer = context;
    Session session;
    Error error;
    const double start = processor_seconds();
    if (offer_open(offer, 0, &session, &error)) {
        if (path_ends_in(offer->name, ".save")) {
            describe_save(offer, &session);
        } else {
            describe_settings(offer);
        }
        world_step(session.world);
        offer->state = processor_seconds() - start < PREVIEW_SECONDS ? FILE_QUICK : FILE_SLOW;
    } else {
        offer->state = FILE_BROKEN;
        print_to(offer->card.description, sizeof offer->card.description, "%s", error.text);
    }
    session_close(&session);
    result->output = memcpy(allocate(1, sizeof *offer), offer, sizeof *offer);
    result->at = sizeof *offer;
}

void reader_stop(Reader *reader) {
    job_cancel(&reader->job);
    reader->offer = NULL;
}

Offer *reader_next(Offers *offers, Offer *chosen) {
    if (chosen && chosen->state == FILE_UNREAD) {
        return chosen;
    }
    for (int32_t i = 0; i < offers->count; i++) {
        if (offers->list[i].type == OFFER_AUTOSAVE && offers->list[i].state == FILE_UNREAD) {
            return &offers->list[i];
        }
    }
    return NULL;
}

bool reader_work(Reader *reader, Offers *offers, Offer *chosen, double now) {
    Offer *offer = reader_next(offers, chosen);
    if (offer != reader->offer) {
        struct stat status;
        reader_stop(reader);
        *reader = (Reader){.offer = offer, .started = now};
        if (offer && (stat(offer->name, &status) != 0 || status.st_size <= READ_SIZE_MAX)) {
            job_start(&reader->job, try_file, offer);
        }
    }
    if (!offer) {
        return false;
    }
    Buffer answer = {0};
    if (job_wait(&reader->job, WAIT_MILLISECONDS, &answer) ||
        now - reader->started > PATIENCE_SECONDS) {
        if (answer.size == sizeof *offer) {
            memcpy(offer, answer.bytes, sizeof *offer);
        } else {
            offer->state = FILE_SLOW;
            print_to(offer->card.description, sizeof offer->card.description, "%s", too_large);
        }
        reader_stop(reader);
    }
    free(answer.bytes);
    return true;
}
