#include "play/breeding.h"

#include "body/raster.h"
#include "formats/envelope.h"
#include "formats/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    THUMBNAIL_SIDE = 28,
    THUMBNAIL_DOTS = THUMBNAIL_SIDE * THUMBNAIL_SIDE,
    TRIES = 12,
    WANDERING_STEPS = 60,
    OLD_LINES_MAX = 9,
    USUAL_STRENGTH = 3
};

#define FILE_NAME "breeding"
#define LEAST_COVER 0.11  /* of its thumbnail; less is a few needles */
#define LEAST_CHANGE 0.14 /* at the usual strength */
#define FIRST_SPREAD 9    /* the first brood is as varied as at this many times the strength */

typedef struct {
    uint8_t shades[THUMBNAIL_DOTS];
} Thumbnail;

void breeding_start(Breeding *breeding, const Model *model, const Genome *first, uint64_t seed) {
    *breeding = (Breeding){model, seed, .count = 1, .choices = allocate(1, sizeof(Choice))};
    *breeding->choices = (Choice){*first, *first, .strength = USUAL_STRENGTH};
}

void breeding_free(Breeding *breeding) {
    free(breeding->choices);
}

void breeding_choose(Breeding *breeding, const Genome *parent, const Genome *mate) {
    const Choice choice = {*parent, mate ? *mate : *parent, mate, breeding_now(breeding)->strength,
                           0};
    if (breeding->count == CHOICES_MAX) {
        memmove(breeding->choices, breeding->choices + 1, --breeding->count * sizeof choice);
        breeding->forgotten++;
    }
    breeding->choices = reallocate(breeding->choices, ++breeding->count, sizeof choice);
    *breeding_now(breeding) = choice;
}

static Thumbnail thumbnail_of(const Genetics *genetics, const Genome *genome) {
    Thumbnail thumbnail;
    Body body;
    genetics->express(genome, &body);
    render_body(&body, (Pose){0.95, 0.5, 1},
                &(Picture){THUMBNAIL_SIDE, THUMBNAIL_SIDE, thumbnail.shades});
    return thumbnail;
}

/* The share of what either covers in which they differ, in outline or in shade. */
static double difference(const Thumbnail *a, const Thumbnail *b) {
    double sum = 0;
    double covered = 1;
    for (size_t i = 0; i < THUMBNAIL_DOTS; i++) {
        sum += !a->shades[i] != !b->shades[i] ? 1 : abs(a->shades[i] - b->shades[i]) / 255.0;
        covered += a->shades[i] || b->shades[i];
    }
    return sum / covered;
}

/* 1 or more if it is solid enough, and unlike each of the others. */
static double merit_of(const Thumbnail *thumbnail, const Thumbnail *others, size_t count,
                       double strength) {
    double cover = 0;
    for (size_t i = 0; i < THUMBNAIL_DOTS; i++) {
        cover += (thumbnail->shades[i] != 0) / (double)THUMBNAIL_DOTS;
    }
    double merit = cover / LEAST_COVER;
    for (size_t i = 0; i < count; i++) {
        merit = fmin(merit, difference(thumbnail, &others[i]) / (LEAST_CHANGE * sqrt(strength)));
    }
    return merit;
}

/* In radians. */
static double hue_of(const Genetics *genetics, const Genome *genome) {
    const Colour colour = genetics->colour(genome);
    return atan2(sqrt(3) * (colour.green - colour.blue),
                 2 * colour.red - colour.green - colour.blue);
}

/* A chain of mutations, each of which brings its hue nearer to the one wanted. */
static Genome wander(const Genetics *genetics, Genome genome, double hue, double strength,
                     Dice *dice) {
    double off = HUGE_VAL;
    for (int32_t i = 0; i < WANDERING_STEPS && off > PI / (2 * MUTANTS); i++) {
        const Genome next = genetics->vary(&genome, strength, dice);
        const double next_off = fabs(remainder(hue_of(genetics, &next) - hue, 2 * PI));
        if (next_off < off) {
            genome = next;
            off = next_off;
        }
    }
    return genome;
}

void breeding_mutants(const Breeding *breeding, Genome mutants[MUTANTS]) {
    const Genetics *genetics = breeding->model->genetics;
    const Choice *choice = breeding_now(breeding);
    const double strength = pow(1.5, (double)choice->strength - USUAL_STRENGTH);
    Dice dice = {
        .key = stir(stir(breeding->seed, breeding->forgotten + breeding->count), choice->draws)};
    Thumbnail seen[MUTANTS + 1] = {thumbnail_of(genetics, &choice->parent)};
    const Settings no_mutation = {0};
    const bool first =
        breeding->forgotten + breeding->count == 1 && choice->strength >= USUAL_STRENGTH;
    for (size_t i = 0; i < MUTANTS; i++) {
        const double hue =
            hue_of(genetics, &choice->parent) + 2 * PI * (double)(i + 1) / (MUTANTS + 1);
        double best = -1;
        for (int32_t tries = 0; tries < TRIES && best < 1; tries++) {
            const Genome child = choice->mated ? genetics->cross(&choice->parent, &choice->mate,
                                                                 no_mutation.values, &dice)
                                               : choice->parent;
            Genome mutant = child;
            if (first) {
                mutant = wander(genetics, child, hue, 1.5 * strength, &dice);
            } else if (!choice->mated || tries >= TRIES / 3) {
                mutant = genetics->vary(&child, strength, &dice);
            }
            const Thumbnail thumbnail = thumbnail_of(genetics, &mutant);
            const double merit = merit_of(&thumbnail, seen, i + 1, first ? FIRST_SPREAD : strength);
            if (merit > best) {
                best = merit;
                mutants[i] = mutant;
                seen[i + 1] = thumbnail;
            }
        }
    }
}

/* The history has a save's envelope. It holds the text "breeding", the seed, the number of choices
 * forgotten, and the rest: each with its parent's genes, any mate's, the strength of mutation and
 * the number of redraws. */
static void transfer(Breeding *breeding, Codec *codec) {
    const SettingTable *genes = &breeding->model->genetics->table;
    char kind[NAME_TEXT] = FILE_NAME;
    codec_text(codec, kind, sizeof kind);
    codec_u64(codec, &breeding->seed, (uint64_t)SEED_MAX);
    codec_u32(codec, &breeding->forgotten, INT32_MAX);
    codec_u32(codec, &breeding->count, CHOICES_MAX);
    codec_require(codec, strcmp(kind, FILE_NAME) == 0 && breeding->count > 0);
    if (codec->mode == CODEC_READ) {
        breeding->choices = allocate(breeding->count, sizeof(Choice));
    }
    for (Choice *choice = breeding->choices;
         !codec->broken && choice < breeding->choices + breeding->count; choice++) {
        if (codec->mode == CODEC_READ) {
            numbers_reset(genes, choice->parent.genes);
            numbers_reset(genes, choice->mate.genes);
        }
        numbers_transfer(genes, choice->parent.genes, codec);
        codec_bool(codec, &choice->mated);
        if (choice->mated) {
            numbers_transfer(genes, choice->mate.genes, codec);
        }
        codec_u32(codec, &choice->strength, STRENGTHS - 1);
        codec_u32(codec, &choice->draws, UINT32_MAX);
    }
}

static bool find_file(char path[PATH_TEXT], Error *error) {
    if (!state_folder(path, error)) {
        return false;
    }
    append_to(path, PATH_TEXT, "/" FILE_NAME);
    return true;
}

/* The line that is `age` lines before the present one. */
static const char *older_file(char older[PATH_TEXT], const char *path, uint32_t age) {
    print_to(older, PATH_TEXT, age ? "%s-%u" : "%s", path, age);
    return older;
}

/* Each line moves up by one, as far as the first free number or else over the oldest. */
static bool move_aside(const char *path, Error *error) {
    char from[PATH_TEXT];
    char to[PATH_TEXT];
    uint32_t age = 0;
    while (age < OLD_LINES_MAX && access(older_file(to, path, age), F_OK) == 0) {
        age++;
    }
    for (; age > 0; age--) {
        if (rename(older_file(from, path, age - 1), older_file(to, path, age)) != 0) {
            return cannot(error, "move aside", from);
        }
    }
    return true;
}

bool breeding_save(Breeding *breeding, bool fresh, Error *error) {
    char path[PATH_TEXT];
    Output output;
    if (!find_file(path, error) || !make_folders_for(path, error) ||
        (fresh && !move_aside(path, error)) || !output_open(&output, path, OUTPUT_REPLACE, error)) {
        return false;
    }
    Codec codec = codec_writer();
    transfer(breeding, &codec);
    envelope_write(output.file, codec.output, codec.at);
    free(codec.output);
    return output_close(&output, error);
}

bool breeding_resume(Breeding *breeding, const Model *model, Error *error) {
    char path[PATH_TEXT];
    Input input = {0};
    Codec codec;
    *breeding = (Breeding){.model = model};
    bool read = find_file(path, error) &&
                (access(path, F_OK) == 0 ||
                 refuse(error, "--resume: there is no breeding yet to go on from")) &&
                input_open(&input, path, error) && envelope_open(&input, &codec, error);
    if (read) {
        transfer(breeding, &codec);
        read = codec_require(&codec, codec.at == codec.size) ||
               refuse(error, "%s: the history of breeding is damaged", path);
    }
    input_close(&input);
    return read;
}
