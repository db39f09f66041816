//! Numbers as text. `std::fmt` is too slow for rows.

use wide::u8x16;

use super::Appender;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const EIGHT_DIGITS: u64 = 100_000_000;

/// The digits of each number below 10,000, one to a byte and the first in the lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut all, mut number) = ([0; 10_000], 0);
    while number < 10_000 {
        all[number as usize] = (number / 1000)
            | (number / 100 % 10) << 8
            | (number / 10 % 10) << 16
            | (number % 10) << 24;
        number += 1;
    }
    all
};

/// The last eight digits of `number` in that form.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let four = |number: u32| u64::from(FOUR_DIGITS[(number % 10_000) as usize]);
    four(number / 10_000) | four(number) << 32
}

/// The sixteen hex digits of eight bytes.
#[inline(always)]
fn hex_digits(bytes: [u8; 8]) -> [u8; 16] {
    let bytes = u8x16::from_array(u128::from(u64::from_le_bytes(bytes)).to_le_bytes());
    let high: u8x16 = wide::bytemuck::cast(wide::bytemuck::cast::<_, wide::u16x8>(bytes) >> 4);
    let nibbles = u8x16::interleave_low(high, bytes) & u8x16::splat(0x0F);
    let letters = nibbles.simd_eq(nibbles.max(u8x16::splat(10))) & u8x16::splat(b'a' - b'9' - 1);
    (nibbles + u8x16::splat(b'0') + letters).to_array()
}

impl Appender<'_> {
    /// Appends `number` in decimal.
    #[inline(always)]
    pub fn decimal(&mut self, number: u64) {
        if number < 10 {
            self.put(&[b'0' + number as u8]);
        } else if number < EIGHT_DIGITS {
            self.short_decimal(number as u32);
        } else {
            self.aside(|out| long_decimal(number, out));
        }
    }

    /// `number` is from 1 to below 10^8.
    #[inline(always)]
    fn short_decimal(&mut self, number: u32) {
        let digits = eight_digits(number);
        let zeros = (digits | 1 << 63).trailing_zeros() / 8;
        self.put_start(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize);
    }

    /// Appends a point and the seven digits of `units`, which are less than a second.
    #[inline(always)]
    pub fn fraction_of_second(&mut self, units: u32) {
        self.put(&((eight_digits(units) | ZEROS) & !0xFF | u64::from(b'.')).to_le_bytes());
    }

    /// Appends the hex digits of `number` between `before` and `behind`.
    #[inline(always)]
    pub fn hex(&mut self, before: &[u8], number: u64, behind: &[u8]) {
        let zeros = (number | 1).leading_zeros() / 4;
        let digits = hex_digits((number << (4 * zeros)).to_be_bytes());
        self.put_between(before, &digits, 16 - zeros as usize, behind);
    }

    /// Appends two hex digits for each byte.
    #[inline(always)]
    pub(crate) fn hex_bytes(&mut self, bytes: &[u8]) {
        let (blocks, tail) = bytes.as_chunks();
        for &block in blocks {
            self.put(&hex_digits(block));
        }
        let last = tail.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        self.put_start(&hex_digits(last.to_le_bytes()), 2 * tail.len());
    }
}

#[inline(never)]
fn long_decimal(number: u64, out: &mut Vec<u8>) {
    let eight = |number: u64| (eight_digits((number % EIGHT_DIGITS) as u32) | ZEROS).to_le_bytes();
    Appender::to(out, |out| {
        let high = number / EIGHT_DIGITS;
        if high < EIGHT_DIGITS {
            out.short_decimal(high as u32);
        } else {
            out.short_decimal((high / EIGHT_DIGITS) as u32);
            out.put(&eight(high));
        }
        out.put(&eight(number));
    });
}
