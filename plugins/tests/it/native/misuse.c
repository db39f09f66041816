/* Breaks the rule of the interface that the event's id picks. Event 0 breaks none. */
#include <etlq_plugin.h>

static int32_t decode(void **state, const etlq_event *event, etlq_host *host) {
    static char zeros[1 << 16];
    etlq_span name = etlq_str("x"), none = etlq_str(NULL);
    (void)state;
    etlq_put_float(host, name, 1.5);
    switch (event->id) {
    case 1: host->put(host, NULL); break;
    case 2: etlq_put_data(host, ETLQ_BYTES, name, etlq_span_of(NULL, 1)); break;
    case 3: etlq_put_data(host, ETLQ_BYTES, name, etlq_span_of(zeros, (size_t)-1)); break;
    case 4: host->item(host, 0, NULL); break;
    case 5: etlq_put_data(host, ETLQ_TEXT, name, etlq_str("\xff")); break;
    case 6: etlq_put_number(host, ETLQ_UINT, etlq_str("\xff"), 0); break;
    case 7: etlq_put_number(host, ETLQ_UINT, none, 0); break;
    case 8: etlq_put_number(host, ETLQ_UINT, etlq_span_of(zeros, ETLQ_MAX_NAME + 1), 0); break;
    case 9: etlq_put_data(host, ETLQ_GUID, name, name); break;
    case 10: etlq_put(host, ETLQ_SOCKET, name, 65536, etlq_span_of(zeros, 4)); break;
    case 11: etlq_put_number(host, ETLQ_UNREAD, none, event->payload.size + 1); break;
    case 12: etlq_end(host); break;
    case 13: etlq_begin(host, ETLQ_RECORD, name); break;
    case 14:
        for (int i = 0; i <= ETLQ_MAX_DEPTH; i++) etlq_begin(host, ETLQ_LIST, name);
        break;
    case 15:
        for (int i = 0; i < ETLQ_MAX_FIELDS; i++) etlq_put_number(host, ETLQ_UINT, name, 0);
        break;
    case 16:
        etlq_begin(host, ETLQ_LIST, name);
        for (int i = 0; i < ETLQ_MAX_VALUES; i++) etlq_put_number(host, ETLQ_UINT, none, 0);
        etlq_end(host);
        break;
    case 17:
        for (int i = 0; i < 300; i++) etlq_put_data(host, ETLQ_BYTES, name, etlq_span_of(zeros, sizeof zeros));
        break;
    case 18: etlq_put_number(host, 17, name, 0); break;
    case 19: return 99;
    case 20: return ETLQ_FAILED;
    case 21: etlq_set(host, ETLQ_ERROR, "out of cheese"); break;
    }
    return ETLQ_DECODED;
}

const etlq_plugin *etlq_plugin_v1(void) {
    static const etlq_claim claim = {
        .kind = ETLQ_CLAIM_PROVIDER, .provider = ETLQ_LITERAL("{11111111-2222-3333-4444-555555555555}")};
    static const etlq_plugin plugin = {
        .size = sizeof plugin, .abi_version = ETLQ_ABI_VERSION, .name = ETLQ_LITERAL("misuse"),
        .claims = &claim, .claim_count = 1, .decode = decode};
    return &plugin;
}
