//! The codes that stand, behind a `?`, in place of a function's name.

/// Each is shown behind the word `operator`.
#[rustfmt::skip]
pub(super) const OPERATORS: &[(&str, &str)] = &[
    ("2", " new"), ("3", " delete"), ("4", "="), ("5", ">>"), ("6", "<<"), ("7", "!"),
    ("8", "=="), ("9", "!="), ("A", "[]"), ("C", "->"), ("D", "*"), ("E", "++"),
    ("F", "--"), ("G", "-"), ("H", "+"), ("I", "&"), ("J", "->*"), ("K", "/"),
    ("L", "%"), ("M", "<"), ("N", "<="), ("O", ">"), ("P", ">="), ("Q", ","),
    ("R", "()"), ("S", "~"), ("T", "^"), ("U", "|"), ("V", "&&"), ("W", "||"),
    ("X", "*="), ("Y", "+="), ("Z", "-="), ("_0", "/="), ("_1", "%="), ("_2", ">>="),
    ("_3", "<<="), ("_4", "&="), ("_5", "|="), ("_6", "^="), ("_U", " new[]"), ("_V", " delete[]"),
    ("__L", " co_await"), ("__M", "<=>"),
];

/// What the compiler makes by itself.
pub(super) const GENERATED: &[(&str, &str)] = &[
    ("_7", "vftable"),
    ("_8", "vbtable"),
    ("_9", "vcall"),
    ("_D", "vbase destructor"),
    ("_E", "vector deleting destructor"),
    ("_F", "default constructor closure"),
    ("_G", "scalar deleting destructor"),
    ("_H", "vector constructor iterator"),
    ("_I", "vector destructor iterator"),
    ("_J", "vector vbase constructor iterator"),
    ("_L", "eh vector constructor iterator"),
    ("_M", "eh vector destructor iterator"),
    ("_N", "eh vector vbase constructor iterator"),
    ("_O", "copy constructor closure"),
    ("_T", "local vftable constructor closure"),
    ("_X", "placement delete closure"),
    ("_Y", "placement delete[] closure"),
    ("__C", "eh vector copy constructor iterator"),
    ("__D", "eh vector vbase copy constructor iterator"),
    ("__G", "vector copy constructor iterator"),
    ("__H", "vector vbase copy constructor iterator"),
];

/// What it makes for the variable whose name follows.
pub(super) const FOR_VARIABLE: &[(&str, &str)] =
    &[("__E", "dynamic initializer"), ("__F", "dynamic atexit destructor")];
