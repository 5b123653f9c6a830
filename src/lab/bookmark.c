#include "lab/bookmark.h"

#include "base/hash.h"
#include "formats/paths.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define HEADING "termarium sweep --resume\n"

void bookmark_name(BookmarkFile *file, const char *table) {
    print_to(file->path, sizeof file->path, "%s.resume", table);
}

static void transfer_averages(Average *averages, size_t count, Codec *codec) {
    for (Average *average = averages; average < averages + count; average++) {
        codec_u32(codec, &average->count, RUNS_MAX);
        if (average->count > 0) {
            codec_double(codec, &average->mean, -DBL_MAX, DBL_MAX);
            codec_double(codec, &average->squares, -DBL_MAX, DBL_MAX);
        }
    }
}

static void transfer_doubts(Doubts *doubts, Codec *codec) {
    codec_u32(codec, &doubts->count, DOUBTS_MAX);
    for (Doubt *doubt = doubts->list; doubt < doubts->list + doubts->count; doubt++) {
        uint32_t kind = doubt->kind;
        codec_u32(codec, &kind, DOUBT_CAP);
        doubt->kind = (DoubtKind)kind;
        codec_u32(codec, &doubt->subject, UINT32_MAX);
        codec_u32(codec, &doubt->line, UINT32_MAX);
        codec_u32(codec, &doubt->first_run, RUNS_MAX);
        codec_u32(codec, &doubt->runs, RUNS_MAX);
        codec_text(codec, doubt->text, sizeof doubt->text);
    }
}

/* It is written in place, so a checksum tells if that was broken off. */
static void transfer_checksum(Codec *codec) {
    const uint8_t *bytes = codec->mode == CODEC_READ ? codec->input : codec->output;
    uint64_t sum = 0;
    for (size_t i = 0; i < codec->at; i++) {
        sum = stir(sum, bytes[i]);
    }
    uint64_t stored = sum;
    codec_u64(codec, &stored, UINT64_MAX);
    codec_require(codec, stored == sum);
}

static void transfer(Bookmark *bookmark, Codec *codec) {
    Averages *averages = &bookmark->averages;
    char heading[] = HEADING;
    codec_bytes(codec, heading, strlen(HEADING));
    codec_u64(codec, &bookmark->sweep, UINT64_MAX);
    codec_u32(codec, &bookmark->next, RUNS_MAX);
    codec_u64(codec, &bookmark->size, INT64_MAX);
    codec_u64(codec, &bookmark->hash, UINT64_MAX);
    transfer_averages(averages->means, KINDS_MAX, codec);
    transfer_averages(averages->survivals, SPECIES_MAX, codec);
    transfer_averages(averages->capped, SPECIES_MAX, codec);
    transfer_averages(averages->periods, SPECIES_MAX, codec);
    transfer_averages(averages->lags, SPECIES_MAX, codec);
    transfer_averages(averages->columns, RESULT_COLUMNS, codec);
    transfer_doubts(&bookmark->doubts, codec);
    codec_bool(codec, &bookmark->doubts_lost);
    transfer_checksum(codec);
}

/* Whether the path holds a bookmark, or the start of one. Close `input` either way. */
static bool open_own(const char *path, Input *input) {
    struct stat status;
    Error unreadable;
    *input = (Input){0};
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           input_open(input, path, &unreadable) &&
           (input->size == 0 ||
            memcmp(input->bytes, HEADING, MIN(input->size, strlen(HEADING))) == 0);
}

static bool is_own(const char *path) {
    Input input;
    const bool own = open_own(path, &input);
    input_close(&input);
    return own;
}

bool bookmark_read(const BookmarkFile *file, Bookmark *bookmark) {
    Input input;
    bool read = open_own(file->path, &input);
    *bookmark = (Bookmark){0};
    if (read) {
        Codec codec = codec_reader(input.bytes, input.size, SAVE_VERSION);
        transfer(bookmark, &codec);
        read = !codec.broken;
    }
    input_close(&input);
    return read;
}

static uint32_t lines_up_to(uint32_t most, const char *path) {
    FILE *file = fopen(path, "rb");
    uint32_t lines = 0;
    for (int byte = 0; file && lines < most && (byte = getc(file)) != EOF;) {
        lines += byte == '\n';
    }
    if (file) {
        fclose(file);
    }
    return lines;
}

/* The first runs of a summary are only in the bookmark. */
bool bookmark_guards(const char *table) {
    BookmarkFile file = {0};
    Bookmark mark;
    bookmark_name(&file, table);
    if (path_is_stream(table) || !is_own(file.path)) {
        return false;
    }
    const bool has_averages = bookmark_read(&file, &mark) && mark.averages.survivals[0].count > 0;
    return lines_up_to(2, table) >= (has_averages ? 1 : 2);
}

void bookmark_write(BookmarkFile *file, Bookmark *bookmark) {
    if (!file->file && !file->unwritable) {
        file->file = fopen(file->path, is_own(file->path) ? "r+b" : "wbx");
        file->unwritable = !file->file;
    }
    if (file->file) {
        Codec codec = codec_writer();
        transfer(bookmark, &codec);
        rewind(file->file);
        fwrite(codec.output, 1, codec.at, file->file);
        fflush(file->file);
        free(codec.output);
    }
}

void bookmark_close(BookmarkFile *file, bool removes) {
    if (file->file) {
        fclose(file->file);
        file->file = NULL;
    }
    if (removes && is_own(file->path)) {
        remove(file->path);
    }
}
