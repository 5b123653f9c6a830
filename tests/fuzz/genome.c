/* A genome that is accepted can be written out and read again, and gives a body. */
#include "formats/genome.h"
#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const Genetics *genetics = model_with_genomes()->genetics;
    const Input input = {.name = "fuzz.ini", .bytes = bytes, .size = size};
    Genome genome;
    Error error;
    if (!genome_read(&genome, genetics, &input, &error)) {
        return 0;
    }
    Sink sink;
    Genome again;
    sink_open(&sink);
    genome_write(sink.file, genetics, &genome, "fuzz");
    const Input written = sink_close(&sink);
    require(genome_read(&again, genetics, &written, &error), "a written genome loads");
    for (uint32_t i = 0; i < genetics->table.count; i++) {
        require(again.genes[i] == genome.genes[i], genetics->table.rows[i].name);
    }
    free(sink.bytes);

    Body body;
    genetics->express(&genome, &body);
    genetics->colour(&genome);
    return 0;
}
