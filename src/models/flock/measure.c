/* The columns of a web's CSV. */
#include "state.h"

typedef enum {
    COUNTED,
    BORN,
    ARRIVED,
    STARVED,
    EATEN,
    DIED,
    REMOVED,
    ENERGY,
    ORDER, /* up to here, every species has one of each */
    ALLELES_LEFT,
    RIPE,
    GRAZED,
    TRAIT_MEAN,
    OF_HEALTH,
    INFECTIONS
} Quantity;

static const char *const endings[] = {"",      "_born",    "_arrived", "_starved", "_eaten",
                                      "_died", "_removed", "_energy",  "_order"};
static const char *const health_names[HEALTHS] = {"susceptible", "infected", "recovered"};

static const Column classic_columns[] = {
    {"prey", 0, COUNTED, 0, 0, false},
    {"predators", 0, COUNTED, 1, 0, false},
    {"food", 0, RIPE, 0, 0, false},
    {"prey_born", 0, BORN, 0, 0, true},
    {"prey_starved", 0, STARVED, 0, 0, true},
    {"prey_eaten", 0, EATEN, 0, 0, true},
    {"predators_born", 0, BORN, 1, 0, true},
    {"predators_starved", 0, STARVED, 1, 0, true},
    {"food_eaten", 0, GRAZED, 0, 0, true},
    {"prey_energy", 3, ENERGY, 0, 0, false},
    {"predator_energy", 3, ENERGY, 1, 0, false},
    {"prey_speed", 4, TRAIT_MEAN, 0, 0, false},
    {"prey_vigilance", 4, TRAIT_MEAN, 1, 0, false},
    {"prey_flocking", 4, TRAIT_MEAN, 2, 0, false},
    {"predator_speed", 4, TRAIT_MEAN, 3, 0, false},
};

/* Unless the model has it already. Returns its index. */
static uint32_t add(Model *model, const char *stem, const char *ending, Quantity quantity,
                    uint32_t subject) {
    static const int32_t decimals[INFECTIONS + 1] = {[ENERGY] = 3, [ORDER] = 4, [TRAIT_MEAN] = 4};
    for (uint32_t i = 0; i < model->column_count; i++) {
        if (model->columns[i].quantity == quantity && model->columns[i].subject == subject) {
            return i;
        }
    }
    uint32_t needs = quantity >= OF_HEALTH ? model->host : 0;
    needs = quantity == ALLELES_LEFT ? model->species[subject].start - START + ALLELES : needs;
    const bool accumulates =
        (quantity >= BORN && quantity <= REMOVED) || quantity == GRAZED || quantity == INFECTIONS;
    return model_add_column(model,
                            (Column){model_text(model, "%s%s", stem, ending), decimals[quantity],
                                     quantity, subject, needs, accumulates});
}

void flock_add_columns(Model *model, bool classic) {
    for (size_t i = 0; classic && i < COUNT(classic_columns); i++) {
        model_add_column(model, classic_columns[i]);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        model->species[s].column = add(model, model->species[s].name, "", COUNTED, s);
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        model->foods[f].column = add(model, model->foods[f].name, "", RIPE, f);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        for (Quantity quantity = BORN; quantity <= ORDER; quantity++) {
            add(model, model->species[s].name, endings[quantity], quantity, s);
        }
        for (uint32_t i = s * TRAIT_KINDS; i < (s + 1) * TRAIT_KINDS; i++) {
            add(model, model->traits[i].name, "", TRAIT_MEAN, i);
        }
    }
    for (uint32_t f = 0; f < model->food_count; f++) {
        add(model, model->foods[f].name, "_eaten", GRAZED, f);
    }
    for (uint32_t s = 0; s < model->species_count; s++) {
        add(model, model->species[s].name, "_alleles", ALLELES_LEFT, s);
    }
    model->health_column = model->column_count;
    for (uint32_t health = 0; health < HEALTHS; health++) {
        add(model, health_names[health], "", OF_HEALTH, health);
    }
    add(model, "infections", "", INFECTIONS, 0);
    model->animal_columns[model->animal_column_count++] = (Column){.name = "allele"};
    model->animal_columns[model->animal_column_count++] = (Column){.name = "health"};
}

/* Summed in whole numbers, so that the order of the animals cannot show. */
static double order_of(const Population *population) {
    enum { UNIT = 1 << 20 };
    int64_t x = 0;
    int64_t y = 0;
    for (uint32_t i = 0; i < population->count; i++) {
        const Vec heading = vec_resize(population_at(population, i)->velocity, UNIT);
        x += (int64_t)heading.x;
        y += (int64_t)heading.y;
    }
    const double length = sqrt((double)x * (double)x + (double)y * (double)y) / UNIT;
    return population->count ? length / population->count : (double)NAN;
}

static uint32_t alleles_left(const Flock *flock, uint32_t species) {
    if (flock->params[species].values[ALLELES] == 0) {
        return 0;
    }
    bool seen[ALLELES_MAX + 1] = {true};
    uint32_t left = 0;
    for (uint32_t i = 0; i < flock->world.populations[species].count; i++) {
        left += !seen[boid_at(flock, species, i)->allele];
        seen[boid_at(flock, species, i)->allele] = true;
    }
    return left;
}

static uint32_t hosts_with(const World *world, uint32_t health) {
    const uint32_t host = flock_host(world);
    uint32_t count = 0;
    for (uint32_t i = 0; host != NONE && i < world->populations[host].count; i++) {
        count += population_at(&world->populations[host], i)->health == health;
    }
    return count;
}

static double species_quantity(const Flock *flock, Quantity quantity, uint32_t species) {
    const Population *population = &flock->world.populations[species];
    const uint64_t *deaths = population->deaths;
    const double came = (double)(population->count + population_deaths(population));
    switch (quantity) {
    case BORN:
        return (double)population->born;
    case ARRIVED:
        return fmax(came - (double)population->born - flock->params[species].values[START], 0);
    case STARVED:
        return (double)deaths[FATE_STARVED];
    case EATEN:
        return (double)deaths[FATE_EATEN];
    case DIED:
        return (double)(deaths[FATE_AGED] + deaths[FATE_OTHER] + deaths[FATE_DISEASE]);
    case REMOVED:
        return (double)deaths[FATE_REMOVED];
    case ENERGY:
        return population_energy(population);
    case ORDER:
        return order_of(population);
    case ALLELES_LEFT:
        return alleles_left(flock, species);
    default:
        return population->count;
    }
}

/* Without heredity a trait's mean is 1, even for a species that has no animals. */
void flock_measure(const World *world, double *values) {
    const Flock *flock = (const Flock *)world;
    const bool varies = flock->varied && flock_varies(world);
    for (uint32_t i = 0; i < world->model->column_count; i++) {
        const Quantity quantity = world->model->columns[i].quantity;
        const uint32_t subject = world->model->columns[i].subject;
        if (quantity <= ALLELES_LEFT) {
            values[i] = species_quantity(flock, quantity, subject);
        } else if (quantity <= GRAZED) {
            const Food *food = &world->foods[subject];
            values[i] = quantity == RIPE ? food->ripe : (double)food->eaten;
        } else if (quantity == TRAIT_MEAN) {
            values[i] = varies ? world_trait(world, subject).mean : 1;
        } else {
            values[i] =
                quantity == OF_HEALTH ? hosts_with(world, subject) : (double)flock->infections;
        }
    }
}

bool flock_has_animal_column(const World *world, uint32_t column) {
    bool alleles = false;
    for (uint32_t s = 0; s < world->model->species_count; s++) {
        alleles |= ((const Flock *)world)->params[s].values[ALLELES] > 0;
    }
    return column == 0 ? alleles : flock_host(world) != NONE;
}

NumberText flock_animal_field(const World *world, uint32_t species, const Animal *animal,
                              uint32_t column) {
    const uint32_t allele = ((const Boid *)animal)->allele;
    NumberText text = {""};
    if (column == 0 && allele > 0) {
        print_to(text.text, sizeof text.text, "%u", allele);
    } else if (column == 1 && species == flock_host(world)) {
        print_to(text.text, sizeof text.text, "%s", health_names[animal->health]);
    }
    return text;
}
