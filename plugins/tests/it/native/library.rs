//! Holds docs/library.md to the example that it shows, and to what that prints.

#[path = "../../../examples/library.rs"]
mod example;

use std::env;
use std::process::Command;

const PAGE: &str = include_str!("../../../../docs/library.md");

/// The first fenced block in this language.
fn block(language: &str) -> &'static str {
    let (_, rest) = PAGE.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_page_shows_the_example() {
    let (_comment, code) = include_str!("../../../examples/library.rs").split_once("\n\n").unwrap();
    assert_eq!(block("rust"), code.replace("pub(crate) ", ""));
}

/// Runs itself again as a child, which has the repository as its working directory and whose output can be read.
#[test]
fn the_example_prints_what_the_page_says() {
    const IS_CHILD: &str = "ETLQ_TEST_LIBRARY_EXAMPLE";
    if env::var_os(IS_CHILD).is_some() {
        return example::main().unwrap();
    }
    let child = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "the_example_prints_what_the_page_says"])
        .env(IS_CHILD, "1")
        .current_dir(super::in_crate(".."))
        .output()
        .unwrap();
    let printed = String::from_utf8(child.stdout).unwrap();
    assert!(child.status.success() && printed.contains(block("text")), "{printed}");
}
