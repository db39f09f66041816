//! The colours, and when to use them.

use anstream::AutoStream;
use anstream::stream::RawStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;

/// A style for each part of the output. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Palette {
    pub(crate) name: Style,
    pub(crate) provider: Style,
    pub(crate) process: Style,
    pub(crate) faint: Style,
    pub(crate) error: Style,
    pub(crate) warning: Style,
}

impl Palette {
    /// Only the terminal's own colours, which suit both light and dark backgrounds.
    pub(super) const COLORED: Self = Self {
        name: Style::new().bold(),
        provider: AnsiColor::Cyan.on_default(),
        process: AnsiColor::Green.on_default(),
        faint: Style::new().dimmed(),
        error: AnsiColor::Red.on_default().bold(),
        warning: AnsiColor::Yellow.on_default(),
    };
}

/// `auto` means a terminal, unless `NO_COLOR` or `CLICOLOR_FORCE` says otherwise.
pub(crate) fn uses_color(choice: ColorChoice, stream: &impl RawStream) -> bool {
    let is_wanted = match choice {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        ColorChoice::Always => true,
        ColorChoice::Never => false,
    };
    // Windows' console has to be told to understand colours; an old one cannot.
    is_wanted
        && (anstyle_query::windows::enable_ansi_colors() != Some(false)
            || choice == ColorChoice::Always)
}
