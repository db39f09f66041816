//! Gathers the functions of a PDB from its two kinds of symbol.
//!
//! A procedure has a length, but a PDB that is published mostly has none. A public symbol has only a start. It is taken
//! to end at the next symbol, or with the piece of an object file that holds it (its section contribution).

use std::ops::Range;

use etlq_core::Progress;
use pdb2::{FallibleIterator, MachineType, SymbolData};

use super::error::PdbError;
use super::extents::{Extent, Extents};
use super::file::PdbFile;
use super::functions::{Functions, Names};
use super::sections::{HOLDS_CODE, Sections};
use crate::demangle::without_c_decoration;

/// `S_LPROC32`, `S_GPROC32` and their `_ID` forms.
pub(super) const PROCEDURES: [u16; 4] = [0x110F, 0x1110, 0x1146, 0x1147];
/// A part of a procedure that the optimiser has put elsewhere.
const S_SEPCODE: u16 = 0x1132;
const S_PUB32: u16 = 0x110E;
/// Starts the symbol of a string, which may lie among the code.
const STRING_LITERAL: &str = "??_C@";
/// In most classes it is only a second name for the scalar one.
const VECTOR_DESTRUCTOR: &[u8] = b"??_E";

impl PdbFile {
    /// Reads the functions. Any damage is an error, since a lost symbol would give its code to a neighbour.
    pub fn functions(&mut self, progress: &Progress) -> Result<Functions, PdbError> {
        let (sections, omap) = self.sections()?;
        let mut names = Names::default();
        let procedures = self.procedures(&sections, &mut names, progress)?;
        let publics = self.publics(&sections, &procedures, &mut names)?;
        Ok(Functions { omap, extents: procedures.with(publics), names })
    }

    fn procedures(
        &mut self,
        sections: &Sections,
        names: &mut Names,
        progress: &Progress,
    ) -> Result<Extents, PdbError> {
        let (mut procedures, mut separated) = (Vec::new(), Vec::new());
        self.for_each_module(|module, symbols| {
            progress.check()?;
            let damaged = |error| PdbError::damaged(format!("the symbols of {module}: {error}"));
            let mut symbols = symbols.map_err(damaged)?;
            while let Some(symbol) = symbols.next().map_err(damaged)? {
                // The crate's parsers of some other kinds panic on damage.
                if !PROCEDURES.contains(&symbol.raw_kind()) && symbol.raw_kind() != S_SEPCODE {
                    continue;
                }
                match symbol.parse().map_err(damaged)? {
                    SymbolData::Procedure(it) => {
                        if let Some(addresses) = sections.range(it.offset, it.len) {
                            let function = names.add(&it.name.to_string())?;
                            procedures.push(Extent { addresses, function });
                        }
                    }
                    SymbolData::SeparatedCode(it) => {
                        let parent = sections.range(it.parent_offset, 1);
                        separated.extend(sections.range(it.offset, it.len).zip(parent));
                    }
                    _ => {}
                }
            }
            Ok(())
        })?;
        let procedures = Extents::new(procedures);
        let separated = separated.into_iter().filter_map(|(addresses, parent)| {
            Some(Extent { addresses, function: procedures.function_at(parent.start)? })
        });
        let separated = separated.collect();
        Ok(procedures.with(separated))
    }

    /// Those that no procedure covers.
    fn publics(
        &mut self,
        sections: &Sections,
        procedures: &Extents,
        names: &mut Names,
    ) -> Result<Vec<Extent>, PdbError> {
        let pieces = self.pieces_of_code(sections)?;
        let is_x86 = matches!(self.information.machine_type(), Ok(MachineType::X86));
        let table = match self.streams.global_symbols() {
            Err(pdb2::Error::GlobalSymbolsNotFound) => return Ok(Vec::new()),
            table => table.map_err(PdbError::damaged)?,
        };
        let mut publics = Vec::new();
        let mut symbols = table.iter().filter(|symbol| Ok(symbol.raw_kind() == S_PUB32));
        while let Some(symbol) = symbols.next().map_err(PdbError::damaged)? {
            // NGEN and assemblers do not mark their functions as such, so the place decides.
            if let SymbolData::Public(public) = symbol.parse().map_err(PdbError::damaged)?
                && sections.holds_code(public.offset)
                && let Some(rest_of_section) = sections.range(public.offset, u32::MAX)
                && procedures.function_at(rest_of_section.start).is_none()
            {
                publics.push((rest_of_section, public));
            }
        }
        publics.sort_by_key(|(rest, public)| {
            let may_be_alias = public.name.as_bytes().starts_with(VECTOR_DESTRUCTOR);
            (rest.start, !public.function, may_be_alias, public.name)
        });
        publics.dedup_by_key(|(rest, _)| rest.start);

        let mut extents = Vec::new();
        for (index, (rest, public)) in publics.iter().enumerate() {
            let name = public.name.to_string();
            let end_of_piece = match &pieces {
                Some(pieces) => end_of_piece(pieces, rest.start),
                None => Some(rest.end),
            };
            let Some(end) = end_of_piece.filter(|_| !name.starts_with(STRING_LITERAL)) else {
                continue;
            };
            let next_public = publics.get(index + 1).map(|(next, _)| next.start);
            let end = next_public
                .into_iter()
                .chain(procedures.next_start(rest.start))
                .fold(end, u32::min);
            let name =
                if sections.are_of_linker { without_c_decoration(&name, is_x86) } else { &name };
            extents.push(Extent { addresses: rest.start..end, function: names.add(name)? });
        }
        Ok(extents)
    }

    /// The section contributions that hold code, sorted. `None` if the PDB lists none of any kind.
    fn pieces_of_code(&self, sections: &Sections) -> Result<Option<Vec<Range<u32>>>, PdbError> {
        // It fails for a list of no bytes. One that is longer than its stream has been refused with the sections.
        let Ok(mut contributions) = self.information.section_contributions() else {
            return Ok(None);
        };
        let mut pieces = None::<Vec<_>>;
        while let Some(piece) = contributions.next().map_err(PdbError::damaged)? {
            let range = sections.range(piece.offset, piece.size);
            let holds_code = piece.characteristics.0 & HOLDS_CODE != 0;
            pieces.get_or_insert_default().extend(range.filter(|_| holds_code));
        }
        pieces.iter_mut().for_each(|pieces| pieces.sort_by_key(|piece| piece.start));
        Ok(pieces)
    }
}

fn end_of_piece(pieces: &[Range<u32>], address: u32) -> Option<u32> {
    let piece = &pieces[pieces.partition_point(|piece| piece.start <= address).checked_sub(1)?];
    piece.contains(&address).then_some(piece.end)
}
