//! Functions that need the event's clock, process or machine.

use std::io::Write;

use etlq_core::{Record, Time, Uuid, Value};

use super::EventFunction;
use crate::column_type::ColumnType;
use crate::needs::Needs;

/// Each takes one argument.
pub(crate) static FUNCTIONS: [EventFunction; 4] = [
    EventFunction {
        name: "file_version",
        needs: Needs::VERSIONS,
        result: Some(ColumnType::Nested),
        apply: |operands, scope| {
            const MEMBERS: &[&str] =
                &["original_name", "description", "product", "company", "version"];
            let ((joins, lookup), arena) = (scope.joins()?, scope.arena);
            let texts = joins.version_of(operands.first()?.value(scope).as_str()?, lookup)?;
            let values =
                texts.each_ref().map(|text| text.as_deref().map_or(Value::Null, Value::Text));
            Some(Value::Record(arena.keep(Record::with_names(MEMBERS, arena.slice(&values)))))
        },
    },
    EventFunction {
        name: "time_of",
        needs: Needs::NOTHING,
        result: Some(ColumnType::Time),
        apply: |operands, scope| {
            let ticks = operands.first()?.value(scope).integer()?.try_into().ok();
            // Windows logs a time stamp that it has not taken as 0.
            scope.event?.trace().time_of(ticks.filter(|&ticks| ticks != 0)?).map(Value::Time)
        },
    },
    EventFunction {
        name: "duration_of",
        needs: Needs::NOTHING,
        result: Some(ColumnType::Duration),
        apply: |operands, scope| {
            let units =
                operands.first()?.value(scope).integer()? * i128::from(Time::UNITS_PER_SECOND);
            let per_second = i128::from(scope.event?.trace().ticks_per_second()?);
            let rounded = (2 * units + per_second).checked_div_euclid(2 * per_second)?;
            rounded.try_into().ok().map(Value::Duration)
        },
    },
    EventFunction {
        name: "activity_path",
        needs: Needs::NOTHING,
        result: Some(ColumnType::Text),
        apply: |operands, scope| {
            let guid = match operands.first()?.value(scope) {
                Value::Guid(guid) => guid,
                other => Uuid::try_parse(other.as_str()?).ok()?,
            };
            let (packed, mut is_whole) = (packed_path(guid, scope.event?.pid())?, false);
            let path = scope.arena.text(|out| is_whole = write_path(&packed, out).is_some());
            is_whole.then_some(Value::Text(path))
        },
    },
];

/// .NET packs a path into 12 bytes of an activity id. The last 4 are a checksum, into which newer runtimes mix the id
/// of their process.
fn packed_path(guid: Uuid, process: Option<u32>) -> Option<[u8; 12]> {
    const SEED: u32 = 0x599D_99AD;
    let bytes = guid.to_bytes_le();
    let (packed, checksum) = bytes.split_first_chunk::<12>()?;
    let sum = packed
        .as_chunks()
        .0
        .iter()
        .fold(SEED, |sum, &word| sum.wrapping_add(u32::from_le_bytes(word)));
    let mixed_in = sum ^ u32::from_le_bytes(*checksum.first_chunk()?);
    (mixed_in == 0 || Some(mixed_in) == process).then_some(*packed)
}

/// The path is a row of half-bytes, high before low: a small number, or a code for the whole bytes that follow.
fn write_path(packed: &[u8], out: &mut Vec<u8>) -> Option<()> {
    const LARGEST_SMALL: u8 = 0xA;
    /// The next number stands for all the levels that had no room.
    const OVERFLOW: u8 = 0xB;
    const ONE_BYTE: u8 = 0xC;
    let half = |at: usize| {
        packed.get(at / 2).map(|byte| if at.is_multiple_of(2) { byte >> 4 } else { byte & 0xF })
    };
    let (mut at, mut separator) = (0, '/');
    out.push(b'/');
    while let Some(code) = half(at).filter(|&code| code != 0) {
        at += 1;
        let number = match code {
            ..=LARGEST_SMALL => code.into(),
            OVERFLOW => {
                separator = '$';
                continue;
            }
            _ => {
                let top = if at.is_multiple_of(2) { 0 } else { half(at)? };
                let (start, length) = (at.div_ceil(2), usize::from(code - ONE_BYTE) + 1);
                let bytes = packed.get(start..start + length)?;
                // Some runtimes leave an empty byte behind a number that has its top in the spare half.
                at = 2
                    * (start
                        + length
                        + usize::from(top != 0 && packed.get(start + length) == Some(&0)));
                bytes
                    .iter()
                    .rev()
                    .fold(u64::from(top), |number, &byte| number << 8 | u64::from(byte))
            }
        };
        write!(out, "{separator}{number}").ok()?;
    }
    out.push(b'/');
    (at > 0).then_some(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn unpacks_numbers_of_every_length() {
        let path = |start: &[u8]| {
            let (mut packed, mut out) = ([0; 12], Vec::new());
            packed[..start.len()].copy_from_slice(start);
            super::write_path(&packed, &mut out).map(|()| String::from_utf8(out).unwrap())
        };
        assert_eq!(path(&[0x1A, 0x20]).unwrap(), "//1/10/2/");
        assert_eq!(path(&[0x1C, 200, 0x30]).unwrap(), "//1/200/3/");
        assert_eq!(path(&[0x11, 0xC1, 0x2C, 0, 0x40]).unwrap(), "//1/1/300/4/");
        assert_eq!(path(&[0x1E, 1, 2, 3, 0xBC, 9]).unwrap(), "//1/197121$9/");
        assert_eq!(path(&[0x11; 12]).unwrap().len(), 2 + 2 * 24);
        assert_eq!((path(&[]), path(&[0xFF; 12])), (None, None));
    }
}
