#include "lab/sheet.h"

#include "base/hash.h"
#include "formats/paths.h"
#include "formats/table.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DRAFT_BYTES = 32 << 10 };

bool sheet_open(Sheet *sheet, const char *path, bool resumes, Error *error) {
    /* Nothing can be put beside another process's descriptor either. */
    sheet->regular = !path_is_stream(path) && strncmp(path, "/proc/", 6) != 0;
    if (resumes && !sheet->regular) {
        return refuse(error, "--resume needs a regular file to go on with: add -o runs.csv, say");
    }
    sheet->draft = open_memstream(&sheet->text, &sheet->text_size);
    if (!sheet->draft) {
        return cannot(error, "write", path);
    }
    if (!output_open(&sheet->output, path, resumes ? OUTPUT_APPEND : OUTPUT_STREAM, error)) {
        return false;
    }
    if (resumes && sheet->output.flushed > 0) {
        sheet->old_size = (uint64_t)sheet->output.flushed;
        sheet->old = fopen(path, "rb");
        return sheet->old || cannot(error, "read", path);
    }
    return true;
}

void sheet_abandon(Sheet *sheet) {
    if (sheet->draft) {
        fclose(sheet->draft);
    }
    if (sheet->old) {
        fclose(sheet->old);
    }
    free(sheet->text);
    output_abandon(&sheet->output);
    *sheet = (Sheet){0};
}

bool sheet_refuse(const Sheet *sheet, uint64_t line, const char *fault, Error *error) {
    return refuse(error,
                  "%s:%" PRIu64 ": %s, so this is another sweep's file, and is left alone; give "
                  "the command that made it, or another -o",
                  sheet->output.name, line, fault);
}

static void pass(Sheet *sheet, uint8_t byte) {
    sheet->hash = stir(sheet->hash, byte);
    sheet->lines += byte == '\n';
    sheet->at++;
}

bool sheet_commit(Sheet *sheet, Error *error) {
    if (fflush(sheet->draft) != 0 || ferror(sheet->draft)) {
        return cannot(error, "write", sheet->output.name);
    }
    const size_t size = (size_t)ftell(sheet->draft);
    size_t known = 0;
    rewind(sheet->draft);
    for (; known < size && sheet->at < sheet->old_size; known++) {
        if (getc(sheet->old) != (uint8_t)sheet->text[known]) {
            return sheet_refuse(
                sheet, sheet->lines + 1,
                sheet->lines > 0 ? "the run gives another row now" : "the header differs", error);
        }
        pass(sheet, (uint8_t)sheet->text[known]);
    }
    for (size_t i = known; i < size; i++) {
        pass(sheet, (uint8_t)sheet->text[i]);
    }
    if (sheet->copy && !sheet->regular && sheet->copy->size <= TABLE_SIZE_MAX) {
        memcpy(buffer_extend(sheet->copy, size), sheet->text, size);
    }
    fwrite(sheet->text + known, 1, size - known, sheet->output.file);
    return output_flush(&sheet->output, error);
}

bool sheet_spill(Sheet *sheet, Error *error) {
    return ftell(sheet->draft) < DRAFT_BYTES || (sheet_commit(sheet, error) && !sheet->stopped());
}

bool sheet_move(Sheet *sheet, uint64_t place, Error *error) {
    if (place < sheet->at) {
        sheet->at = sheet->hash = sheet->lines = 0;
    }
    if (fseeko(sheet->old, (off_t)sheet->at, SEEK_SET) != 0) {
        return cannot(error, "read", sheet->output.name);
    }
    for (int byte = 0; sheet->at < place; pass(sheet, (uint8_t)byte)) {
        errno = EIO; /* if it has shrunk */
        if ((byte = getc(sheet->old)) == EOF) {
            return cannot(error, "read", sheet->output.name);
        }
    }
    return true;
}

bool sheet_close(Sheet *sheet, Error *error) {
    return sheet->at < sheet->old_size
               ? sheet_refuse(sheet, sheet->lines + 1, "this line is one too many", error)
               : output_close(&sheet->output, error);
}
