//! Holds the Rust types and constants against the C header, by compiling assertions that are made from them.

use std::io::Write;
use std::mem::offset_of;
use std::process::{Command, Stdio};

use etlq_plugin_sdk::abi;

const HEADER: &str = include_str!("../../include/etlq_plugin.h");

fn member_size<T, M>(_: fn(&T) -> &M) -> usize {
    size_of::<M>()
}

/// C expressions for a struct, each with its value in Rust. The pattern makes sure that no member is left out.
macro_rules! layout {
    ($c:ident = $rust:ident: $($member:ident)*) => {{
        let _ = |abi::$rust { $($member: _),* }: abi::$rust| ();
        let c = stringify!($c);
        vec![
            (format!("sizeof({c})"), size_of::<abi::$rust>() as i64),
            (format!("_Alignof({c})"), align_of::<abi::$rust>() as i64),
            $((format!("offsetof({c}, {})", stringify!($member)), offset_of!(abi::$rust, $member) as i64),
            (
                format!("sizeof((({c} *)0)->{})", stringify!($member)),
                member_size(|it: &abi::$rust| &it.$member) as i64,
            ),)*
        ]
    }};
}

macro_rules! constants {
    ($($name:ident)*) => { vec![$((format!("ETLQ_{}", stringify!($name)), abi::$name as i64)),*] };
}

fn constants() -> Vec<(String, i64)> {
    constants!(
        ABI_VERSION MAX_DEPTH MAX_FIELDS MAX_VALUES MAX_NAME MAX_BYTES ABSENT
        NULL BOOL INT UINT HEX FLOAT TIME DURATION TEXT ANSI UTF16 BYTES GUID IP SOCKET LIST RECORD
        END NAME MESSAGE UNREAD ERROR DECLINED DECODED PARTIAL ADDED FAILED CLAIM_PROVIDER CLAIM_EVENT CLAIM_HOOK
    )
}

/// The compiler's complaints about the header followed by these assertions.
fn check(facts: &[(String, i64)]) -> Result<(), String> {
    let assertions: String = facts
        .iter()
        .map(|(c, value)| format!("_Static_assert({c} == {value}, \"{c}\");\n"))
        .collect();
    let mut compiler = Command::new("cc")
        .args("-std=c11 -pedantic -Wall -Wextra -Werror -Wno-unused-function".split(' '))
        .args(["-fsyntax-only", "-xc", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("a C compiler called cc");
    write!(compiler.stdin.take().unwrap(), "{HEADER}{assertions}").unwrap();
    let output = compiler.wait_with_output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn the_types_and_constants_are_those_of_the_header() {
    let facts = [
        layout!(etlq_span = Span: data size),
        layout!(etlq_event = Event: size pointer_size payload header provider activity keywords time pid tid cpu
            id hook version level opcode task channel),
        layout!(etlq_value = Value: kind name number data),
        layout!(etlq_host = Host: size put item),
        layout!(etlq_claim = Claim: kind number provider provider_name),
        layout!(etlq_plugin = Plugin: size abi_version name version claims claim_count decode destroy),
        constants(),
    ];
    check(&facts.concat()).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn a_difference_is_noticed() {
    assert!(check(&[("ETLQ_LIST".into(), 0)]).unwrap_err().contains("ETLQ_LIST"));
}

#[test]
fn every_constant_of_the_header_is_checked() {
    let mut in_header: Vec<_> = HEADER
        .split(|char: char| !char.is_ascii_alphanumeric() && char != '_')
        .filter(|word| word.starts_with("ETLQ_"))
        .filter(|word| !["ETLQ_PLUGIN_H", "ETLQ_LITERAL"].contains(word))
        .collect();
    in_header.sort_unstable();
    in_header.dedup();
    let mut checked: Vec<_> = constants().into_iter().map(|(name, _)| name).collect();
    checked.sort_unstable();
    assert_eq!(in_header, checked);
}
