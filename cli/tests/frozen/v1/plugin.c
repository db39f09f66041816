/* A plugin of ABI version 1, written against the header beside it. */
#include "etlq_plugin.h"

static int32_t decode(void **state, const etlq_event *event, etlq_host *host) {
    (void)state;
    if (event->payload.size == 0) return ETLQ_DECLINED;
    etlq_set(host, ETLQ_NAME, "FromPlugin");
    etlq_put_number(host, ETLQ_UINT, etlq_str("Size"), event->payload.size);
    etlq_put_data(host, ETLQ_ANSI, etlq_str("Text"), event->payload);
    etlq_begin(host, ETLQ_LIST, etlq_str("Items"));
    etlq_begin(host, ETLQ_RECORD, etlq_str(""));
    etlq_put_float(host, etlq_str("Half"), 0.5);
    etlq_end(host);
    etlq_end(host);
    return ETLQ_DECODED;
}

static const etlq_claim claims[] = {
    {.kind = ETLQ_CLAIM_EVENT, .number = 9, .provider = ETLQ_LITERAL("00000000-0000-0000-0000-000000000001")},
};

static const etlq_plugin plugin = {
    .size = sizeof plugin, .abi_version = ETLQ_ABI_VERSION, .name = ETLQ_LITERAL("frozen"),
    .claims = claims, .claim_count = 1, .decode = decode,
};

const etlq_plugin *etlq_plugin_v1(void) { return &plugin; }
