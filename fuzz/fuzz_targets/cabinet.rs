//! The directory and the folders of a cabinet. The input is a .cab file.
#![no_main]

use std::io::{self, Cursor};

use etlq_symbols::cabinet::{Directory, FolderReader};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut file = Cursor::new(input);
    let Ok(directory) = Directory::read(&mut file) else { return };
    for folder in &directory.folders {
        if let Ok(mut bytes) = FolderReader::new(&mut file, folder)
            && let Ok(size) = io::copy(&mut bytes, &mut io::sink())
        {
            // A block has a header of 8 bytes.
            assert!(size <= (input.len() as u64 / 8) << 15, "a block holds more than 32 KiB");
        }
    }
});
