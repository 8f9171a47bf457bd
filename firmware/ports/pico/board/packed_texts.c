// Unpacks the firmware's names and texts when MicroPython asks for their letters. Most of the time it needs only a
// name's number, hash or length, and those are not packed.

#include "packed.h"

#define REMEMBERED 32

char packed_ring[];
static uint32_t written;  // since the start, in bytes
static struct { uint32_t index_plus_one, at; } remembered[REMEMBERED];

static const byte *code_of(const packed_shelf_t *shelf, size_t index) {
    const byte *code = shelf->codes + shelf->starts[index / PACKED_TEXTS_PER_START];
    for (size_t before = index - index % PACKED_TEXTS_PER_START; before < index; before++) {
        code += shelf->sizes[before];
    }
    return code;
}

static char *spell(const byte *pairs, size_t symbol, char *out) {
    for (;;) {
        const byte *pair = pairs + 3 * symbol;
        size_t first = pair[0] << 4 | pair[1] >> 4;
        symbol = (pair[1] & 15) << 8 | pair[2];
        if (symbol == PACKED_NO_SECOND) {
            *out = first;
            return out + 1;
        }
        out = spell(pairs, first, out);
    }
}

char *packed_unpack(const packed_shelf_t *shelf, size_t index, char *out) {
    const byte *code = code_of(shelf, index);
    for (const byte *end = code + shelf->sizes[index]; code < end;) {
        size_t symbol = *code++;
        if (symbol >= PACKED_IN_ONE_BYTE) {
            symbol = (symbol - PACKED_IN_ONE_BYTE) << 8 | *code++;
        }
        out = spell(shelf->pairs, symbol, out);
    }
    return out;
}

const char *packed_text(size_t index) {
    size_t length = mp_qstr_frozen_const_pool.lengths[index];
    if (length <= PACKED_LONGEST_LEFT_PLAIN) {
        return (const char *)code_of(&packed_names, index);
    }
    __auto_type last = &remembered[index % REMEMBERED];
    if (last->index_plus_one != index + 1 || written - last->at > sizeof(packed_ring) / 4) {
        size_t left = sizeof(packed_ring) - written % sizeof(packed_ring);
        last->index_plus_one = index + 1;
        last->at = written + (left <= length ? left : 0);
        written = last->at + length + 1;
        *packed_unpack(&packed_names, index, packed_ring + last->at % sizeof(packed_ring)) = '\0';
    }
    return packed_ring + last->at % sizeof(packed_ring);
}

// It leaves the ring alone, since the text that is looked for may lie there, and callers look for many.
qstr packed_find(const char *text, size_t length, size_t hash) {
    const qstr_pool_t *pool = &mp_qstr_frozen_const_pool;
    for (size_t index = packed_by_hash[hash]; index < packed_by_hash[hash + 1]; index++) {
        if (pool->lengths[index] > length) {
            break;
        }
        if (pool->lengths[index] == length) {
            const void *letters = code_of(&packed_names, index);
            if (length > PACKED_LONGEST_LEFT_PLAIN) {
                static char unpacked[256];
                packed_unpack(&packed_names, index, unpacked);
                letters = unpacked;
            }
            if (memcmp(letters, text, length) == 0) {
                return pool->total_prev_len + index;
            }
        }
    }
    return MP_QSTRnull;
}
