//! Embeds the files in `page`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=page");
    let (mut rows, mut waiting) = (String::new(), vec![PathBuf::from("page")]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                waiting.push(entry?.path());
            }
            waiting.sort();
        } else if path
            .extension()
            .is_some_and(|it| ["css", "html", "js", "svg"].iter().any(|own| it == *own))
        {
            let name = path.strip_prefix("page")?.to_string_lossy().replace('\\', "/");
            writeln!(rows, "({name:?}, {:?}),", fs::read_to_string(&path)?)?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("page.rs"), format!("&[{rows}]"))?)
}
