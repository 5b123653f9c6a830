/* What the inspector says of an animal. */
#include "state.h"

#include <inttypes.h>

static const char *breeding_state(const SpeciesParams *params, const Boid *boid) {
    if (boid->animal.age < params->maturity) {
        return "too young";
    }
    if (boid->since_birth < params->cooldown) {
        return "resting";
    }
    return boid->animal.energy <= params->breed_energy ? "too thin" : "ready";
}

static bool eats(const Flock *flock, uint32_t hunter, uint32_t hunted) {
    for (uint32_t i = 0; i < flock->params[hunter].quarry_count; i++) {
        if (flock->params[hunter].quarry[i].kind == hunted) {
            return true;
        }
    }
    return false;
}

/* The nearest that it could be chasing, or fleeing from. */
static AnimalRef other_party(const Flock *flock, uint32_t species, const Animal *animal) {
    const World *world = &flock->world;
    const bool chasing = animal->activity == CHASING;
    const Habitat habitat = chasing ? flock->params[species].habitat : ANY_TERRAIN;
    AnimalRef nearest = {0};
    float least = INFINITY;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const bool linked = chasing ? eats(flock, species, s) : eats(flock, s, species);
        for (uint32_t i = 0; linked && i < world->populations[s].count; i++) {
            const Animal *other = population_at(&world->populations[s], i);
            const float square =
                vec_square(space_offset(&world->space, animal->item.place, other->item.place));
            if (square < least && terrain_allows(&world->terrain, habitat, other->item.place)) {
                least = square;
                nearest = (AnimalRef){other, s};
            }
        }
    }
    return nearest;
}

static char *add_fact(Fact **next, const char *label) {
    (*next)->label = label;
    return (*next)++->text;
}

uint32_t flock_facts(const World *world, uint32_t species, const Animal *animal, Fact *facts) {
    const Flock *flock = (const Flock *)world;
    const Model *model = world->model;
    const size_t size = sizeof facts->text;
    Fact *next = facts;
    print_to(add_fact(&next, "breeding"), size, "%s",
             breeding_state(&flock->params[species], (const Boid *)animal));
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        if (trait->species == species && flock_trait_varies(world, animal, trait)) {
            print_to(add_fact(&next, strrchr(trait->name, '_') + 1), size, "×%.2f",
                     flock_trait(animal, trait));
        }
    }
    for (uint32_t i = 0; i < model->animal_column_count; i++) {
        const NumberText field = flock_animal_field(world, species, animal, i);
        if (*field.text) {
            print_to(add_fact(&next, model->animal_columns[i].name), size, "%s", field.text);
        }
    }
    const bool busy = animal->activity == CHASING || animal->activity == FLEEING;
    const AnimalRef other = busy ? other_party(flock, species, animal) : (AnimalRef){0};
    if (other.animal) {
        print_to(add_fact(&next, animal->activity == CHASING ? "hunts" : "flees"), size,
                 "%s %" PRIu64, model->species[other.species].name, other.animal->item.id);
    }
    return (uint32_t)(next - facts);
}
