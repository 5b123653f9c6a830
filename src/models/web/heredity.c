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

static double multiplier(const Boid *boid, uint32_t kind) {
    return (TRAIT_UNIT + boid->traits[kind]) / (double)TRAIT_UNIT;
}

static double trait_value(const World *world UNUSED, const Animal *animal, const Trait *trait) {
    return multiplier((const Boid *)animal, trait->kind);
}

void web_add_trait(Model *model, uint32_t species, TraitKind kind) {
    model->traits[model->trait_count++] =
        (Trait){.name = model_text(model, "%s_%s", model->species[species].name, rules[kind].name),
                .low = rules[kind].low,
                .high = rules[kind].high,
                .species = species,
                .kind = kind,
                .of = trait_value};
}

static bool is_plain(const Boid *boid) {
    return !boid->traits[TRAIT_SPEED] && !boid->traits[TRAIT_VIGILANCE] &&
           !boid->traits[TRAIT_FLOCKING];
}

bool web_varies(const World *world) {
    const Web *web = (const Web *)world;
    for (uint32_t species = 0; species < world->model->species_count; species++) {
        for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
            if (may_be_above_0(&web->params[species], rules[kind].mutation)) {
                return true;
            }
        }
        for (uint32_t i = 0; i < world->populations[species].count; i++) {
            if (!is_plain(boid_at(web, species, i))) {
                return true;
            }
        }
    }
    return false;
}

bool web_trait_varies(const World *world, const Animal *animal, const Trait *trait) {
    return ((const Web *)world)->params[trait->species].values[rules[trait->kind].mutation] > 0 ||
           ((const Boid *)animal)->traits[trait->kind] != 0;
}

/* The sum of two even draws, so that small changes are commoner than large ones. */
static void inherit(const World *world, const SpeciesParams *params, const Boid *parent,
                    Boid *child) {
    child->allele = parent->allele;
    Dice dice = world_dice(world, child->animal.item.id, DRAW_MUTATION);
    for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
        const double first = dice_unit(&dice);
        const double change =
            (first + dice_unit(&dice) - 1) * key_of(params, rules[kind].mutation, parent);
        const double value =
            CLAMP(multiplier(parent, kind) + change, rules[kind].low, rules[kind].high);
        child->traits[kind] = (int16_t)((int32_t)(value * TRAIT_UNIT + 0.5) - TRAIT_UNIT);
    }
}

void web_bear(Web *web, uint32_t species, Boid *parent, uint32_t kind, Place place) {
    Boid *child = (Boid *)world_spawn(&web->world, kind, place);
    child->animal.velocity = parent->animal.velocity;
    child->animal.energy = parent->animal.energy / 2;
    child->since_birth = child->since_meal = UINT32_MAX;
    inherit(&web->world, &web->params[species], parent, child);
    parent->animal.energy -= child->animal.energy;
    web->world.populations[kind].born++;
}

/* Speed costs by its square, as drag does. */
int64_t web_burn(const Web *web, uint32_t species, const Boid *boid) {
    const SpeciesParams *params = &web->params[species];
    double burn = key_of(params, BURN, boid);
    for (uint32_t kind = 0; kind < TRAIT_KINDS; kind++) {
        const double value = multiplier(boid, kind);
        burn += key_of(params, rules[kind].cost, boid) *
                ((kind == TRAIT_SPEED ? value * value : value) - 1);
    }
    return energy_from(MAX(burn, 0) / STEPS_PER_SECOND);
}

void web_transfer_traits(Boid *boid, Codec *codec) {
    bool varied = !is_plain(boid);
    codec_bool(codec, &varied);
    for (uint32_t i = 0; varied && i < TRAIT_KINDS; i++) {
        int32_t value = TRAIT_UNIT + boid->traits[i];
        codec_i32(codec, &value, VIGILANCE_MAX * TRAIT_UNIT);
        boid->traits[i] = (int16_t)(value - TRAIT_UNIT);
    }
}
