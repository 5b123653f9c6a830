#include "pacer.h"

/* The backlog that is allowed beyond the round trip, and the longest that one packet may take. */
#define BACKLOG_SECONDS 0.15
#define PACKET_SECONDS 0.25

/* A packet that takes longer than this to pass is a slow one. */
#define SLOW_SECONDS 0.03

/* Until its rate is known, a link is taken for a slow one. */
enum { SMALLEST_PACKET = 256, FIRST_PACKET = 1024 };

enum { TRUSTED_AFTER = 8 /* packets */, TRUSTED_RATE = 100000, TRUSTED_BYTES = 2048 };
#define TRUSTED_SECONDS 0.22

static const Packet *packet(const Pacer *pacer, uint64_t number) {
    return &pacer->packets[number % PACKETS_KEPT];
}

void pacer_sent(Pacer *pacer, size_t size, double now) {
    pacer->packets[pacer->sent++ % PACKETS_KEPT] = (Packet){.sent_at = now, .size = size};
    pacer->in_flight += size;
    pacer->unasked = 0;
}

static double last_answer(const Pacer *pacer) {
    return pacer->answered ? packet(pacer, pacer->answered - 1)->answered_at : 0;
}

/* A packet has the link to itself from when it could first have arrived, or the one before did. */
static void measure_rate(Pacer *pacer, const Packet *arrived) {
    const double start = MAX(arrived->sent_at + pacer->round_trip, last_answer(pacer));
    const double seconds_a_byte = MAX(arrived->answered_at - start, 1e-6) / (double)arrived->size;
    pacer->slow_packets = arrived->answered_at - start > SLOW_SECONDS ? pacer->slow_packets + 1 : 0;
    const double weight = MIN((double)arrived->size / (8 * SMALLEST_PACKET), 0.5);
    pacer->rate = 1 / (pacer->rate > 0 ? (1 - weight) / pacer->rate + weight * seconds_a_byte
                                       : seconds_a_byte);
}

void pacer_answered(Pacer *pacer, double now) {
    if (pacer->answered == pacer->sent) {
        return;
    }
    Packet *arrived = &pacer->packets[pacer->answered % PACKETS_KEPT];
    const double trip = now - arrived->sent_at;
    arrived->answered_at = now;
    pacer->round_trip = pacer->answered == 0 ? trip : MIN(pacer->round_trip, trip);
    if (pacer->answered > 0) {
        measure_rate(pacer, arrived);
    }
    pacer->in_flight -= arrived->size;
    pacer->answered++;
}

void pacer_settle(Pacer *pacer, double now) {
    for (; pacer->answered < pacer->sent; pacer->answered++) {
        pacer->packets[pacer->answered % PACKETS_KEPT] = (Packet){.answered_at = now};
    }
    pacer->in_flight = 0;
    pacer->checking = false;
}

static size_t delivered_since(const Pacer *pacer, double start) {
    const uint64_t oldest = pacer->sent - MIN(pacer->sent, PACKETS_KEPT);
    size_t size = 0;
    for (uint64_t i = pacer->answered; i > oldest && packet(pacer, i - 1)->answered_at >= start;
         i--) {
        size += packet(pacer, i - 1)->size;
    }
    return size;
}

/* As much may be in flight as the link has just delivered in a round trip and a little more. That
 * grows quickly on a long, fast link, and keeps the queue short on a slow one. */
size_t pacer_allowance(const Pacer *pacer, double now) {
    if (!pacer_has_answers(pacer)) {
        return now - packet(pacer, 0)->sent_at < PACER_GREETING ? 0 : SIZE_MAX;
    }
    const size_t window = delivered_since(pacer, now - pacer->round_trip - BACKLOG_SECONDS);
    if (pacer->checking || pacer->in_flight > window ||
        pacer->sent - pacer->answered >= PACKETS_KEPT / 2) {
        return 0;
    }
    return pacer->rate > 0 ? (size_t)CLAMP(pacer->rate * PACKET_SECONDS, SMALLEST_PACKET, 1e9)
                           : FIRST_PACKET;
}

/* A fast link that owes no answer is trusted for a moment, with a little. */
bool pacer_trusts(Pacer *pacer, size_t size, double now) {
    const bool trusted = pacer->answered > TRUSTED_AFTER && pacer->answered == pacer->sent &&
                         pacer->rate >= TRUSTED_RATE && pacer->slow_packets == 0 &&
                         pacer->unasked + size <= TRUSTED_BYTES &&
                         now < packet(pacer, pacer->sent - 1)->sent_at + TRUSTED_SECONDS;
    pacer->unasked += trusted ? size : 0;
    return trusted;
}

double pacer_silence(const Pacer *pacer, double now) {
    if (!pacer_has_answers(pacer) || pacer->answered == pacer->sent) {
        return 0;
    }
    return now - MAX(packet(pacer, pacer->answered)->sent_at, last_answer(pacer));
}
