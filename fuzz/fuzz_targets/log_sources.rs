//! Mappings from log sources to events. The input is one for the category `a`, a separator, and the text of a field.
#![no_main]

const RULE: &str = "title: t\nlogsource: {category: a}\ndetection: {s: {A|contains: a}, t: {B: b}, condition: s or not t}";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ((sources, text), mut hunt) = (etlq_fuzz::split(input), etlq_query::Hunt::builder());
    hunt.rules("rule.yml", RULE);
    hunt.sources("fuzz.yaml", &String::from_utf8_lossy(sources));
    etlq_fuzz::hunt(hunt, text);
});
