//! Numbers as text. `std::fmt` is too slow for rows.

use wide::u8x16;

use super::Appender;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const EIGHT_DIGITS: u64 = 100_000_000;

/// The eight decimal digits of a number below 10^8, one to a byte and the first in the lowest, found all at once.
#[inline(always)]
fn decimal_digits(number: u32) -> u64 {
    // Each multiplication and shift divides every lane: by 100, then by 10.
    let fours = u64::from(number / 10_000) | (u64::from(number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    (tens | ((twos - 10 * tens) << 8)) + u64::from(b'0') * EACH_BYTE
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
        // Found apart from the digits, so that what is written next need not wait for them.
        let zeros = 7 - (number | 1).ilog10();
        self.put_start(&(decimal_digits(number) >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize);
    }

    /// Appends a point and the seven digits of `units`, which are less than a second.
    #[inline(always)]
    pub fn fraction_of_second(&mut self, units: u32) {
        self.put(&(decimal_digits(units) & !0xFF | u64::from(b'.')).to_le_bytes());
    }

    /// Appends the hex digits of `number`, without `0x`.
    #[inline(always)]
    pub fn hex(&mut self, number: u64) {
        let zeros = (number | 1).leading_zeros() / 4;
        self.put_start(&hex_digits((number << (4 * zeros)).to_be_bytes()), 16 - zeros as usize);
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
    let eight = |number: u64| decimal_digits((number % EIGHT_DIGITS) as u32).to_le_bytes();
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
