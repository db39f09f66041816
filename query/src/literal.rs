//! Reads numbers, durations, networks and times, from a query or from text that is compared with one.

use std::net::IpAddr;

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime};
use etlq_core::{Time, Value};

/// The names of the levels from 1 on.
pub(crate) const LEVELS: [&str; 5] = ["critical", "error", "warning", "info", "verbose"];
const SECOND: i128 = Time::UNITS_PER_SECOND as i128;
pub(crate) const DAY: i64 = 86_400 * Time::UNITS_PER_SECOND;
/// Each with its length in nanoseconds.
const DURATION_UNITS: [(&str, i128); 8] = [
    ("ns", 1),
    ("us", 1000),
    ("µs", 1000),
    ("ms", 1_000_000),
    ("s", 100 * SECOND),
    ("m", 6000 * SECOND),
    ("h", 360_000 * SECOND),
    ("d", 8_640_000 * SECOND),
];
/// Powers of 1,024, as Windows counts them.
const SIZE_UNITS: [(&str, i128); 3] = [("KB", 1 << 10), ("MB", 1 << 20), ("GB", 1 << 30)];

/// The narrowest value that holds `number` exactly, or else the nearest float.
#[inline]
pub(crate) fn integer_value(number: i128) -> Value<'static> {
    let signed = |_| i64::try_from(number).map_or(Value::Float(number as f64), Value::Int);
    u64::try_from(number).map_or_else(signed, Value::UInt)
}

/// A decimal or hex number.
pub(crate) fn number(text: &str) -> Option<Value<'static>> {
    if let Some(digits) = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        return u64::from_str_radix(digits, 16).ok().map(Value::Hex);
    }
    // Rust would also read "inf" and "nan", which are far more likely to be words.
    if !text.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    text.parse().ok().map(integer_value).or_else(|| text.parse().ok().map(Value::Float))
}

/// A number that may have the unit of a duration or a size.
pub(crate) fn quantity(text: &str) -> Option<Value<'static>> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let scaled = |units: &[(&str, i128)]| {
        let &(_, factor) = units.iter().find(|(unit, _)| *unit == &text[digits.len()..])?;
        // In integers, so that 0.1s is exactly a tenth.
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mantissa: i128 = format!("{whole}{fraction}").parse().ok()?;
        Some(mantissa.checked_mul(factor)? / 10_i128.checked_pow(fraction.len().try_into().ok()?)?)
    };
    number(text)
        .or_else(|| scaled(&SIZE_UNITS).map(integer_value))
        .or_else(|| (scaled(&DURATION_UNITS)? / 100).try_into().ok().map(Value::Duration))
}

/// An address and the number of its leading bits, as `10.0.0.0/8`.
pub(crate) fn network(text: &str) -> Option<(IpAddr, u8)> {
    let (address, bits) = text.split_once('/')?;
    let (address, bits): (IpAddr, u8) = (address.parse().ok()?, bits.parse().ok()?);
    (bits <= if address.is_ipv4() { 32 } else { 128 }).then_some((address, bits))
}

/// The start of the day, in UTC, if `text` is a date alone.
pub(crate) fn day(text: &str) -> Option<Time> {
    time(text).filter(|_| !text.contains(['T', ' ']))
}

/// A date, or a date and time; in UTC unless it names a zone.
pub(crate) fn time(text: &str) -> Option<Time> {
    let (date, rest) = NaiveDate::parse_and_remainder(text, "%Y-%m-%d").ok()?;
    let Some(rest) = rest.strip_prefix(['T', ' ']) else {
        return rest.is_empty().then(|| Time::from_utc(date.and_time(NaiveTime::MIN).and_utc()))?;
    };
    let with = |format| NaiveTime::parse_and_remainder(rest, format).ok();
    let (clock, zone) = with("%H:%M:%S%.f").or_else(|| with("%H:%M"))?;
    let local = NaiveDateTime::new(date, clock);
    Time::from_utc(match zone {
        "" | "Z" => local.and_utc(),
        offset => DateTime::from(
            local.and_local_timezone::<chrono::FixedOffset>(offset.parse().ok()?).single()?,
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_quantities_exactly() {
        let cases = [
            ("18446744073709551615", Some(Value::UInt(u64::MAX))),
            ("0xFF", Some(Value::Hex(255))),
            ("1e3", Some(Value::Float(1000.0))),
            ("0.1s", Some(Value::Duration(1_000_000))),
            ("250ns", Some(Value::Duration(2))),
            ("1.5KB", Some(Value::UInt(1536))),
            ("99999999999999999999999999999999999999d", None),
            ("5sec", None),
            ("nan", None),
        ];
        for (text, value) in cases {
            assert_eq!(quantity(text), value, "{text}");
        }
    }

    #[test]
    fn a_time_is_in_utc_unless_it_names_a_zone() {
        let read = |text| time(text).map(|time| time.to_string());
        assert_eq!(read("2020-02-28T18:15:49+01:00").unwrap(), "2020-02-28T17:15:49.0000000Z");
        assert_eq!(read("2020-02-28 18:15-0130").unwrap(), "2020-02-28T19:45:00.0000000Z");
        assert_eq!(read("2020-02-28T00:00:01.1234567").unwrap(), "2020-02-28T00:00:01.1234567Z");
        assert_eq!(read("2020-02-28").unwrap(), "2020-02-28T00:00:00.0000000Z");
        assert_eq!(read("2020-02-30"), None);
    }
}
