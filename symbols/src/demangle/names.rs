//! Symbols and their qualified names. A name is written from the inside out, and ends with `@`.

use super::operators::{FOR_VARIABLE, GENERATED, OPERATORS};
use super::parser::Parser;

/// The innermost part of a symbol's name. Some can be shown only once what follows has been read.
enum Own {
    Named(String),
    Constructor,
    Destructor,
    Conversion,
}

impl Parser<'_> {
    /// Its type is read only where the name needs it.
    pub(super) fn outermost_symbol(&mut self) -> Option<String> {
        self.symbol(false)
    }

    /// A symbol inside another, with all of its type.
    fn inner_symbol(&mut self) -> Option<String> {
        self.deeper(|parser| parser.symbol(true))
    }

    fn symbol(&mut self, is_inner: bool) -> Option<String> {
        self.expect("?")?;
        let (own, arguments) =
            if self.eat("?$") { self.template()? } else { (self.own_name()?, String::new()) };
        let mut parts = self.scopes()?;
        let needs_type = is_inner || matches!(own, Own::Conversion);
        let returned = if needs_type { self.symbol_type()? } else { String::new() };
        let own = match own {
            Own::Named(name) => name + &arguments,
            Own::Constructor => self.repeat(parts.last()?.clone())? + &arguments,
            Own::Destructor => format!("~{}{arguments}", self.repeat(parts.last()?.clone())?),
            Own::Conversion => format!("operator{arguments} {returned}"),
        };
        parts.push(own);
        Some(parts.join("::"))
    }

    fn own_name(&mut self) -> Option<Own> {
        if !self.eat("?") {
            return self.plain_name().map(Own::Named);
        }
        Some(if self.eat("0") {
            Own::Constructor
        } else if self.eat("1") {
            Own::Destructor
        } else if self.eat("B") {
            Own::Conversion
        } else if self.eat("__K") {
            Own::Named(format!("operator \"\"{}", self.word()?))
        } else if let Some(purpose) = self.one_of(FOR_VARIABLE) {
            let variable = if self.rest.starts_with('?') && !self.rest.starts_with("?$") {
                self.inner_symbol().filter(|_| self.eat("@"))?
            } else {
                self.scope()?
            };
            Own::Named(format!("`{purpose} for '{variable}''"))
        } else if let Some(operator) = self.one_of(OPERATORS) {
            Own::Named(format!("operator{operator}"))
        } else {
            Own::Named(format!("`{}'", self.one_of(GENERATED)?))
        })
    }

    /// An identifier, or a reference to an earlier name.
    pub(super) fn plain_name(&mut self) -> Option<String> {
        if let Some(index) = self.digit() {
            return self.earlier_name(index);
        }
        let name = self.word().filter(|name| !name.is_empty() && !name.starts_with('?'))?;
        self.remember_name(name, name);
        Some(name.to_owned())
    }

    /// The name of a class, a union or an enumeration.
    pub(super) fn type_name(&mut self) -> Option<String> {
        Some(self.scopes()?.join("::")).filter(|name| !name.is_empty())
    }

    /// The outermost comes first.
    fn scopes(&mut self) -> Option<Vec<String>> {
        let mut scopes = Vec::new();
        while !self.eat("@") {
            scopes.push(self.scope()?);
        }
        scopes.reverse();
        Some(scopes)
    }

    fn scope(&mut self) -> Option<String> {
        let start = self.rest;
        let shown = if self.eat("?$") {
            let (Own::Named(name), arguments) = self.template()? else { return None };
            name + &arguments
        } else if !self.rest.starts_with("?A@?") && self.eat("?A") {
            self.word()?;
            "`anonymous namespace'".to_owned()
        } else if self.eat("?") {
            let block = self.number()?;
            self.expect("?")?;
            return Some(format!("`{}'::`{block}'", self.inner_symbol()?));
        } else {
            return self.plain_name();
        };
        self.remember_name(self.since(start), &shown);
        Some(shown)
    }

    /// The name, and the arguments in their brackets.
    fn template(&mut self) -> Option<(Own, String)> {
        const EMPTY_PACKS: [&str; 4] = ["$S", "$$V", "$$$V", "$$Z"];
        self.in_template(|parser| {
            let (own, mut arguments) = (parser.own_name()?, Vec::new());
            while !parser.eat("@") {
                if !EMPTY_PACKS.iter().any(|pack| parser.eat(pack)) {
                    // The spaces are those of the compiler's own names.
                    let argument = parser.template_argument()?;
                    let is_qualified =
                        [" const", " volatile"].iter().any(|it| argument.ends_with(it));
                    arguments.push(if is_qualified { argument + " " } else { argument });
                }
            }
            let arguments = arguments.join(",");
            let space = if arguments.ends_with('>') { " " } else { "" };
            Some((own, format!("<{arguments}{space}>")))
        })
    }

    fn template_argument(&mut self) -> Option<String> {
        if self.eat("$$Y") {
            return self.type_name();
        }
        if self.eat("$M") {
            // The type of an `auto` parameter comes before its value.
            self.shown_type()?;
        } else if self.rest.starts_with("$$") || !self.eat("$") {
            return self.shown_type();
        }
        // Pointers to members have so many offsets, behind a symbol or without one.
        let (mut parts, offsets) = match self.letter()? {
            b'0' => return Some(self.number()?.to_string()),
            b'1' => return Some(format!("&{}", self.inner_symbol()?)),
            b'E' => return self.inner_symbol(),
            letter @ b'F'..=b'G' => (Vec::new(), letter - b'F' + 2),
            letter @ b'H'..=b'J' => (vec![self.inner_symbol()?], letter - b'H' + 1),
            _ => return None,
        };
        for _ in 0..offsets {
            parts.push(self.number()?.to_string());
        }
        Some(format!("{{{}}}", parts.join(",")))
    }
}
