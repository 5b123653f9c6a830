/* The rules by which a body's shape bears on its life, as termarium-models(7) gives them. */
#include "creatures.h"

#define FORM "creature.form=on "

typedef struct {
    double spikes, reach, bulk;
} Qualities;

/* A reach of 0, 0.5 or 1 is the sum 0.45 + 0.45², 0.6576 + 0.6576², or 0.7 + 0.7² + 0.7³. */
static Animal *shape(Animal *animal, Qualities wanted) {
    set_gene(animal, N1, 0.9 - 0.82 * wanted.spikes);
    set_gene(animal, N1B, 0.1 + 0.85 * wanted.bulk);
    set_gene(animal, LEVELS, 2 + (wanted.reach == 1));
    set_gene(animal, SCALE, (const double[]){0.45, 0.6576, 0.7}[(size_t)(2 * wanted.reach)]);
    return animal;
}

/* Plants take their kinds in turn. This one is left ripe, and no other. */
static void leave_plant(World *world, uint32_t plant, double x) {
    Food *food = &world->foods[0];
    for (uint32_t i = 0; i < food->count; i++) {
        food->growth[i] = i != plant;
    }
    food->ripe = 1;
    food->sites[plant].place = at(world, 40 + x, 20);
}

TEST(a_plant_feeds_by_the_fit_of_its_petals_and_is_ignored_under_a_quarter) {
    static const struct {
        uint32_t kinds, plant;
        double tolerance, lobes, gain;
    } scenes[] = {
        {0, 0, 2, 14, 26},         {1, 0, 2, 8, 26},    {1, 3, 2, 7, 20.8}, {1, 0, 2, 10, 13},
        {1, 0, 2, 11, 8},          {1, 0, 2, 12, 0},    {1, 0, 4, 12, 13},  {1, 0, 1, 6, 0},
        {1, 0, 1.7321, 5, 6.5003}, {1, 0, 1.732, 5, 0}, {2, 0, 2, 5, 26},   {2, 1, 2, 11, 26},
        {2, 1, 2, 5, 0},           {3, 0, 2, 3, 26},    {3, 1, 2, 8, 26},   {3, 2, 2, 13, 26},
        {3, 3, 2, 13, 0},          {4, 0, 2, 3, 26},    {4, 1, 2, 6, 26},   {4, 2, 2, 10, 26},
        {4, 3, 2, 13, 26},
    };
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(BARE FREE "plants.count=4 plants.energy=26 plants.kinds=%u "
                                            "plants.tolerance=%g",
                                  scene->kinds, scene->tolerance);
        set_gene(put_creature(world, 0, 50, 0), M1, scene->lobes);
        leave_plant(world, scene->plant, 1);
        world_step(world);
        assert_near(energy_of(world, 1), 50 + scene->gain, 1e-4);
        assert_true(is_doing(find(world, 1), scene->gain > 0 ? "eating" : "wandering"));
        world_destroy(world);
    }
}

/* 0.18 of a colour and two lobes are the sides of a triangle whose third is 0.3. */
TEST(mates_must_look_alike) {
    static const struct {
        double choosiness, lobes, shade;
        uint32_t colour, born;
    } scenes[] = {
        {0, 11, 1, RED, 1},          {0.3, 0, 0.299, RED, 1},  {0.3, 0, 0.301, RED, 0},
        {0.3, 0, 0.301, GREEN, 0},   {0.3, 0, 0.301, BLUE, 0}, {0.3, 2, 0.179, BLUE, 1},
        {0.3, 2, 0.181, BLUE, 0},    {0.3, 3, 0, RED, 0},      {0.361, 3, 0, RED, 1},
        {0.01, 0, 1, AGGRESSION, 1},
    };
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(BARE "creature.choosiness=%g", scene->choosiness);
        put_creature(world, 0, 100, 0);
        Animal *other = put_creature(world, 1, 100, 0);
        set_gene(other, M1, 3 + scene->lobes);
        set_gene(other, scene->colour, scene->shade);
        world_step(world);
        assert_int_equal(column(world, "born"), scene->born);
        world_destroy(world);
    }
}

TEST(each_quality_has_its_use_and_its_upkeep) {
    static const struct {
        const char *words;
        Qualities body;
        double energy, plant, gain, stride;
    } scenes[] = {
        {"", {1, 1, 1}, 50, 2.1, -0.8, 0.4},
        {"", {1, 1, 1}, 125, 1, 24.8, 0},
        {"", {1, 1, 1}, 126, 1, -0.5, 0.2},
        {FORM, {0, 0, 0}, 50, 2.1, -0.8, 0.4},
        {FORM, {1, 0, 0}, 50, 2.1, -0.8 - 0.24, 0.4},
        {FORM, {0.5, 0, 0}, 50, 2.1, -0.8 - 0.06, 0.4},
        {FORM, {0, 1, 0}, 50, 3.19, 24.8 - 0.24, 0},
        {FORM, {0, 1, 0}, 50, 3.21, -0.8 - 0.24, 0.4},
        {FORM, {0, 0.5, 0}, 50, 2.59, 24.8 - 0.06, 0},
        {FORM, {0, 0.5, 0}, 50, 2.61, -0.8 - 0.06, 0.4},
        {FORM, {0, 0, 1}, 250, 1, 34.8 - 0.1, 0},
        {FORM, {0, 0, 1}, 250.1, 1, -0.5 - 0.1, 0.19},
        {FORM, {0, 0, 0.5}, 187, 1, 29.8 - 0.025, 0},
        {FORM, {0, 0, 0.5}, 188, 1, -0.5 - 0.025, 0.195},
        {FORM, {1, 1, 1}, 50, 5, -0.8 - 0.58, 0.38},
    };
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(BARE "plants.count=1 %s", scene->words);
        shape(put_creature(world, 0, scene->energy, 0), scene->body);
        leave_plant(world, 0, scene->plant);
        world_step(world);
        assert_near(energy_of(world, 1), scene->energy + scene->gain, 1e-4);
        assert_near(distance(world, at(world, 40, 20), find(world, 1)->item.place), scene->stride,
                    1e-5);
        if (*scene->words) {
            assert_near(column(world, "mean_spikes"), scene->body.spikes, 2e-4);
            assert_near(column(world, "mean_reach"), scene->body.reach, 0.003);
            assert_near(column(world, "mean_bulk"), scene->body.bulk, 2e-4);
        }
        world_destroy(world);
    }
}

/* The strengths are 34 + 14 and 6 + 14. Spikes of 0.7 make the guard 2.4 times as strong, and so
 * the odds even; the attacker's own are of no use. */
TEST(spikes_defend) {
    enum { TRIALS = 2000 };
    static const struct {
        const char *words;
        double spikes, chance;
    } scenes[] = {{FORM, 0.7, 0.5}, {FORM, 0, 1}, {"", 0.7, 1}, {"creature.fights=off", 0, 0}};
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(BARE "%s", scene->words);
        for (uint32_t i = 0; i < TRIALS; i++) {
            put_creature(world, 0, 68, 1);
            shape(put_creature(world, 1, 12, 0), (Qualities){.spikes = scene->spikes});
            world_step(world);
            world_remove(world, 0, 2);
        }
        assert_chance(column(world, "killed"), TRIALS, scene->chance);
        world_destroy(world);
    }
}

TEST(founders_can_share_one_genome) {
    World *worlds[3] = {lajfi_with("creature.founders=one world.seed=1"),
                        lajfi_with("creature.founders=one world.seed=2"),
                        lajfi_with("world.seed=1")};
    const Genome first = GENETICS->genome_of(find(worlds[0], 1));
    assert_true(first.genes[M1] == 8 && first.genes[SPEED] == 0.6 && first.genes[SEGMENTS] == 0);
    for (size_t w = 0; w < 3; w++) {
        for (uint64_t id = 1; id <= 40; id++) {
            const Genome genome = GENETICS->genome_of(find(worlds[w], id));
            bool same = true;
            for (size_t i = 0; i < GENES_MAX; i++) {
                same &= genome.genes[i] == first.genes[i];
            }
            assert_int_equal(same, w == 0);
        }
        world_destroy(worlds[w]);
    }
}

/* Whole worlds, against a search of all pairs. */

enum { IDS_MAX = 1024, PLANTS = 360 };

typedef struct {
    Animal animal; /* as the step began; its id is 0 if it was not alive */
    Genome genome;
    Qualities body;
    uint64_t rested_at; /* a step */
    double energy;      /* that it should have, going by the events */
} Record;

typedef struct {
    const char *activity;
    Vec offset;
    double meal;
} Choice;

static Record records[IDS_MAX];

static void take_records(const World *world) {
    for (size_t id = 0; id < IDS_MAX; id++) {
        records[id].animal.item.id = 0;
    }
    assert_true(world->last_id < IDS_MAX / 2);
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        Record *record = &records[animal_at(world, 0, i)->item.id];
        record->animal = *animal_at(world, 0, i);
        record->genome = GENETICS->genome_of(animal_at(world, 0, i));
        record->energy = energy_amount(record->animal.energy);
        const double *genes = record->genome.genes;
        const double length =
            genes[SCALE] * (1 - pow(genes[SCALE], genes[LEVELS])) / (1 - genes[SCALE]);
        record->body = (Qualities){(0.9 - genes[N1]) / 0.82, fmin((length - 0.65) / 0.88, 1),
                                   (genes[N1B] - 0.1) / 0.85};
    }
}

static bool is_ready(const Record *record, uint64_t step) {
    return record->animal.item.id && record->animal.age >= ADULT && step >= record->rested_at &&
           energy_amount(record->animal.energy) >= 60;
}

static double unlikeness(const double *a, const double *b) {
    return hypot(hypot(a[RED] - b[RED], a[GREEN] - b[GREEN]),
                 hypot(a[BLUE] - b[BLUE], 0.12 * (a[M1] - b[M1])));
}

static Choice choose_mate(const World *world, const Record *self) {
    double nearest = energy_amount(self->animal.energy) < 70 ? 3 : 12;
    const double choosiness = setting(world, "creature.choosiness");
    Choice choice = {0};
    for (const Record *other = records; other <= records + world->last_id; other++) {
        const Vec offset =
            space_offset(&world->space, self->animal.item.place, other->animal.item.place);
        if (other != self && is_ready(other, world->step) && length_of(offset) <= nearest &&
            unlikeness(self->genome.genes, other->genome.genes) <= choosiness) {
            nearest = length_of(offset);
            choice = (Choice){nearest <= 3 ? "mating" : "courting", offset, 0};
        }
    }
    return choice;
}

/* After the step, a plant that was ripe for it is so still, or has only just been eaten. */
static Choice choose_plant(const World *world, const Record *self) {
    const Food *food = &world->foods[0];
    const bool sated = energy_amount(self->animal.energy) > 125 * (1 + self->body.bulk);
    double nearest = 12;
    Choice choice = {.activity = "wandering"};
    for (uint32_t i = 0; i < PLANTS && !sated; i++) {
        const double misfit = (self->genome.genes[M1] - (3 + 5 * (i % 3))) / 2;
        const double worth = 1 / (1 + misfit * misfit);
        const Vec offset =
            space_offset(&world->space, self->animal.item.place, food->sites[i].place);
        if (food->growth[i] <= 1 && worth >= 0.25 && length_of(offset) <= nearest) {
            nearest = length_of(offset);
            choice = nearest <= 2 * (1 + 0.6 * self->body.reach)
                         ? (Choice){"eating", offset, 30 * worth * (1 + 0.4 * self->body.bulk)}
                         : (Choice){"seeking a plant", offset, 0};
        }
    }
    return choice;
}

static void enter_event(const World *world, const Event *event) {
    const char *text = lajfi_engine.genetics->event_texts[event->kind];
    for (size_t i = 1; strstr(text, "born") && i <= 2; i++) {
        records[event->ids[i]].energy -= 30;
        records[event->ids[i]].rested_at = world->step + 50;
    }
    if (strstr(text, " ate ") || strstr(text, "fought")) {
        records[event->ids[1]].energy +=
            event->flash * 0.65 * fmax(records[event->ids[0]].energy, 0) - 3;
    }
}

/* Returns whether it has eaten. */
static bool audit(const World *world, const Animal *animal, Choice choice) {
    const Record *was = &records[animal->item.id];
    const Qualities body = was->body;
    const bool walked = is_doing(animal, "courting") || is_doing(animal, "seeking a plant");
    const double upkeep =
        1.2 * (body.spikes * body.spikes + body.reach * body.reach) + 0.5 * body.bulk * body.bulk;
    const double gain = energy_amount(animal->energy) - was->energy + 0.2 * (1 + upkeep) +
                        0.6 * walked + 0.3 * is_doing(animal, "wandering");
    if (is_doing(animal, "attacking")) {
        assert_true(energy_amount(was->animal.energy) < 70 &&
                    strcmp(choice.activity, "mating") != 0);
    } else {
        assert_string_equal(lajfi_engine.activities[animal->activity], choice.activity);
    }
    assert_near(gain, gain > 1 ? choice.meal : 0, 2e-4);
    if (walked) {
        const Vec moved = space_offset(&world->space, was->animal.item.place, animal->item.place);
        const double share =
            was->genome.genes[SPEED] * (1 - 0.05 * body.bulk) / length_of(choice.offset);
        assert_near(moved.x, share * (double)choice.offset.x, 1e-4);
        assert_near(moved.y, share * (double)choice.offset.y, 1e-4);
    }
    return gain > 1;
}

static void audit_step(World *world) {
    static Choice choices[IDS_MAX];
    const Population *creatures = &world->populations[0];
    const uint64_t last_id = world->last_id;
    const uint64_t deaths = creatures->deaths[FATE_STARVED] + creatures->deaths[FATE_AGED];
    uint64_t meals = world->foods[0].eaten;
    uint64_t seen = world->event_count;
    take_records(world);
    world_step(world);
    for (uint64_t id = 1; id <= last_id; id++) {
        choices[id] =
            is_ready(&records[id], world->step) ? choose_mate(world, &records[id]) : (Choice){0};
    }
    for (; seen < world->event_count; seen++) {
        enter_event(world, &world->events[seen % EVENTS_KEPT]);
    }
    for (uint32_t i = 0; i < creatures->count; i++) {
        const uint64_t id = animal_at(world, 0, i)->item.id;
        if (id <= last_id) {
            meals += audit(world, animal_at(world, 0, i),
                           choices[id].activity ? choices[id] : choose_plant(world, &records[id]));
        }
    }
    /* One can eat in the step in which it dies. */
    assert_in_range(world->foods[0].eaten, meals,
                    meals + creatures->deaths[FATE_STARVED] + creatures->deaths[FATE_AGED] -
                        deaths);
}

TEST(choices_agree_with_all_pairs_and_energy_balances) {
    static const char *const runs[] = {
        "world.seed=1 creature.choosiness=0.1501",
        "world.seed=2 world.edges=walls world.width=90 creature.founders=random "
        "creature.choosiness=0.7",
    };
    FOR_EACH(words, runs) {
        World *world = lajfi_with(RADIATION "%s", *words);
        memset(records, 0, sizeof records);
        while (world->step < 450) {
            audit_step(world);
        }
        assert_true(column(world, "born") > 30 && column(world, "killed") > 3);
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plant_feeds_by_the_fit_of_its_petals_and_is_ignored_under_a_quarter),
        cmocka_unit_test(mates_must_look_alike),
        cmocka_unit_test(each_quality_has_its_use_and_its_upkeep),
        cmocka_unit_test(spikes_defend),
        cmocka_unit_test(founders_can_share_one_genome),
        cmocka_unit_test(choices_agree_with_all_pairs_and_energy_balances),
    };
    return cmocka_run_group_tests_name("form", tests, NULL, NULL);
}
