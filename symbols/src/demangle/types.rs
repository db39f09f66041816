//! Types. They show in the arguments of templates, and have to be passed where a symbol stands inside another.

use super::parser::Parser;

#[rustfmt::skip]
const BUILT_IN: &[(&str, &str)] = &[
    ("C", "signed char"), ("D", "char"), ("E", "unsigned char"), ("F", "short"), ("G", "unsigned short"),
    ("H", "int"), ("I", "unsigned int"), ("J", "long"), ("K", "unsigned long"), ("M", "float"), ("N", "double"),
    ("O", "long double"), ("X", "void"), ("_J", "__int64"), ("_K", "unsigned __int64"), ("_L", "__int128"),
    ("_M", "unsigned __int128"), ("_N", "bool"), ("_P", "auto"), ("_Q", "char8_t"), ("_S", "char16_t"),
    ("_T", "decltype(auto)"), ("_U", "char32_t"), ("_W", "wchar_t"), ("$$T", "std::nullptr_t"),
];
#[rustfmt::skip]
const POINTERS: &[(&str, &str)] = &[
    ("P", "*"), ("Q", "* const"), ("R", "* volatile"), ("S", "* const volatile"), ("A", "&"), ("$$Q", "&&"),
];
#[rustfmt::skip]
const CONVENTIONS: &[(&str, &str)] = &[
    ("A", "__cdecl"), ("C", "__pascal"), ("E", "__thiscall"), ("G", "__stdcall"), ("I", "__fastcall"),
    ("M", "__clrcall"), ("Q", "__vectorcall"),
];
const QUALIFIERS: &[(&str, &str)] =
    &[("A", ""), ("B", " const"), ("C", " volatile"), ("D", " const volatile")];
/// The same for what a pointer to a member points to.
const MEMBER_QUALIFIERS: &[(&str, &str)] =
    &[("Q", ""), ("R", " const"), ("S", " volatile"), ("T", " const volatile")];
/// `__ptr64`, `__unaligned` and `__restrict`, which are not shown.
const POINTER_MODIFIERS: [char; 3] = ['E', 'F', 'I'];

/// C writes a type around the place of a name, as in `int (*` and `)[3]`.
struct Type {
    left: String,
    right: String,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    Simple,
    Array,
    /// With its calling convention.
    Function(&'static str),
}

impl Type {
    fn simple(name: String) -> Self {
        Self { left: name, right: String::new(), form: Form::Simple }
    }

    fn qualified(mut self, qualifier: &str) -> Self {
        // A constant pointer says so itself, and so does a pointer to it.
        if !self.left.ends_with(qualifier) {
            self.left += qualifier;
        }
        self
    }

    /// `sign` is `*`, `&`, or `Class::*`.
    fn behind(self, sign: &str) -> Self {
        let Self { left, right, form } = self;
        let (left, right) = match form {
            Form::Simple => (format!("{left} {sign}"), right),
            Form::Array => (format!("{left} ({sign}"), format!("){right}")),
            Form::Function(convention) => {
                let space = if sign.starts_with(['*', '&']) { "" } else { " " };
                (format!("{left} ({convention}{space}{sign}"), format!("){right}"))
            }
        };
        Self { left, right, form: Form::Simple }
    }

    fn shown(self) -> String {
        let Self { left, right, form } = self;
        match form {
            Form::Simple => left + &right,
            Form::Array => format!("{left} {right}"),
            Form::Function(convention) => format!("{left} {convention}{right}"),
        }
    }
}

impl Parser<'_> {
    pub(super) fn shown_type(&mut self) -> Option<String> {
        self.any_type().map(Type::shown)
    }

    /// Passes what follows the name of a symbol. Of a function, it gives the type that is returned.
    pub(super) fn symbol_type(&mut self) -> Option<String> {
        self.eat("$$J0");
        let (offsets, has_this) = match self.letter()? {
            // A variable.
            b'0'..=b'4' => {
                self.any_type()?;
                self.pointee_qualifier()?;
                return Some(String::new());
            }
            // A function of C.
            b'9' => return Some(String::new()),
            // Eight letters for each kind of access: two each for plain, static and virtual members, and thunks.
            letter @ b'A'..=b'X' => match (letter - b'A') % 8 / 2 {
                1 => (0, false),
                3 => (1, true),
                _ => (0, true),
            },
            b'Y' | b'Z' => (0, false),
            // The thunk that calls through a table: an offset, a memory model and a convention.
            b'$' if self.eat("B") => {
                self.number()?;
                self.expect("A")?;
                return self.one_of(CONVENTIONS).map(|_| String::new());
            }
            _ => return None,
        };
        for _ in 0..offsets {
            self.number()?;
        }
        self.function(has_this).map(|(returned, ..)| returned.shown())
    }

    fn any_type(&mut self) -> Option<Type> {
        self.deeper(|parser| {
            if let Some(name) = parser.one_of(BUILT_IN) {
                Some(Type::simple(name.to_owned()))
            } else if let Some(sign) = parser.one_of(POINTERS) {
                parser.pointer(sign)
            } else if ["T", "U", "V"].iter().any(|code| parser.eat(code)) {
                parser.type_name().map(Type::simple)
            } else if parser.eat("W4") {
                parser.type_name().map(|name| Type::simple(format!("enum {name}")))
            } else if parser.eat("Y") || parser.eat("$$BY") {
                parser.array()
            } else if parser.eat("$$A6") {
                parser.function_type(false)
            } else if parser.eat("$$A8@@") {
                parser.function_type(true)
            } else if parser.eat("$$C") {
                parser.qualified_type()
            } else {
                // A type that the compiler has yet to deduce, as `<auto>`.
                parser.expect("?")?;
                parser.plain_name().filter(|_| parser.eat("@")).map(Type::simple)
            }
        })
    }

    fn qualified_type(&mut self) -> Option<Type> {
        let qualifier = self.one_of(QUALIFIERS)?;
        Some(self.any_type()?.qualified(qualifier))
    }

    fn pointer(&mut self, sign: &str) -> Option<Type> {
        let (class, pointee) = if self.eat("6") {
            (None, self.function_type(false)?)
        } else if self.eat("8") {
            (Some(self.type_name()?), self.function_type(true)?)
        } else {
            let (qualifier, class) = self.pointee_qualifier()?;
            (class, self.any_type()?.qualified(qualifier))
        };
        Some(pointee.behind(&class.map_or(sign.to_owned(), |class| format!("{class}::{sign}"))))
    }

    /// With the class, if it is a member that is pointed to.
    fn pointee_qualifier(&mut self) -> Option<(&'static str, Option<String>)> {
        self.rest = self.rest.trim_start_matches(POINTER_MODIFIERS);
        match self.one_of(MEMBER_QUALIFIERS) {
            Some(qualifier) => Some((qualifier, Some(self.type_name()?))),
            None => Some((self.one_of(QUALIFIERS)?, None)),
        }
    }

    fn array(&mut self) -> Option<Type> {
        let mut bounds = String::new();
        for _ in 0..self.number()? {
            bounds += &format!("[{}]", self.number()?);
        }
        let Type { left, right, .. } = self.any_type()?;
        Some(Type { left, right: bounds + &right, form: Form::Array })
    }

    fn function_type(&mut self, has_this: bool) -> Option<Type> {
        let (Type { left, right, .. }, convention, parameters) = self.function(has_this)?;
        Some(Type { left, right: parameters + &right, form: Form::Function(convention) })
    }

    /// What is returned, the calling convention, and the parameters with all that follows them.
    fn function(&mut self, has_this: bool) -> Option<(Type, &'static str, String)> {
        let (mut qualifier, mut reference) = ("", "");
        if has_this {
            self.rest = self.rest.trim_start_matches(POINTER_MODIFIERS);
            reference = self.one_of(&[("G", " &"), ("H", " &&")]).unwrap_or_default();
            qualifier = self.one_of(QUALIFIERS)?;
        }
        let convention = self.one_of(CONVENTIONS)?;
        let returned = match () {
            () if self.eat("@") => Type::simple(String::new()),
            () if self.eat("?") => self.qualified_type()?,
            () => self.any_type()?,
        };
        let parameters = self.parameters()?;
        let throws = self.one_of(&[("Z", ""), ("_E", " noexcept")])?;
        Some((returned, convention, format!("({parameters}){qualifier}{reference}{throws}")))
    }

    fn parameters(&mut self) -> Option<String> {
        if self.eat("X") {
            return Some("void".to_owned());
        }
        let mut parameters = Vec::new();
        while !self.eat("@") {
            let start = self.rest;
            if self.eat("Z") {
                parameters.push("...".to_owned());
                break;
            } else if let Some(index) = self.digit() {
                parameters.push(self.earlier_parameter(index)?);
            } else {
                let parameter = self.shown_type()?;
                // A reference to one letter would save nothing.
                if self.since(start).len() > 1 {
                    self.remember_parameter(&parameter);
                }
                parameters.push(parameter);
            }
        }
        Some(parameters.join(","))
    }
}
