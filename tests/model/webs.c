#include "webs.h"

const Model *web_model(uint32_t species, uint32_t foods) {
    static const Model *models[SPECIES_MAX + 1][FOODS_MAX + 1];
    Declaration declaration = {.preset = &web_preset, .count = species + foods};
    for (uint32_t i = 0; i < declaration.count; i++) {
        DeclaredKind *kind = &declaration.kinds[i];
        print_to(kind->name, KIND_NAME, i < species ? "s%u" : "f%u", i < species ? i : i - species);
        memcpy(kind->plural, kind->name, KIND_NAME);
        kind->like = i < species ? LIKE_PREY + i % 2 : LIKE_FOOD;
    }
    const Model **model = &models[species][foods];
    return *model ? *model : (*model = model_create(&declaration));
}

Terrain random_map(Dice *dice) {
    const uint32_t width = TERRAINS + dice_below(dice, dice_below(dice, 4) ? 20 : 200);
    const uint32_t height = 1 + dice_below(dice, 30);
    Terrain map = terrain_make((int32_t)width, (int32_t)height);
    for (uint32_t i = 0; i < width * height; i++) {
        if (i < TERRAINS || dice_below(dice, 4) == 0) {
            map.tiles[i] = (uint8_t)(i < TERRAINS ? i : dice_below(dice, TERRAINS));
        } else {
            map.tiles[i] = map.tiles[i >= width && dice_below(dice, 2) ? i - width : i - 1];
        }
    }
    terrain_recount(&map);
    return map;
}

typedef struct {
    const Model *model;
    Settings settings;
    Dice dice;
    const char *section;
} Draft;

static uint32_t row_for(const Draft *draft, const char *key) {
    char name[NAME_TEXT];
    print_to(name, sizeof name, "%s.%s", draft->section, key);
    const uint32_t row = settings_find(&draft->model->settings, name);
    assert_int_not_equal(row, NONE);
    return row;
}

static void draw(Draft *draft, const char *key, double low, double high) {
    const uint32_t row = row_for(draft, key);
    const double value = dice_between(&draft->dice, low, high);
    draft->settings.values[row] =
        draft->model->rows[row].type == SETTING_REAL ? value : floor(value);
}

/* Half the time it is 0. */
static void draw_or_not(Draft *draft, const char *key, double high) {
    draw(draft, key, 0, high * dice_below(&draft->dice, 2));
}

static void put_list(Draft *draft, const char *key, uint32_t mask) {
    const uint32_t index = row_for(draft, key);
    const Setting *row = &draft->model->rows[index];
    char text[VALUE_TEXT] = "";
    for (uint32_t i = 0; row->choices[i]; i++) {
        if (mask >> i & 1) {
            const bool priced = row->max > 0 && dice_below(&draft->dice, 2);
            append_to(text, sizeof text, priced ? " %s:%u" : " %s", row->choices[i], 11 + i);
        }
    }
    Value value;
    Error error;
    assert_true(value_parse(row, *text ? text : "none", &value, &error));
    settings_put(&draft->model->settings, &draft->settings, index, value);
}

static void draw_habitat(Draft *draft, const char *key) {
    const Habitat needed =
        1U << (draft->settings.contents ? dice_below(&draft->dice, TERRAINS) : 0);
    put_list(draft, key, needed | dice_below(&draft->dice, ANY_TERRAIN + 1));
}

static void draw_species(Draft *draft, uint32_t species, double top_speed) {
    static const struct {
        const char *key;
        double low, high;
    } ranges[] = {
        {"start", 0, 25},        {"cap", 25, 45},          {"burn", 1, 40},
        {"meal", 5, 50},         {"breed_energy", 30, 90}, {"birth_rate", 0, 3},
        {"maturity", 0, 1},      {"cooldown", 0, 1},       {"sated", 70, 200},
        {"digest", 0, 1},        {"reach", 0, 14},         {"personal_space", 1, 30},
        {"flock_radius", 0, 90}, {"food_radius", 0, 150},  {"hunt_radius", 0, 300},
        {"fear_radius", 0, 90},
    };
    static const struct {
        const char *key;
        double high;
    } options[] = {
        {"flocking", 2},          {"death_rate", 0.3}, {"lifespan", 6},
        {"migrants", 300},        {"confusion", 1},    {"alleles", 6},
        {"speed_mutation", 0.5},  {"speed_cost", 5},   {"vigilance_mutation", 1},
        {"flocking_mutation", 1},
    };
    draft->section = draft->model->species[species].name;
    FOR_EACH(range, ranges) {
        draw(draft, range->key, range->low, range->high);
    }
    FOR_EACH(option, options) {
        draw_or_not(draft, option->key, option->high);
    }
    draw(draft, "speed", top_speed / 10, top_speed);
    draw(draft, "flee_speed", top_speed / 10, top_speed);
    draw(draft, "chase_speed", top_speed / 10, top_speed);
    const uint64_t bits = dice_bits(&draft->dice);
    const uint32_t foods = ~0U << draft->model->species_count;
    put_list(draft, "eats", (uint32_t)bits & ((uint32_t)(bits >> 32) | foods) & ~(1U << species));
    draw_habitat(draft, "lives_on");
}

static void draw_surroundings(Draft *draft) {
    for (uint32_t f = 0; f < draft->model->food_count; f++) {
        draft->section = draft->model->foods[f].name;
        draw(draft, "sites", 0, 90);
        draw(draft, "regrow", 0, 1.5);
        draw(draft, "energy", 1, 10);
        draw_habitat(draft, "grows_on");
    }
    draft->section = "world";
    draw(draft, "width", 40, 500);
    draw(draft, "height", 40, 250);
    draw(draft, "edges", 0, 2);
    draw(draft, "seed", 0, 1e6);
    draft->section = "season";
    draw_or_not(draft, "length", 4);
    draw(draft, "strength", 0, 1);
    draft->section = "disease";
    draw(draft, "host", 0, draft->model->species_count + 1);
    draw(draft, "radius", 0, 80);
    draw(draft, "rate", 0, 5);
    draw(draft, "duration", 0, 1.5);
    draw_or_not(draft, "lethality", 1);
    draw_or_not(draft, "immunity", 1);
}

World *random_web(uint64_t seed, double top_speed) {
    Draft draft = {.dice = {.key = scramble(seed)}};
    const uint32_t species = 1 + dice_below(&draft.dice, SPECIES_MAX);
    const Model *model = draft.model = web_model(species, dice_below(&draft.dice, FOODS_MAX + 1));
    Terrain map = random_map(&draft.dice);
    settings_reset(&model->settings, &draft.settings);
    if (seed % 4 != 0) {
        settings_put(&model->settings, &draft.settings, model->map,
                     (Value){.text = "random.map", .contents = &map});
    }
    draw_surroundings(&draft);
    for (uint32_t s = 0; s < species; s++) {
        draw_species(&draft, s, top_speed);
    }
    Error error;
    if (!world_check(model, &draft.settings, &error)) {
        fail_msg("%s", error.text);
    }
    World *world = world_create(model, &draft.settings);
    world->settings.contents = NULL;
    terrain_free(&map);
    return world;
}

void meddle_at_random(World *world, Dice *dice) {
    const Place place = dice_place(dice);
    const uint32_t amount = dice_below(dice, 60);
    const bool wraps = world->space.edges == EDGES_WRAP;
    switch (dice_below(dice, 5)) {
    case 0:
        world_add(world, dice_below(dice, world->model->species_count), amount / 6, &place);
        break;
    case 1:
        web_engine.web->infect(world, amount / 20, &place);
        break;
    case 2:
        assert_true(change(world, wraps ? "world.edges=walls" : "world.edges=wrap"));
        break;
    default:
        world_paint(world, (TerrainType)dice_below(dice, TERRAINS), place, (float)amount);
    }
}
