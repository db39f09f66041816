//! What keeps `etlq view` from starting. The tests of the viewer itself are in its crate.

use crate::support::Scratch;

#[test]
fn it_prints_no_address_if_there_is_nothing_to_show_or_an_output_is_named() {
    let scratch = Scratch::new();
    scratch.write("notes.txt", "no trace");
    for (arguments, status, said) in [
        (&["sample.etl", "-o", "out.csv"][..], 2, "takes no -o, -f or --force"),
        (&["sample.etl", "-f", "csv"], 2, "takes no -o, -f or --force"),
        (&["sample.etl", "--force"], 2, "takes no -o, -f or --force"),
        (&["missing.etl"], 1, "no such file"),
        (&["notes.txt"], 1, "notes.txt"),
    ] {
        let ran = scratch.etlq(&[&["view", "--no-open"], arguments].concat()).ended(status, said);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn its_help_lists_no_option_that_it_refuses() {
    let help = Scratch::new().etlq(&["view", "--help"]).stdout;
    assert!(help.contains("--no-open"), "{help}");
    assert!(
        ["--format <", "--output <", "  --force"].iter().all(|it| !help.contains(it)),
        "{help}"
    );
}
