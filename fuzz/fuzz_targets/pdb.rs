//! The functions of a PDB, and the WPP formats in its annotations. The input is a .pdb file.
#![no_main]

use std::hint::black_box;
use std::io::Cursor;

use etlq_core::Progress;
use etlq_symbols::PdbFile;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(mut pdb) = PdbFile::open("fuzz.pdb".to_owned(), Cursor::new(input.to_vec())) else {
        return;
    };
    if let Ok(functions) = pdb.functions(&Progress::new()) {
        for offset in (0..0x4000).step_by(0x40).chain([u32::MAX]) {
            black_box(functions.at(offset));
        }
    }
    etlq_fuzz::check_schema("pdb", input, &[1; 16]);
});
