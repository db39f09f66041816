//! The values of `-f`: the two formats for people, and those of `etlq-export`.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use etlq_export::Format as Export;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Long,
    Export(Export),
}

impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
            let exports = Export::ALL.iter().copied().map(Format::Export);
            [Format::Text, Format::Long].into_iter().chain(exports).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Text => ("text", "One line for each event, or a table after `select`"),
            Self::Long => ("long", "One line for each field"),
            Self::Export(format) => (format.name(), format.description()),
        };
        Some(PossibleValue::new(name).help(help))
    }
}
