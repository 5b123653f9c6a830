/* Multipliers on behaviour, which pass from parent to child with small changes. */
#include "state.h"

const Trait flock_traits[TRAITS] = {
    [TRAIT_PREY_SPEED] = {.name = "prey_speed", .species = PREY, .low = 0.25, .high = 3},
    [TRAIT_PREY_VIGILANCE] = {.name = "prey_vigilance", .species = PREY, .high = VIGILANCE_MAX},
    [TRAIT_PREY_FLOCKING] = {.name = "prey_flocking", .species = PREY, .high = 3},
    [TRAIT_PREDATOR_SPEED] = {.name = "predator_speed",
                              .species = PREDATOR,
                              .low = 0.25,
                              .high = 3},
};

static const struct {
    TraitKind kind;
    uint32_t mutation, cost; /* settings */
} rules[TRAITS] = {
    [TRAIT_PREY_SPEED] = {TRAIT_SPEED, PREY_SPEED_MUTATION, PREY_SPEED_COST},
    [TRAIT_PREY_VIGILANCE] = {TRAIT_VIGILANCE, PREY_VIGILANCE_MUTATION, PREY_VIGILANCE_COST},
    [TRAIT_PREY_FLOCKING] = {TRAIT_FLOCKING, PREY_FLOCKING_MUTATION, PREY_FLOCKING_COST},
    [TRAIT_PREDATOR_SPEED] = {TRAIT_SPEED, PREDATOR_SPEED_MUTATION, PREDATOR_SPEED_COST},
};

double flock_trait(const Animal *animal, uint32_t trait) {
    return (TRAIT_UNIT + ((const Boid *)animal)->traits[rules[trait].kind]) / (double)TRAIT_UNIT;
}

static bool is_plain(const Boid *boid) {
    return !boid->traits[TRAIT_SPEED] && !boid->traits[TRAIT_VIGILANCE] &&
           !boid->traits[TRAIT_FLOCKING];
}

bool flock_varies(const World *world) {
    for (uint32_t trait = 0; trait < TRAITS; trait++) {
        if (world->settings[rules[trait].mutation] > 0) {
            return true;
        }
    }
    for (uint32_t species = 0; species < SPECIES_COUNT; species++) {
        for (uint32_t i = 0; i < world->populations[species].count; i++) {
            if (!is_plain(boid_at((const Flock *)world, species, i))) {
                return true;
            }
        }
    }
    return false;
}

/* The sum of two even draws, so that small changes are commoner than large ones. */
void flock_inherit(const World *world, uint32_t species, const Boid *parent, Boid *child) {
    Dice dice = world_dice(world, child->animal.item.id, DRAW_MUTATION);
    for (uint32_t i = 0; i < TRAITS; i++) {
        const Trait *trait = &flock_traits[i];
        if (trait->species != species) {
            continue;
        }
        const double first = dice_unit(&dice);
        const double change = (first + dice_unit(&dice) - 1) * world->settings[rules[i].mutation];
        const double value =
            CLAMP(flock_trait(&parent->animal, i) + change, trait->low, trait->high);
        child->traits[rules[i].kind] = (int16_t)((int32_t)(value * TRAIT_UNIT + 0.5) - TRAIT_UNIT);
    }
}

/* Speed costs by its square, as drag does. */
int64_t flock_burn(const Flock *flock, uint32_t species, const Boid *boid) {
    const double *settings = flock->world.settings;
    double burn = settings[species == PREY ? PREY_BURN : PREDATOR_BURN];
    for (uint32_t i = 0; i < TRAITS; i++) {
        if (flock_traits[i].species == species) {
            const double value = flock_trait(&boid->animal, i);
            const double effort = rules[i].kind == TRAIT_SPEED ? value * value : value;
            burn += settings[rules[i].cost] * (effort - 1);
        }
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
