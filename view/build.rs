//! Embeds the page, with its modules joined into one script and its style sheets into one.
//!
//! Fetching them one by one would take a browser longer than the server needs for the first rows of a gigabyte.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=page");
    let mut script = Script::default();
    script.add("main.js")?;
    let files = [
        ("index.html", read("index.html")?),
        ("icon.svg", read("icon.svg")?),
        ("main.css", joined_styles("main.css")?),
        ("main.js", script.text),
    ];
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("page.rs"), format!("&{files:?}"))?)
}

fn read(name: &str) -> Outcome<String> {
    Ok(fs::read_to_string(Path::new("page").join(name)).map_err(|it| format!("{name}: {it}"))?)
}

/// With each sheet in place of its `@import`.
fn joined_styles(name: &str) -> Outcome<String> {
    let in_full = |line: &str| match line.strip_prefix("@import ") {
        Some(rest) => read(rest.trim_matches(['"', ';'])),
        None => Ok(format!("{line}\n")),
    };
    read(name)?.lines().map(in_full).collect()
}

/// Each module is a block of its own, behind those that it imports. The page needs only two forms, and any other is
/// an error: `import { a, b } from "./c.js";`, and `export` in front of a function, class or constant.
#[derive(Default)]
struct Script {
    text: String,
    begun: HashSet<String>,
    added: HashSet<String>,
}

impl Script {
    fn add(&mut self, name: &str) -> Outcome<()> {
        if self.added.contains(name) {
            return Ok(());
        }
        if !self.begun.insert(name.into()) {
            return Err(format!("{name} imports itself, by way of other modules").into());
        }
        let (source, mut body, mut exports) = (read(name)?, String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            let unknown = || format!("{name}: build.rs cannot join `{line}`");
            if let Some(start) = line.strip_prefix("import ") {
                let mut import = start.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().ok_or_else(unknown)?;
                }
                let (names, path) = (import.split_once(" from "))
                    .filter(|(names, _)| names.starts_with('{') && !names.contains(" as "))
                    .ok_or_else(unknown)?;
                let other = resolved(name, path.trim_matches(['"', ';']));
                self.add(&other)?;
                writeln!(body, "const {names} = {};", variable_of(&other))?;
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let mut words = declaration.trim_start_matches("async ").split([' ', '(']);
                let kind = words.next().filter(|it| ["function", "class", "const"].contains(it));
                exports.push(kind.and(words.next()).ok_or_else(unknown)?);
                writeln!(body, "{declaration}")?;
            } else {
                writeln!(body, "{line}")?;
            }
        }
        let (own, exports) = (variable_of(name), exports.join(", "));
        writeln!(self.text, "let {own};\n{{\n{body}{own} = {{ {exports} }};\n}}")?;
        self.added.insert(name.into());
        Ok(())
    }
}

fn variable_of(module: &str) -> String {
    module.replace(|char: char| !char.is_ascii_alphanumeric(), "$")
}

/// The name of what the module `from` calls `path`.
fn resolved(from: &str, path: &str) -> String {
    let mut parts = Vec::from_iter(from.split('/'));
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
