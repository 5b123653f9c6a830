/* Multipliers on behaviour, which pass from parent to child with small changes. */
#include "state.h"

static const struct {
    const char *name;
    double low, high;
    SpeciesKey mutation, cost;
} rules[TRAIT_KINDS] = {
    [TRAIT_SPEED] = {"speed", 0.25, 3, SPEED_MUTATION, SPEED_COST},
    [TRAIT_VIGILANCE] = {"vigilance", 0, VIGILANCE_MAX, VIGILANCE_MUTATION, VIGILANCE_COST},
    [TRAIT_FLOCKING] = {"flocking", 0, 3, FLOCKING_MUTATION, FLOCKING_COST},
};

void flock_add_trait(Model *model, uint32_t species, TraitKind kind) {
    model->traits[model->trait_count++] =
        (Trait){.name = model_text(model, "%s_%s", model->species[species].name, rules[kind].name),
                .low = rules[kind].low,
                .high = rules[kind].high,
                .species = species,
                .kind = kind};
}

static double multiplier(const Boid *boid, uint32_t kind) {
    return (TRAIT_UNIT + boid->traits[kind]) / (double)TRAIT_UNIT;
}

double flock_trait(const Animal *animal, const Trait *trait) {
    return multiplier((const Boid *)animal, trait->kind);
}

static bool is_plain(const Boid *boid) {
    return !boid->traits[TRAIT_SPEED] && !boid->traits[TRAIT_VIGILANCE] &&
           !boid->traits[TRAIT_FLOCKING];
}

bool flock_varies(const World *world) {
    const Flock *flock = (const Flock *)world;
    for (uint32_t species = 0; species < world->model->species_count; species++) {
        for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
            if (flock->params[species].values[rules[kind].mutation] > 0) {
                return true;
            }
        }
        for (uint32_t i = 0; i < world->populations[species].count; i++) {
            if (!is_plain(boid_at(flock, species, i))) {
                return true;
            }
        }
    }
    return false;
}

bool flock_trait_varies(const World *world, const Animal *animal, const Trait *trait) {
    return ((const Flock *)world)->params[trait->species].values[rules[trait->kind].mutation] > 0 ||
           ((const Boid *)animal)->traits[trait->kind] != 0;
}

/* The sum of two even draws, so that small changes are commoner than large ones. */
void flock_inherit(const World *world, uint32_t species, const Boid *parent, Boid *child) {
    const double *values = ((const Flock *)world)->params[species].values;
    child->allele = parent->allele;
    Dice dice = world_dice(world, child->animal.item.id, DRAW_MUTATION);
    for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
        const double first = dice_unit(&dice);
        const double change = (first + dice_unit(&dice) - 1) * values[rules[kind].mutation];
        const double value =
            CLAMP(multiplier(parent, kind) + change, rules[kind].low, rules[kind].high);
        child->traits[kind] = (int16_t)((int32_t)(value * TRAIT_UNIT + 0.5) - TRAIT_UNIT);
    }
}

/* Speed costs by its square, as drag does. */
int64_t flock_burn(const Flock *flock, uint32_t species, const Boid *boid) {
    const double *values = flock->params[species].values;
    double burn = values[BURN];
    for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
        const double value = multiplier(boid, kind);
        burn += values[rules[kind].cost] * ((kind == TRAIT_SPEED ? value * value : value) - 1);
    }
    return energy_from(MAX(burn, 0) / STEPS_PER_SECOND);
}

/* A plain animal adds nothing to the hash. */
void flock_transfer_traits(Boid *boid, Codec *codec) {
    bool varied = !is_plain(boid);
    if (varied || codec->mode != CODEC_HASH) {
        codec_bool(codec, &varied);
    }
    for (uint32_t i = 0; varied && i < TRAIT_KINDS; i++) {
        int32_t value = TRAIT_UNIT + boid->traits[i];
        codec_i32(codec, &value, VIGILANCE_MAX * TRAIT_UNIT);
        boid->traits[i] = (int16_t)(value - TRAIT_UNIT);
    }
}
