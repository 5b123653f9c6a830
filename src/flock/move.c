/* The first half of a step. Animals sense only the grids and the headings, which hold the state as
 * the step began, so each can move as soon as it has chosen. */
#include "neighbours.h"
#include "state.h"

typedef struct {
    Vec urge;
    float top_speed;
    Activity activity;
} Intent;

static void add_urge(Intent *intent, Vec direction, float weight) {
    intent->urge = vec_add(intent->urge, vec_resize(direction, weight));
}

static Nearest look_for(const Flock *flock, const Boid *boid, const Grid *grid, float radius,
                        const int32_t *hidden) {
    const Item *self = &boid->animal.item;
    return grid_nearest(grid, &flock->world.space, self->place, radius, hidden,
                        world_lot(&flock->world, self->id, DRAW_TARGET));
}

static Intent prey_intent(const Flock *flock, const Boid *boid, const Neighbours *neighbours) {
    const Habits *habits = &flock->habits[PREY];
    const Population *predators = &flock->world.populations[PREDATOR];
    const bool in_flock = vec_square(neighbours->heading) > 0 && habits->alignment > 0;
    Intent intent = {.top_speed = habits->speed, .activity = in_flock ? FLOCKING : ROAMING};
    add_urge(&intent, neighbours->crowding, -habits->separation);
    add_urge(&intent, neighbours->heading, habits->alignment);
    add_urge(&intent, neighbours->centre, habits->cohesion);

    if (flock->world.food.ripe > 0 && is_hungry(boid, habits)) {
        const Nearest food =
            look_for(flock, boid, &flock->food_grid, habits->food_radius, flock->world.food.growth);
        if (food.index != NONE) {
            add_urge(&intent, food.offset, habits->appetite);
            intent.activity = FORAGING;
        }
    }
    if (predators->count > 0) {
        const Nearest threat = look_for(flock, boid, &predators->grid, habits->fear_radius, NULL);
        if (threat.index != NONE) {
            add_urge(&intent, threat.offset, -habits->fear);
            intent.top_speed = habits->sprint;
            intent.activity = FLEEING;
        }
    }
    return intent;
}

static Intent predator_intent(const Flock *flock, const Boid *boid, const Neighbours *neighbours) {
    const Habits *habits = &flock->habits[PREDATOR];
    Intent intent = {.top_speed = habits->speed, .activity = ROAMING};
    add_urge(&intent, neighbours->crowding, -habits->separation);
    if (!is_hungry(boid, habits)) {
        intent.activity = boid->since_meal < habits->digest ? DIGESTING : SATED;
        return intent;
    }
    const Grid *prey = &flock->world.populations[PREY].grid;
    const Nearest quarry = look_for(flock, boid, prey, habits->food_radius, NULL);
    if (quarry.index != NONE) {
        add_urge(&intent, quarry.offset, habits->appetite);
        intent.top_speed = habits->sprint;
        intent.activity = CHASING;
    }
    return intent;
}

/* Between half the top speed and the top speed. From a standstill, any way is as good. */
static Vec hold_speed(Vec velocity, float top_speed, Dice *dice) {
    const float speed = sqrtf(vec_square(velocity));
    if (speed < 1e-6F) {
        return vec_scale(dice_direction(dice), top_speed / 2);
    }
    const float raised = MAX(speed, top_speed / 2);
    return vec_scale(velocity, MIN(raised, top_speed) / speed);
}

static void act(const World *world, const Habits *habits, Animal *animal, Intent intent) {
    Dice dice = world_dice(world, animal->item.id, DRAW_WANDER);
    const Vec urge = vec_add(intent.urge, vec_scale(dice_in_square(&dice), habits->wander));
    const Vec velocity = vec_add(animal->velocity, vec_scale(urge, habits->agility));
    animal->velocity = hold_speed(velocity, intent.top_speed, &dice);
    animal->activity = (uint8_t)intent.activity;
    space_move(&world->space, &animal->item.place, &animal->velocity, 1.0 / STEPS_PER_SECOND);
}

static void note_headings(Flock *flock) {
    for (uint32_t i = 0; i < flock->world.populations[PREY].count; i++) {
        const Vec heading = vec_resize(boid_at(flock, PREY, i)->animal.velocity, TERM_UNIT);
        flock->heading_x[i] = (int32_t)heading.x;
        flock->heading_y[i] = (int32_t)heading.y;
    }
}

static void move_species(Flock *flock, uint32_t species) {
    const World *world = &flock->world;
    const Population *population = &world->populations[species];
    const Habits *habits = &flock->habits[species];
    Senses senses =
        senses_make(&population->grid, &world->space, habits->personal_space, habits->flock_radius);
    if (species == PREY) {
        senses.heading_x = flock->heading_x;
        senses.heading_y = flock->heading_y;
    }
    for (uint32_t i = 0; i < population->count; i++) {
        Boid *boid = boid_at(flock, species, i);
        const Neighbours neighbours = sense_neighbours(&senses, i);
        act(world, habits, &boid->animal,
            species == PREY ? prey_intent(flock, boid, &neighbours)
                            : predator_intent(flock, boid, &neighbours));
    }
}

void flock_move(Flock *flock) {
    World *world = &flock->world;
    const Habits *prey = &flock->habits[PREY];
    population_sort(&world->populations[PREY], &world->space,
                    MAX(prey->flock_radius, prey->personal_space));
    population_sort(&world->populations[PREDATOR], &world->space,
                    flock->habits[PREDATOR].personal_space);
    note_headings(flock);
    move_species(flock, PREY);
    move_species(flock, PREDATOR);
}
