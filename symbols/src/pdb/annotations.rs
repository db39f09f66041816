//! The strings that `__annotation` leaves in a PDB. WPP keeps its message formats in them.

use pdb2::{FallibleIterator, SymbolData};

use super::error::PdbError;
use super::file::PdbFile;
use super::symbols::PROCEDURES;

const S_ANNOTATION: u16 = 0x1019;

/// One use of `__annotation`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Annotation<'a> {
    /// The name of the function that it stands in.
    pub function: Option<&'a [u8]>,
    /// Its arguments, as 8-bit text.
    pub strings: Vec<&'a [u8]>,
}

impl PdbFile {
    /// Gives `visit` each annotation, and for each damaged module an error. Such a module costs only its own.
    pub fn for_each_annotation(
        &mut self,
        mut visit: impl FnMut(Result<Annotation<'_>, String>),
    ) -> Result<(), PdbError> {
        self.for_each_module(|module, symbols| {
            let mut function = None;
            let read = symbols.and_then(|symbols| {
                symbols.for_each(|symbol| {
                    if PROCEDURES.contains(&symbol.raw_kind()) {
                        function = symbol.parse().ok().and_then(|it| Some(it.name()?.as_bytes()));
                    } else if symbol.raw_kind() == S_ANNOTATION
                        && let SymbolData::Annotation(annotation) = symbol.parse()?
                    {
                        let strings = annotation.strings.iter().map(|it| it.as_bytes()).collect();
                        visit(Ok(Annotation { function, strings }));
                    }
                    Ok(())
                })
            });
            if let Err(error) = read {
                visit(Err(format!("the symbols of {module} are damaged: {error}")));
            }
            Ok(())
        })
    }
}
