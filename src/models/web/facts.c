/* What the inspector says of an animal. */
#include "rules/rules.h"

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

static bool eats(const Web *web, uint32_t hunter, uint32_t hunted) {
    for (uint32_t i = 0; i < web->params[hunter].quarry_count; i++) {
        if (web->params[hunter].quarry[i].kind == hunted) {
            return true;
        }
    }
    return false;
}

/* The nearest that it could be chasing, or fleeing from. */
static AnimalRef other_party(const Web *web, uint32_t species, const Animal *animal) {
    const World *world = &web->world;
    const bool chasing = animal->activity == CHASING;
    const Habitat habitat = chasing ? web->params[species].habitat : ANY_TERRAIN;
    AnimalRef nearest = {0};
    if (!chasing && animal->activity != FLEEING) {
        return nearest;
    }
    float least = INFINITY;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        const bool linked = chasing ? eats(web, species, s) : eats(web, s, species);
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

uint64_t web_opponent(const World *world, uint32_t species, const Animal *animal) {
    const Animal *other = other_party((const Web *)world, species, animal).animal;
    return other ? other->item.id : 0;
}

static char *add_fact(Fact **next, const char *label) {
    (*next)->label = label;
    return (*next)++->text;
}

uint32_t web_facts(const World *world, uint32_t species, const Animal *animal, Fact *facts) {
    const Web *web = (const Web *)world;
    const Model *model = world->model;
    const size_t size = sizeof facts->text;
    Fact *next = facts;
    print_to(add_fact(&next, "breeding"), size, "%s",
             breeding_state(&web->params[species], (const Boid *)animal));
    for (const Trait *trait = model->traits; trait < model->traits + model->trait_count; trait++) {
        if (trait->species == species && !trait->variable &&
            web_trait_varies(world, animal, trait)) {
            print_to(add_fact(&next, strrchr(trait->name, '_') + 1), size, "×%.2f",
                     trait->of(world, animal, trait));
        }
    }
    for (const AnimalColumn *column = web_animal_columns; column->name; column++) {
        const NumberText field = column->field(world, species, animal);
        if (*field.text) {
            print_to(add_fact(&next, column->name), size, "%s", field.text);
        }
    }
    if (web->rules) {
        next += rules_facts(web, species, animal, next, FACTS_MAX - 1 - (uint32_t)(next - facts));
    }
    const AnimalRef other = other_party(web, species, animal);
    if (other.animal) {
        print_to(add_fact(&next, animal->activity == CHASING ? "hunts" : "flees"), size,
                 "%s %" PRIu64, model->species[other.species].name, other.animal->item.id);
    }
    return (uint32_t)(next - facts);
}
