#include "formats/stl.h"

#include "body/mesh.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 80, FACET_SIZE = 50, FACETS_AT_ONCE = 512 };

static uint8_t *put_whole(uint8_t *at, uint32_t value) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    memcpy(at, bytes, sizeof bytes);
    return at + sizeof bytes;
}

static uint8_t *put_point(uint8_t *at, Point point) {
    uint32_t bits[3];
    memcpy(bits, &point, sizeof bits);
    return put_whole(put_whole(put_whole(at, bits[0]), bits[1]), bits[2]);
}

static void put_facet(uint8_t *at, const Point corners[3]) {
    at = put_point(at, point_unit(point_cross(point_subtract(corners[1], corners[0]),
                                              point_subtract(corners[2], corners[0]))));
    put_point(put_point(put_point(at, corners[0]), corners[1]), corners[2]);
}

void stl_write(FILE *file, const Body *body, double size, bool based) {
    const Mesh mesh = mesh_body(body, size, based);
    /* A header that began with "solid" would be taken for the text form. */
    uint8_t header[HEADER_SIZE + 4] = "termarium creature, in millimetres";
    put_whole(header + HEADER_SIZE, mesh.count);
    fwrite(header, sizeof header, 1, file);
    uint8_t facets[FACETS_AT_ONCE][FACET_SIZE] = {{0}};
    for (uint32_t first = 0; first < mesh.count; first += FACETS_AT_ONCE) {
        const uint32_t count = MIN(mesh.count - first, FACETS_AT_ONCE);
        for (uint32_t i = 0; i < count; i++) {
            put_facet(facets[i], mesh.triangles[first + i].corners);
        }
        fwrite(facets, FACET_SIZE, count, file);
    }
    free(mesh.triangles);
}
