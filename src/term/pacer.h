/* Sends no faster than the link delivers. Neither the pty nor sshd reveals a backlog, so what is
 * sent ends in a query, and the terminal's answer shows when it arrived. Times are in seconds. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "base/base.h"

enum { PACKETS_KEPT = 256 };

/* Bytes that ended in a query. */
typedef struct {
    double sent_at, answered_at;
    size_t size;
} Packet;

/* Start from a zeroed one, and send a first query with as little before it as can be. */
typedef struct {
    Packet packets[PACKETS_KEPT];
    uint64_t sent, answered; /* counts of packets */
    size_t in_flight;        /* bytes */
    size_t unasked;          /* bytes that have gone since the last packet */
    double round_trip;       /* the shortest seen */
    double rate;             /* bytes a second; 0 until it is known */
    uint32_t slow_packets;   /* in a row, that took over 30 ms to pass */
    bool checking;           /* a check for lost answers is under way */
} Pacer;

/* How long a terminal has to give its first answer before it is taken to give none. */
#define PACER_GREETING 0.6

void pacer_sent(Pacer *pacer, size_t size, double now);
void pacer_answered(Pacer *pacer, double now);

/* Everything sent has arrived, whatever became of the answers. */
void pacer_settle(Pacer *pacer, double now);

static inline bool pacer_has_answers(const Pacer *pacer) {
    return pacer->answered > 0;
}

/* How many bytes may go now: 0, or a part of a frame on a slow link, or SIZE_MAX. */
size_t pacer_allowance(const Pacer *pacer, double now);

/* Whether these bytes may go without a query, and so without waking for its answer. If so, they are
 * taken to have gone. */
bool pacer_trusts(Pacer *pacer, size_t size, double now);

/* Whether it has no room for ornament. The answer sticks, so that the picture does not flicker. */
static inline bool pacer_is_slow(const Pacer *pacer, bool was_slow) {
    enum { JUDGED_AFTER = 8, SLOW_PACKETS = 3, SLOW_RATE = 10000, RECOVERED_RATE = 40000 };
    return pacer->answered > JUDGED_AFTER &&
           pacer->rate < (was_slow ? RECOVERED_RATE : SLOW_RATE) &&
           (was_slow || pacer->slow_packets >= SLOW_PACKETS);
}

/* How long the next answer has been awaited; 0 if none is. */
double pacer_silence(const Pacer *pacer, double now);

#endif
