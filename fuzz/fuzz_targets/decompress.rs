//! The three decompressors. The input is tried as a stream; then it is compressed, and that stream is damaged.
#![no_main]

use etlq_core::Compression;
use etlq_testdata::compress::{lznt1, xpress, xpress_huffman};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let &[choice, low, high, flip, ref bytes @ ..] = input else { return };
    let number = usize::from(u16::from_le_bytes([low, high]));
    // Repeating the bytes reaches long matches, and the second chunk or block.
    let plain = bytes.repeat(1 << (choice >> 5));
    let (algorithm, mut stream) = match choice % 3 {
        0 => (Compression::Xpress, xpress(&plain)),
        1 => (Compression::Lznt1, lznt1(&plain)),
        _ => (Compression::XpressHuffman, xpress_huffman(&plain)),
    };
    check(algorithm, bytes, 2 * number);

    let mut output = vec![0; plain.len()];
    assert_eq!(algorithm.unpack(&stream, &mut output), Ok(()));
    assert!(output == plain, "the bytes came back changed");
    if let Some(place) = number.checked_rem(stream.len()) {
        check(algorithm, &stream[..place], plain.len());
        stream[place] ^= flip;
        check(algorithm, &stream, plain.len());
    }
});

/// Output buffers are reused, so what they held before must not show.
fn check(algorithm: Compression, stream: &[u8], length: usize) {
    let [one, other] = [0, 0xFF].map(|stale| {
        let mut output = vec![stale; length];
        let unpacked = algorithm.unpack(stream, &mut output).err().map(|error| error.unpacked);
        output[..unpacked.unwrap_or(length)].to_vec()
    });
    assert!(one == other, "stale bytes are part of the output");
}
