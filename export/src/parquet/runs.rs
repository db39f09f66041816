//! Parquet's "RLE/bit-packing hybrid", in which pages hold their nulls and their indexes into the dictionary.

use etlq_core::text::Appender;

/// Numbers are bit-packed in groups of this many, so that a group ends with a byte.
const GROUP: usize = 8;

/// Appends `numbers`, which have `width` bits each, from 1 to 16.
pub(super) fn encode(mut numbers: &[u16], width: usize, out: &mut Vec<u8>) {
    let is_run = |group: &[u16; GROUP]| *group == [group[0]; GROUP];
    while let Some(&first) = numbers.first() {
        let groups = numbers.as_chunks::<GROUP>().0;
        let repeated = groups.iter().take_while(|&&group| group == [first; GROUP]).count();
        let taken = if repeated > 0 {
            write_header(repeated * GROUP, false, out);
            out.extend_from_slice(&first.to_le_bytes()[..width.div_ceil(8)]);
            repeated * GROUP
        } else {
            let taken = groups.iter().position(is_run).map_or(numbers.len(), |mixed| mixed * GROUP);
            write_header(taken.div_ceil(GROUP), true, out);
            pack_bits(&numbers[..taken], width, out);
            taken
        };
        numbers = &numbers[taken..];
    }
}

/// Appends `numbers` with `width` bits each, lowest first, and fills the last group with zeros.
pub(super) fn pack_bits<T: Copy + Into<u64>>(numbers: &[T], width: usize, out: &mut Vec<u8>) {
    // Four numbers fit a word, and shifting that is quicker than shifting two.
    let half = |four: &[T]| four.iter().rfold(0, |bits, &number| bits << width | number.into());
    let mut put = |group: &[T]| {
        let (low, high) = group.split_at(group.len().min(GROUP / 2));
        let bits = u128::from(half(low)) | u128::from(half(high)) << (GROUP / 2 * width);
        Appender::to(out, |out| out.put_start(&bits.to_le_bytes(), width));
    };
    let (groups, rest) = numbers.as_chunks::<GROUP>();
    groups.iter().for_each(|group| put(group));
    if !rest.is_empty() {
        put(rest);
    }
}

/// The count, with the kind of run in the lowest bit, as an unsigned LEB128.
fn write_header(count: usize, is_packed: bool, out: &mut Vec<u8>) {
    const MORE_FOLLOWS: u8 = 0x80;
    let mut header = count << 1 | usize::from(is_packed);
    while header >= MORE_FOLLOWS.into() {
        out.push(header as u8 | MORE_FOLLOWS);
        header >>= 7;
    }
    out.push(header as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packs_mixed_groups_and_counts_equal_ones() {
        let numbers: Vec<_> = (0..8).chain([5; 64]).chain([1]).collect();
        let mut out = Vec::new();
        encode(&numbers, 3, &mut out);
        assert_eq!(out, [3, 0b1000_1000, 0b1100_0110, 0b1111_1010, 0x80, 1, 5, 3, 1, 0, 0]);
    }
}
