/* A lineage as bytes. Format 1 has none. */
#include "sim/lineage.h"

static void transfer_genome(const World *world, PackedGenome *genome, Codec *codec) {
    const SettingTable *genes = &world->model->genetics->table;
    for (uint32_t i = 0; i < genes->count; i++) {
        codec_i32(codec, &genome->genes[i], INT32_MAX);
        codec_require(codec, setting_allows(&genes->rows[i], genome->genes[i] / 1e4));
    }
}

static void transfer_individual(const World *world, Individual *individual, Codec *codec) {
    Kin *kin = &individual->kin;
    codec_u64(codec, &individual->id, world->last_id);
    if (individual->id == 0) {
        return;
    }
    codec_u64(codec, &kin->parents[0], individual->id - 1);
    codec_u64(codec, &kin->parents[1], individual->id - 1);
    codec_u64(codec, &kin->forebear, individual->id - 1);
    codec_u32(codec, &kin->generation, UINT32_MAX);
    codec_u32(codec, &kin->children, UINT32_MAX);
    codec_u32(codec, &kin->kills, UINT32_MAX);
    codec_u32(codec, &kin->taxon, UINT32_MAX);
    codec_u32(codec, &individual->age, UINT32_MAX);
    transfer_genome(world, &individual->genome, codec);
}

static void transfer_taxon(const World *world, Taxon *taxon, Codec *codec) {
    const Lineage *lineage = world->lineage;
    codec_u32(codec, &taxon->number, lineage->last_taxon);
    codec_require(codec, taxon->number > (taxon == lineage->taxa ? 0 : taxon[-1].number));
    codec_u32(codec, &taxon->parent, MAX(taxon->number, 1) - 1);
    codec_u64(codec, &taxon->end, world->step);
    codec_u64(codec, &taxon->origin, taxon->end);
    codec_bool(codec, &taxon->extinct);
    codec_u32(codec, &taxon->count, POPULATION_MAX);
    codec_u32(codec, &taxon->most, POPULATION_MAX);
    codec_u32(codec, &taxon->hue, TAXON_HUES - 1);
    codec_u32(codec, &taxon->splitting, INT16_MAX);
    codec_u32(codec, &taxon->fading, INT16_MAX);
    for (size_t i = 0; i < LOOKS; i++) {
        codec_i32(codec, &taxon->first_looks.along[i], 1 << 20);
    }
    transfer_genome(world, &taxon->typical, codec);
    for (uint32_t i = 0; i < lineage->sample_count; i++) {
        codec_u32(codec, &taxon->counts[i], POPULATION_MAX);
    }
}

void lineage_transfer(World *world, Codec *codec) {
    Lineage *lineage = world->lineage;
    codec_u32(codec, &lineage->ancestor_count, ANCESTORS_MAX);
    for (uint32_t i = 0; i < lineage->ancestor_count; i++) {
        transfer_individual(world, &lineage->ancestors[i], codec);
        codec_require(codec, lineage->ancestors[i].id > (i ? lineage->ancestors[i - 1].id : 0));
    }
    for (uint32_t i = 0; i < FAMES * FAMOUS_EACH; i++) {
        transfer_individual(world, &lineage->famous[i / FAMOUS_EACH][i % FAMOUS_EACH], codec);
    }
    codec_u32(codec, &lineage->last_taxon, INT32_MAX);
    codec_u32(codec, &lineage->taxon_count, TAXA_MAX);
    codec_u32(codec, &lineage->sample_count, TAXON_SAMPLES);
    codec_u64(codec, &lineage->censuses_a_sample, MAX(world->step, 1));
    for (uint32_t i = 0; i < lineage->taxon_count; i++) {
        transfer_taxon(world, &lineage->taxa[i], codec);
    }
}
