//! Writes a command line so that a shell passes on each argument as it is. A query may hold any text from a trace.

use std::path::Path;

/// The rules of a shell for quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Posix,
    Fish,
    PowerShell,
    Cmd,
}

impl Dialect {
    pub(crate) const ALL: [Self; 4] = [Self::Posix, Self::Fish, Self::PowerShell, Self::Cmd];

    /// The likeliest. On Windows, only cmd.exe sets `PROMPT`.
    pub(crate) fn of_user() -> Self {
        let login_shell = std::env::var_os("SHELL");
        match login_shell.as_deref().and_then(|path| Path::new(path).file_stem()?.to_str()) {
            Some("fish") => Self::Fish,
            Some("pwsh") => Self::PowerShell,
            None if cfg!(windows) && std::env::var_os("PROMPT").is_some() => Self::Cmd,
            None if cfg!(windows) => Self::PowerShell,
            _ => Self::Posix,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Posix => "bash, zsh",
            Self::Fish => "fish",
            Self::PowerShell => "PowerShell",
            Self::Cmd => "cmd.exe",
        }
    }

    /// True if a query should come without line breaks and double quotes.
    pub(crate) fn is_of_windows(self) -> bool {
        matches!(self, Self::PowerShell | Self::Cmd)
    }

    /// `None` if the shell has no way to pass one of the arguments.
    pub(crate) fn command_line(self, arguments: &[&str]) -> Option<String> {
        let is_impossible = |char| char == '\0' || self == Self::Cmd && matches!(char, '\r' | '\n');
        if arguments.iter().any(|argument| argument.contains(is_impossible)) {
            return None;
        }
        let line = Vec::from_iter(arguments.iter().map(|it| self.quoted(it))).join(" ");
        // Before 7.3, PowerShell hands a double quote on unescaped. This makes later versions do the same.
        Some(match self == Self::PowerShell && line.contains('"') {
            true => format!("& {{ $PSNativeCommandArgumentPassing = 'Legacy'; {line} }}"),
            false => line,
        })
    }

    fn quoted(self, argument: &str) -> String {
        let is_plain = |char: char| match char {
            '\\' => self.is_of_windows(),
            // PowerShell splits what looks like one of its own parameters at these.
            '.' | ':' => self != Self::PowerShell || !argument.starts_with('-'),
            '=' => argument.starts_with('-'),
            _ => char.is_ascii_alphanumeric() || matches!(char, '_' | '-' | '/'),
        };
        let is_powershell_syntax =
            argument == "--" || argument.starts_with(|it: char| it.is_ascii_digit());
        if !argument.is_empty()
            && argument.chars().all(is_plain)
            && !(self == Self::PowerShell && is_powershell_syntax)
        {
            return argument.to_owned();
        }
        match self {
            Self::Posix => format!("'{}'", argument.replace('\'', r"'\''")),
            Self::Fish => format!("'{}'", argument.replace('\\', r"\\").replace('\'', r"\'")),
            Self::PowerShell => {
                // It takes the typographic single quotes for quotes too.
                let is_quote = |char| matches!(char, '\'' | '\u{2018}'..='\u{201B}');
                let doubled = |char| std::iter::repeat_n(char, 1 + usize::from(is_quote(char)));
                let escaped = with_quotes_escaped(argument);
                format!("'{}'", String::from_iter(escaped.chars().flat_map(doubled)))
            }
            // Between quotes nothing keeps `%NAME%` from being replaced, so each `%` stands outside them.
            Self::Cmd => {
                let in_quotes = |part: &str| {
                    let trailing = part.len() - part.trim_end_matches('\\').len();
                    format!("\"{}{}\"", with_quotes_escaped(part), "\\".repeat(trailing))
                };
                Vec::from_iter(argument.split('%').map(in_quotes)).join("^%")
            }
        }
    }
}

/// As a Windows program reads it between quotes: a quote is doubled, and so are the backslashes before one.
fn with_quotes_escaped(text: &str) -> String {
    let (mut escaped, mut backslashes) = (String::new(), 0);
    for char in text.chars() {
        if char == '"' {
            escaped += &"\\".repeat(backslashes);
            escaped.push('"');
        }
        backslashes = if char == '\\' { backslashes + 1 } else { 0 };
        escaped.push(char);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    const AWKWARD: [&str; 5] = ["a.etl", "", "it's $HOME `id` !", r#"a\" & %PATH%\"#, "‘x’"];

    #[cfg(unix)]
    #[test]
    fn sh_passes_on_each_argument_as_it_is() {
        let arguments = [&["printf", "[%s]"], &AWKWARD[..], &["two\nlines", "~", "*"]].concat();
        let line = Dialect::Posix.command_line(&arguments).unwrap();
        let printed = std::process::Command::new("sh").args(["-c", &line]).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap(), format!("[{}]", arguments[2..].join("][")));
    }

    #[test]
    fn the_other_shells_get_their_own_quotes() {
        let line = |shell: Dialect| shell.command_line(&AWKWARD).unwrap();
        assert_eq!(line(Dialect::Fish), r#"a.etl '' 'it\'s $HOME `id` !' 'a\\" & %PATH%\\' '‘x’'"#);
        assert_eq!(
            line(Dialect::Cmd),
            r#"a.etl "" "it's $HOME `id` !" "a\\"" & "^%"PATH"^%"\\" "‘x’""#
        );
        assert!(
            line(Dialect::PowerShell)
                .ends_with(r#"'it''s $HOME `id` !' 'a\\"" & %PATH%\' '‘‘x’’' }"#)
        );
        assert_eq!(Dialect::Cmd.command_line(&["a\n& calc"]), None);
    }
}
