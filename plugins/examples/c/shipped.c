/* Decodes event 4 of Contoso-Orders, whose payload names its own fields: order=1001;warehouse=north;express=yes
 *
 *     cc -shared -fPIC -I plugins/sdk/include -o shipped.so plugins/examples/c/shipped.c
 */
#include <etlq_plugin.h>

/* Any number of this many digits fits 64 bits. */
enum { MOST_DIGITS = 19 };

/* Takes the text before the first `separator` off `rest`, with the separator. */
static etlq_span take_until(etlq_span *rest, char separator) {
    const char *start = rest->data;
    const char *end = memchr(start, separator, rest->size);
    size_t size = end ? (size_t)(end - start) : rest->size;
    size_t taken = end ? size + 1 : size;
    *rest = etlq_span_of(start + taken, rest->size - taken);
    return etlq_span_of(start, size);
}

/* True if `text` has 1 to `most` characters, all from `low` to `high`. */
static int consists_of(etlq_span text, size_t most, char low, char high) {
    const char *chars = text.data;
    for (size_t i = 0; i < text.size; i++)
        if (chars[i] < low || chars[i] > high) return 0;
    return text.size > 0 && text.size <= most;
}

static int32_t decode(void **state, const etlq_event *event, etlq_host *host) {
    (void)state;
    etlq_span rest = event->payload;
    for (size_t count = 0; rest.size > 0; count++) {
        etlq_span value = take_until(&rest, ';');
        size_t pair_size = value.size;
        etlq_span key = take_until(&value, '=');
        /* The payload is untrusted: leave what is no list of pairs to the next decoder. */
        if (key.size == pair_size || !consists_of(key, ETLQ_MAX_NAME, '!', '~') || count == ETLQ_MAX_FIELDS)
            return ETLQ_DECLINED;

        if (consists_of(value, MOST_DIGITS, '0', '9')) {
            uint64_t number = 0;
            for (size_t i = 0; i < value.size; i++)
                number = number * 10 + (uint64_t)(((const char *)value.data)[i] - '0');
            etlq_put_number(host, ETLQ_UINT, key, number);
        } else {
            etlq_put_data(host, ETLQ_ANSI, key, value);
        }
    }
    etlq_set(host, ETLQ_NAME, "OrderShipped");
    return ETLQ_DECODED;
}

static const etlq_claim claims[] = {{
    .kind = ETLQ_CLAIM_EVENT,
    .number = 4,
    .provider = ETLQ_LITERAL("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90"),
    .provider_name = ETLQ_LITERAL("Contoso-Orders"),
}};

const etlq_plugin *etlq_plugin_v1(void) {
    static const etlq_plugin plugin = {
        .size = sizeof plugin,
        .abi_version = ETLQ_ABI_VERSION,
        .name = ETLQ_LITERAL("shipped"),
        .version = ETLQ_LITERAL("1.0"),
        .claims = claims,
        .claim_count = sizeof claims / sizeof *claims,
        .decode = decode,
    };
    return &plugin;
}
