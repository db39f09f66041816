/* The interface between etlq and a native decoder plugin. C99 or C++11; nothing to link against.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * A plugin is a shared library that exports etlq_plugin_v1. For each event that it claims, etlq calls its `decode`,
 * which hands over the event's fields one by one with the etlq_put functions.
 *
 *  - Memory. etlq copies what it is given before `put` returns. What a plugin is given is read-only, and valid until
 *    `decode` returns. Neither side frees the other's memory. The library is never unloaded.
 *  - Threads. `decode` runs on several threads at once, each with a state of its own. Events come in any order, and
 *    some twice: the result must depend on the event alone.
 *  - Errors. No exception or longjmp may leave a plugin. A payload is untrusted input: check its size.
 *  - Growth. A struct that starts with `size` may gain members at its end; use a member that version 1.0 lacks only
 *    if `size` covers it. The other structs and all constants are fixed. New constants may be added.
 */
#ifndef ETLQ_PLUGIN_H
#define ETLQ_PLUGIN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ETLQ_ABI_VERSION 1

/* Limits for one event. Going past one costs the event its fields. */
#define ETLQ_MAX_DEPTH 16       /* lists and records inside one another */
#define ETLQ_MAX_FIELDS 1024    /* fields of the event, or of one record */
#define ETLQ_MAX_VALUES 262144  /* values at all depths */
#define ETLQ_MAX_NAME 255       /* bytes in the name of a field or the event */
#define ETLQ_MAX_BYTES 16777216 /* bytes in all names and values */

/* Bytes, or text with no final NUL. `data` may be NULL if `size` is 0. */
typedef struct etlq_span {
    const void *data;
    size_t size;
} etlq_span;

/* Initialises a span from a string literal. */
#define ETLQ_LITERAL(text) {"" text, sizeof(text) - 1}

/* ---- What a plugin sees ---- */

/* The value of a signed member that the event's header does not have. */
#define ETLQ_ABSENT (-1)

typedef struct etlq_event {
    uint32_t size;
    uint32_t pointer_size; /* of pointers in the payload: 4 or 8 */
    etlq_span payload;     /* not aligned: read it with memcpy */
    etlq_span header;      /* as stored in the trace */
    uint8_t provider[16];  /* GUIDs are laid out as in a payload, and are zero if absent */
    uint8_t activity[16];
    uint64_t keywords;     /* 0 if absent */
    int64_t time;          /* a FILETIME: units of 100 ns since 1601, UTC */
    int64_t pid;
    int64_t tid;
    int32_t cpu;
    int32_t id;
    int32_t hook;
    int32_t version;
    int32_t level;
    int32_t opcode;
    int32_t task;
    int32_t channel;
} etlq_event;

/* ---- What a plugin gives ---- */

/* Kinds of etlq_value. */
enum {
    /* A field, or an element of a list. An integer with `data` has that text as its name, and equals both. */
    ETLQ_NULL = 0,
    ETLQ_BOOL = 1,     /* number */
    ETLQ_INT = 2,      /* number, in two's complement */
    ETLQ_UINT = 3,     /* number */
    ETLQ_HEX = 4,      /* number, shown in hex */
    ETLQ_FLOAT = 5,    /* number: the bits of a double */
    ETLQ_TIME = 6,     /* number: a FILETIME */
    ETLQ_DURATION = 7, /* number: signed, in units of 100 ns */
    ETLQ_TEXT = 8,     /* data: valid UTF-8 */
    ETLQ_ANSI = 9,     /* data: 8-bit text from a payload; UTF-8 if it is valid as that, else Windows-1252 */
    ETLQ_UTF16 = 10,   /* data: little-endian UTF-16 from a payload; the size is in bytes */
    ETLQ_BYTES = 11,   /* data */
    ETLQ_GUID = 12,    /* data: 16 bytes, laid out as in a payload */
    ETLQ_IP = 13,      /* data: 4 or 16 bytes in network order */
    ETLQ_SOCKET = 14,  /* data: as ETLQ_IP; number: the port */
    ETLQ_LIST = 15,    /* the values up to the matching ETLQ_END are its elements; their names are ignored */
    ETLQ_RECORD = 16,  /* the values up to the matching ETLQ_END are its fields */

    /* No fields, so `name` is ignored. */
    ETLQ_END = 64,
    ETLQ_NAME = 65,    /* data: the event's name, in UTF-8 */
    ETLQ_MESSAGE = 66, /* data: the event's message, in UTF-8 */
    ETLQ_UNREAD = 67,  /* number: how many bytes at the payload's end no field accounts for */
    ETLQ_ERROR = 68    /* data: why the plugin fails on this event, in UTF-8; it then fails whatever it returns */
};

typedef struct etlq_value {
    uint32_t kind;
    etlq_span name; /* UTF-8, not empty. A repeated name gets _2, _3 */
    uint64_t number;
    etlq_span data;
} etlq_value;

/* etlq's side of one call of `decode`. Pass on the pointer that you got, never a copy of the struct. */
typedef struct etlq_host {
    uint32_t size;
    /* Hands over one value. */
    void (*put)(struct etlq_host *host, const etlq_value *value);
    /* Sets `data` to the event's extended item at `index`, and returns its EVENT_HEADER_EXT_TYPE.
     * Returns ETLQ_ABSENT past the last item. */
    int32_t (*item)(struct etlq_host *host, uint32_t index, etlq_span *data);
} etlq_host;

/* Results of `decode`. */
enum {
    ETLQ_DECLINED = 0, /* the next decoder gets the event; what was put is dropped */
    ETLQ_DECODED = 1,
    ETLQ_PARTIAL = 2,  /* the payload ended early; what was put is kept */
    ETLQ_ADDED = 3,    /* the next decoder gets the event, and what was put follows its fields */
    ETLQ_FAILED = 4    /* a fault of the plugin: the event has no fields, and the user is told */
};

/* ---- What a plugin is ---- */

/* Kinds of etlq_claim. */
enum {
    ETLQ_CLAIM_PROVIDER = 1, /* all events of `provider` */
    ETLQ_CLAIM_EVENT = 2,    /* those whose id is `number` */
    ETLQ_CLAIM_HOOK = 3      /* kernel events whose hook id is `number` */
};

typedef struct etlq_claim {
    uint32_t kind;
    uint32_t number;
    etlq_span provider;      /* a GUID as text */
    etlq_span provider_name; /* optional */
} etlq_claim;

typedef struct etlq_plugin {
    uint32_t size;        /* sizeof(etlq_plugin) */
    uint32_t abi_version; /* ETLQ_ABI_VERSION */
    etlq_span name;
    etlq_span version;    /* optional */
    const etlq_claim *claims;
    size_t claim_count;
    /* `*state` belongs to the plugin and the calling thread. It starts as NULL. */
    int32_t (*decode)(void **state, const etlq_event *event, etlq_host *host);
    /* Optional. Gets each state that is not NULL, on its own thread, when that thread is done with it. */
    void (*destroy)(void *state);
} etlq_plugin;

/* The one export. Its result, and all that this points to, must stay valid and unchanged. */
#if defined(_WIN32)
__declspec(dllexport)
#elif defined(__GNUC__)
__attribute__((visibility("default")))
#endif
const etlq_plugin *etlq_plugin_v1(void);

/* ---- Conveniences, which are no part of the ABI ---- */

static inline etlq_span etlq_span_of(const void *data, size_t size) {
    etlq_span span = {data, size};
    return span;
}

/* The span of a C string. NULL gives an empty one, as for the name of a list's element. */
static inline etlq_span etlq_str(const char *text) {
    return etlq_span_of(text, text ? strlen(text) : 0);
}

static inline void etlq_put(etlq_host *host, uint32_t kind, etlq_span name, uint64_t number, etlq_span data) {
    etlq_value value = {kind, name, number, data};
    host->put(host, &value);
}

/* For the kinds that take a number. */
static inline void etlq_put_number(etlq_host *host, uint32_t kind, etlq_span name, uint64_t number) {
    etlq_put(host, kind, name, number, etlq_str(NULL));
}

/* For the kinds that take data. */
static inline void etlq_put_data(etlq_host *host, uint32_t kind, etlq_span name, etlq_span data) {
    etlq_put(host, kind, name, 0, data);
}

static inline void etlq_put_float(etlq_host *host, etlq_span name, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    etlq_put_number(host, ETLQ_FLOAT, name, bits);
}

/* Opens an ETLQ_LIST or an ETLQ_RECORD. */
static inline void etlq_begin(etlq_host *host, uint32_t kind, etlq_span name) {
    etlq_put_number(host, kind, name, 0);
}

static inline void etlq_end(etlq_host *host) {
    etlq_put_number(host, ETLQ_END, etlq_str(NULL), 0);
}

/* Sets ETLQ_NAME, ETLQ_MESSAGE or ETLQ_ERROR. */
static inline void etlq_set(etlq_host *host, uint32_t kind, const char *text) {
    etlq_put_data(host, kind, etlq_str(NULL), etlq_str(text));
}

#ifdef __cplusplus
}
#endif

#endif
