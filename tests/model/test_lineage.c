/* Species and ancestors, within their bounds. */
#include "creatures.h"
#include "sim/lineage.h"

/* No one is born or dies, and there is a census every 50 steps. */
#define FROZEN BARE FREE "creature.lifespan=1e6 creature.cap=600 creature.choosiness=0.3 "

enum { CENSUS = 50, IDS_MAX = 1 << 16 };

static void put_group(World *world, uint32_t count, double lobes) {
    for (uint32_t i = 0; i < count; i++) {
        Animal *animal = put_creature(world, 0, 50, 0);
        set_gene(animal, M1, lobes);
    }
}

/* The newest are the last to have been put. */
static void remove_after(World *world, uint64_t id) {
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        Animal *animal = population_at(&world->populations[0], i);
        animal->item.place = at(world, animal->item.id > id ? 10 : 50, 20);
    }
    world_remove_near(world, 0, at(world, 10, 20), 1);
}

static uint32_t taxon_of(const World *world, uint64_t id) {
    return GENETICS->kin_of(find(world, id)).taxon;
}

/* The means must be 0.375 apart, which is over three lobes. */
TEST(a_split_needs_ten_on_each_side_a_gap_and_five_censuses) {
    static const struct {
        const char *words;
        uint32_t count, lobes, species;
    } scenes[] = {{"", 10, 7, 2},
                  {"", 9, 7, 1},
                  {"", 10, 6, 1},
                  {"creature.choosiness=0.28", 10, 6, 2},
                  {"creature.choosiness=0", 10, 14, 1}};
    FOR_EACH(scene, scenes) {
        World *world = lajfi_with(FROZEN "%s", scene->words);
        put_group(world, 15, 3);
        put_group(world, scene->count, scene->lobes);
        run(world, 5 * CENSUS - 1);
        assert_int_equal(column(world, "species"), 1);
        world_step(world);
        assert_int_equal(column(world, "species"), scene->species);
        for (uint64_t id = 1; id <= world->last_id; id++) {
            assert_int_equal(taxon_of(world, id), id <= 15 ? 1 : scene->species);
        }
        world_destroy(world);
    }
}

TEST(a_species_has_a_parent_a_body_and_its_times) {
    World *world = lajfi_with(FROZEN);
    put_group(world, 15, 3);
    put_group(world, 10, 9);
    put_group(world, 1, 10);
    run(world, 7 * CENSUS);
    const Taxon *daughter = lineage_taxon(world->lineage, 2);
    assert_true(daughter->parent == 1 && daughter->count == 11 && !daughter->extinct);
    assert_int_not_equal(daughter->hue, lineage_taxon(world->lineage, 1)->hue);
    remove_after(world, 15);
    run(world, 3 * CENSUS);
    assert_true(daughter->extinct && daughter->most == 11 && column(world, "species") == 1);
    assert_true(daughter->origin == 250 && daughter->end == 400);
    assert_near(genome_unpack(&daughter->typical).genes[M1], 9, 0);
    assert_memory_equal(daughter->counts, ((uint32_t[]){0, 0, 0, 0, 0, 11, 11, 11, 0}),
                        9 * sizeof(uint32_t));
    assert_int_equal(world->event_count, 2);
    assert_true(world->events[0].kind == EVENT_SPECIATION &&
                world->events[1].kind == EVENT_EXTINCTION);
    world_destroy(world);
}

TEST(species_that_grow_alike_merge_after_five_censuses) {
    World *world = lajfi_with(FROZEN);
    put_group(world, 15, 3);
    put_group(world, 10, 9);
    run(world, 5 * CENSUS);
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        Animal *animal = population_at(&world->populations[0], i);
        set_gene(animal, M1, animal->item.id > 15 ? 4 : 3);
    }
    run(world, 5 * CENSUS - 1);
    assert_int_equal(column(world, "species"), 2);
    world_step(world);
    assert_true(column(world, "species") == 1 && taxon_of(world, 25) == 1);
    world_destroy(world);
}

/* Sixty daughters come and go. Those with even numbers are the larger, so all of them stay. */
TEST(a_full_tree_drops_the_least_of_the_extinct) {
    World *world = lajfi_with(FROZEN);
    const Lineage *lineage = world->lineage;
    put_group(world, 15, 3);
    for (uint32_t number = 2; number <= 61; number++) {
        put_group(world, number % 2 ? 10 : 12, 9);
        run(world, 5 * CENSUS);
        remove_after(world, 15);
        run(world, CENSUS);
        assert_int_equal(lineage->last_taxon, number);
        assert_int_equal(lineage->taxon_count, MIN(number, 48));
    }
    for (uint32_t number = 2; number <= 60; number += 2) {
        assert_non_null(lineage_taxon(lineage, number));
    }
    /* Of 361 censuses, every fourth is left. */
    assert_int_equal(lineage->sample_count, 91);
    for (uint32_t i = 1; i < 91; i++) {
        assert_int_equal(lineage_taxon(lineage, 1)->counts[i],
                         4 * i % 6 ? 25 + 2 * (4 * i / 6 % 2 == 0) : 15);
    }
    world_destroy(world);
}

/* Everyone who ever lived, by id, going by the events. */
static struct {
    uint64_t parent, born_at;
    uint32_t fame[FAMES];
    bool dead;
} register_of[IDS_MAX];

static void enter_event(const World *world, const Event *event) {
    const char *text = lajfi_engine.genetics->event_texts[event->kind];
    const uint64_t id = event->ids[0];
    if (strstr(text, "born")) {
        assert_true(id < IDS_MAX);
        register_of[id].parent = event->ids[1];
        register_of[id].born_at = world->step;
        register_of[event->ids[1]].fame[FAME_CHILDREN]++;
        register_of[event->ids[2]].fame[FAME_CHILDREN]++;
    } else if (event->flash || strstr(text, "starved") || strstr(text, "old age")) {
        register_of[id].dead = true;
        register_of[id].fame[FAME_AGE] =
            (uint32_t)(world->step - register_of[id].born_at - event->flash);
        register_of[event->ids[1]].fame[FAME_KILLS] += event->flash;
    }
}

/* What is remembered of its line is part of the true one, and ends with the founder. */
static void assert_true_line(const World *world, uint64_t id, uint32_t counts[2]) {
    uint64_t next = id;
    for (; id; id = register_of[id].parent) {
        counts[id == next]++;
        if (id == next) {
            const Individual one = lineage_find(world, id);
            assert_int_equal(one.id, id);
            assert_int_equal(one.kin.children, register_of[id].fame[FAME_CHILDREN]);
            next = one.kin.forebear;
        } else {
            assert_int_not_equal(register_of[id].parent, 0);
        }
    }
    assert_int_equal(next, 0);
}

static void assert_best_of_the_dead(const World *world, Fame fame) {
    const Individual *famous = world->lineage->famous[fame];
    for (uint32_t place = 0; place < FAMOUS_EACH; place++) {
        const uint32_t feat = register_of[famous[place].id].fame[fame];
        uint32_t better = 0;
        for (uint64_t id = 1; id <= world->last_id; id++) {
            better += register_of[id].dead && register_of[id].fame[fame] > feat;
        }
        assert_true(register_of[famous[place].id].dead && better <= place);
        assert_int_equal(fame_of(&famous[place], fame), feat);
    }
}

TEST(ancestors_thin_out_but_lead_to_a_founder_and_the_best_are_kept) {
    World *world = lajfi_with("world.seed=3");
    uint32_t most = 0;
    for (uint64_t seen = 0; world->step < 80000;) {
        world_step(world);
        for (; seen < world->event_count; seen++) {
            enter_event(world, &world->events[seen % EVENTS_KEPT]);
        }
        most = MAX(most, world->lineage->ancestor_count);
    }
    assert_true(most == 448 && count_of(world, 0) > 0);
    for (uint32_t i = 0; i < count_of(world, 0); i++) {
        uint32_t counts[2] = {0}; /* forgotten, remembered */
        assert_true_line(world, animal_at(world, 0, i)->item.id, counts);
        assert_true(counts[0] > 0 && counts[1] >= 16);
    }
    for (Fame fame = 0; fame < FAMES; fame++) {
        assert_best_of_the_dead(world, fame);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_split_needs_ten_on_each_side_a_gap_and_five_censuses),
        cmocka_unit_test(a_species_has_a_parent_a_body_and_its_times),
        cmocka_unit_test(species_that_grow_alike_merge_after_five_censuses),
        cmocka_unit_test(a_full_tree_drops_the_least_of_the_extinct),
        cmocka_unit_test(ancestors_thin_out_but_lead_to_a_founder_and_the_best_are_kept),
    };
    return cmocka_run_group_tests_name("lineage", tests, NULL, NULL);
}
