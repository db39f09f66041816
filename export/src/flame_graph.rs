//! A flame graph of the folded stacks, as one SVG file that a browser can search and zoom.

use std::hash::BuildHasher;
use std::io::{self, Write};

use etlq_query::Query;
use foldhash::quality::FixedState;
use inferno::flamegraph::color::{BackgroundColor, Color, PaletteMap};
use inferno::flamegraph::{Direction, Options, from_lines};

use crate::folded::{Sums, for_each_stack};
use crate::{ExportError, Exported, Source};

/// A picture needs all distinct stacks at once.
const MOST_BYTES: usize = 512 << 20;
/// Frames below this percentage of the width are not drawn. Zoomed in a hundred times, they would be one pixel.
const NARROWEST: f64 = 0.001;
/// Past so many stacks the file would be too much for a browser, and only wider frames are drawn.
const MANY_STACKS: usize = 5000;
const NARROWEST_OF_MANY: f64 = 0.02;
/// Inferno's own picture of nothing speaks of an error.
const EMPTY: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="400" height="40"><text x="10" y="25" font-family="sans-serif">No row has a stack and a weight.</text></svg>"#;

pub(crate) fn write(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let (mut sums, mut is_too_large) = (Sums::default(), false);
    let summed = for_each_stack(query, source, &mut |stack, weight| {
        is_too_large = sums.add(stack, weight) > MOST_BYTES;
        if is_too_large { Err(io::ErrorKind::OutOfMemory.into()) } else { Ok(()) }
    });
    if is_too_large {
        return Err(ExportError::TooManyStacks(MOST_BYTES));
    }
    let (exported, unit) = summed?;
    let total: u128 = sums.weights.values().sum();
    if total == 0 {
        writeln!(out, "{EMPTY}")?;
        return Ok(exported);
    }
    // Inferno adds up in 64 bits.
    let scale = total.div_ceil(1 << 62);
    let mut stacks = Vec::from_iter(sums.weights);
    // Sorted as whole lines, `a` and `a;b` could be parted by `a2`, and be drawn as two frames.
    stacks.sort_unstable_by(|(one, _), (other, _)| frames(other).cmp(frames(one)));
    let line = |(stack, weight): (Box<[u8]>, u128)| {
        format!("{} {}", drawable(&String::from_utf8_lossy(&stack)), weight / scale)
    };
    let lines = Vec::from_iter(stacks.into_iter().map(line));
    source.progress().check().map_err(io::Error::from)?;

    let (mut colours, mut options) = (colours(&lines), Options::default());
    let traces = source.traces().iter().map(|trace| file_name(trace.name()));
    options.title = drawable(&match &Vec::from_iter(traces)[..] {
        [only] => (*only).to_owned(),
        all => etlq_core::text::counted(all.len() as u64, "trace"),
    });
    options.subtitle = Some("Click a frame to zoom. Ctrl-F searches.".to_owned());
    (options.count_name, options.name_type) = (drawable(&unit), String::new());
    options.min_width = if lines.len() > MANY_STACKS { NARROWEST_OF_MANY } else { NARROWEST };
    options.factor = scale as f64;
    // Stacks are often deeper than a window is high, and a page opens at its top.
    options.direction = Direction::Inverted;
    options.bgcolors = Some(BackgroundColor::Flat(Color::new(255, 255, 255)));
    // So it takes the lines as they are, from the last.
    options.flame_chart = true;
    options.palette_map = Some(&mut colours);
    from_lines(&mut options, lines.iter().map(String::as_str), out)?;
    Ok(exported)
}

fn frames(stack: &[u8]) -> impl Iterator<Item = &[u8]> {
    stack.split(|&byte| byte == b';')
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Without what XML forbids, and without what inferno would take for a comment or for a mark of `perf`.
fn drawable(text: &str) -> String {
    let is_forbidden = |char: char| char.is_control() || matches!(char, '\u{FFFE}' | '\u{FFFF}');
    let mut text = text.replace(is_forbidden, "\u{FFFD}");
    if text.starts_with("# ") {
        text.replace_range(1..2, "\u{A0}");
    }
    for mark in ["_[k]", "_[w]", "_[i]", "_[j]"] {
        if text.contains(mark) {
            text = text.replace(mark, &format!("{mark}\u{200B}"));
        }
    }
    text
}

/// Each module has a colour, so that the eye finds where a stack passes from one to another.
fn colours(lines: &[String]) -> PaletteMap {
    const OF_MODULES: [[u8; 3]; 10] = [
        [250, 176, 118],
        [145, 200, 235],
        [160, 214, 150],
        [244, 160, 160],
        [200, 180, 235],
        [240, 215, 120],
        [135, 215, 205],
        [235, 175, 210],
        [205, 190, 150],
        [180, 195, 245],
    ];
    let mut colours = PaletteMap::default();
    let stacks = lines.iter().filter_map(|line| Some(line.rsplit_once(' ')?.0));
    for frame in stacks.flat_map(|stack| stack.split(';')).chain([""]) {
        if colours.get(frame).is_none() {
            let hash = |module: &str| FixedState::default().hash_one(module.to_lowercase());
            let [red, green, blue] = match frame.split_once('!') {
                Some((module, _)) => OF_MODULES[hash(module) as usize % OF_MODULES.len()],
                None => [214, 218, 222],
            };
            colours.insert(frame, Color::new(red, green, blue));
        }
    }
    colours
}
