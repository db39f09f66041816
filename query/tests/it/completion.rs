//! Colours and completions for a query that is being typed.

use etlq_query::{TokenKind, Vocabulary, tokens};

fn vocabulary() -> Vocabulary {
    let fields =
        ["OrderId", "Order total", "time", "Bell\u{7}"].map(|it| (it.into(), "u32".into()));
    let names = ["Process/Start", "Say \"hi\""].map(String::from);
    Vocabulary { fields: fields.into(), values: [("name", names.into())].into(), has_hunt: false }
}

/// The query with each completion, for a cursor at `‸`.
fn completed(typed: &str) -> Vec<String> {
    let query = typed.replace('‸', "");
    let found = vocabulary().complete(&query, typed.find('‸').unwrap());
    let (before, after) = (&query[..found.place.start], &query[found.place.end..]);
    found.items.iter().map(|item| format!("{before}{}{after}", item.text)).collect()
}

#[test]
fn the_likeliest_fits_the_place() {
    for (typed, first) in [
        ("lev‸", "level"),
        ("le‸x == 1", "level == 1"),
        ("orderi‸", "OrderId"),
        ("total‸", "`Order total`"),
        ("@act‸", "@action"),
        ("process.comm‸", "process.command_line"),
        ("select base‸", "select basename("),
        ("pid == 4 | cou‸", "pid == 4 | count"),
        ("count ‸", "count by"),
        ("path cont‸", "path contains"),
        ("level <= w‸", "level <= warning"),
        ("name == \"sta‸ | limit 1", "name == \"Process/Start\" | limit 1"),
        ("name in (\"a\", say‸", "name in (\"a\", 'Say \"hi\"'"),
        ("@action == \"dns‸", "@action == \"dns_query\""),
        ("select pid as owner | sort own‸", "select pid as owner | sort owner"),
    ] {
        assert_eq!(completed(typed).first().map(String::as_str), Some(first));
    }
}

#[test]
fn a_payload_field_with_a_built_in_name_is_offered_under_data() {
    assert_eq!(completed("time‸")[0], "time");
    assert!(completed("time‸").contains(&"data.time".to_owned()));
}

#[test]
fn nothing_is_offered_where_the_user_is_free_or_a_name_cannot_be_typed() {
    for typed in ["# lev‸", "pid == 4‸", "select pid as l‸", "limit ‸", "path == \"lev‸", "Bell‸"]
    {
        assert_eq!(completed(typed), [""; 0], "{typed}");
    }
}

#[test]
fn a_stage_is_a_keyword_only_where_one_can_start() {
    use TokenKind::{Comment, Function, Keyword, Literal, Name, Space, Symbol, Text};
    let kinds = tokens("len(limit) in 'a|b' | limit 5 # end").into_iter().map(|token| token.kind);
    assert_eq!(
        Vec::from_iter(kinds.filter(|kind| *kind != Space)),
        [Function, Symbol, Name, Symbol, Keyword, Text, Symbol, Keyword, Literal, Comment]
    );
}

#[test]
fn any_part_of_a_query_has_tokens_and_a_place_to_complete() {
    let whole = "größe == 'a''b' and `x``y` || \"😀\" # c\r\n| sort 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90 in (, \0";
    let (cuts, vocabulary) = (Vec::from_iter(whole.char_indices().map(|(at, _)| at)), vocabulary());
    for text in cuts.iter().flat_map(|&at| [&whole[..at], &whole[at..]]) {
        assert_eq!(String::from_iter(tokens(text).into_iter().map(|it| &text[it.place])), text);
        for cursor in [text.len() / 2, text.len(), usize::MAX] {
            assert!(text.get(vocabulary.complete(text, cursor).place).is_some(), "{text}");
        }
    }
}
