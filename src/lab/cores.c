#define _GNU_SOURCE /* sched_getaffinity */

#include "lab/pool.h"

#include <sched.h>
#include <unistd.h>

uint32_t usable_cores(void) {
#ifdef __linux__
    cpu_set_t allowed[8]; /* a set holds 1024, and the largest kernels want room for 8192 */
    if (sched_getaffinity(0, sizeof allowed, allowed) == 0) {
        return (uint32_t)CPU_COUNT_S(sizeof allowed, allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (uint32_t)MAX(online, 1);
}
