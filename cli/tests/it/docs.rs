//! Follows the manual: runs each `console` block, and holds the output against the page.
//!
//! A page's blocks share one scratch folder. `<!-- file: NAME -->` saves the next block under that name, and a line
//! `...` stands for any lines.

use std::fs;
use std::path::Path;

use crate::support::{ETLQ, Ran, Scratch, repository};

fn matches(expected: &[&str], output: &[&str]) -> bool {
    match expected {
        [] => output.is_empty(),
        ["...", rest @ ..] => (0..=output.len()).any(|skipped| matches(rest, &output[skipped..])),
        [line, rest @ ..] => output.split_first().is_some_and(|(own, others)| {
            own.trim_end() == line.trim_end() && matches(rest, others)
        }),
    }
}

/// Runs the commands of one block, and returns how many there were.
fn run_block(page: &Path, lines: &[&str], scratch: &Scratch) -> usize {
    let binaries = Path::new(ETLQ).parent().unwrap().display();
    let commands: Vec<_> = lines.chunk_by(|_, next| !next.starts_with("$ ")).collect();
    for lines in &commands {
        let (command, expected) =
            lines.split_at(1 + lines.iter().take_while(|line| line.ends_with('\\')).count());
        let script = format!("exec 2>&1; PATH=\"{binaries}:$PATH\"; {}", &command.join("\n")[2..]);
        let mut shell = scratch.command("sh");
        // rustup finds its toolchains through the home folder.
        shell
            .envs(std::env::var_os("HOME").map(|home| ("HOME", home)))
            .env_remove("CARGO_TARGET_DIR");
        let ran = Ran::from(shell.args(["-c", &script]).output().unwrap());
        let output: Vec<_> = ran.stdout.lines().collect();
        assert!(
            matches(expected, &output),
            "{}: {}\nprinted:\n{}",
            page.display(),
            command.join("\n"),
            ran.stdout
        );
    }
    commands.len()
}

fn follow(page: &Path) -> usize {
    let scratch = Scratch::new();
    scratch.write("testdata/sample.etl", etlq_testdata::sample());
    scratch.write("testdata/profile.etl", etlq_testdata::profile::trace());
    scratch.write("testdata/symbols/thumbs.pdb", etlq_testdata::profile::pdb());
    for entry in walkdir::WalkDir::new(repository().join("plugins/sdk"))
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let name = entry.path().strip_prefix(repository()).unwrap().to_str().unwrap();
        scratch.write(name, fs::read(entry.path()).unwrap());
    }
    let text = fs::read_to_string(page).unwrap();
    let (mut lines, mut file, mut commands) = (text.lines(), None, 0);
    while let Some(line) = lines.next() {
        file = line.strip_prefix("<!-- file: ").and_then(|rest| rest.strip_suffix(" -->")).or(file);
        let Some(language) = line.strip_prefix("```") else { continue };
        let block: Vec<_> = lines.by_ref().take_while(|&line| line != "```").collect();
        match file.take() {
            Some(name) => scratch.write(name, block.join("\n") + "\n"),
            None if language == "console" => commands += run_block(page, &block, &scratch),
            None => {}
        }
    }
    commands
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let pages = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let commands: usize =
        pages.chain([repository().join("README.md")]).map(|page| follow(&page)).sum();
    assert!(commands > 50, "only {commands} commands were found");
}

#[test]
fn a_page_may_skip_lines_but_not_change_them() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "..."], &["b"]) && !matches(&["a"], &["a", "b"]));
}
