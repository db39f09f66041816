//! Instants, and the clock that turns a trace's raw time stamps into them. All arithmetic is on integers.

use std::fmt;

use chrono::{DateTime, Datelike, Timelike, Utc};

/// An instant in UTC, to 100 ns, between the years 1601 and 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    /// The number of 100 ns units in a second. Durations count the same units.
    pub const UNITS_PER_SECOND: i64 = 10_000_000;
    /// The start of 1601.
    pub const MIN: Self = Self(0);
    /// The end of 9999.
    pub const MAX: Self = Self(2_650_467_743_999_999_999);
    /// The start of 1970.
    pub const UNIX_EPOCH: Self = Self(116_444_736_000_000_000);

    /// The instant `filetime` units of 100 ns after the start of 1601, if it is in range.
    #[inline]
    pub fn from_filetime(filetime: i64) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&filetime).then_some(Self(filetime))
    }

    /// Units of 100 ns since the start of 1601.
    #[inline]
    pub fn filetime(self) -> i64 {
        self.0
    }

    /// The same instant, cut to 100 ns, if it is in range.
    pub fn from_utc(time: DateTime<Utc>) -> Option<Self> {
        let units = time.timestamp().checked_mul(Self::UNITS_PER_SECOND)?;
        Self::from_filetime(
            units
                .checked_add(Self::UNIX_EPOCH.0 + i64::from(time.timestamp_subsec_nanos() / 100))?,
        )
    }

    /// The same instant for chrono.
    pub fn to_utc(self) -> DateTime<Utc> {
        let units = self.0 - Self::UNIX_EPOCH.0;
        let nanoseconds = units.rem_euclid(Self::UNITS_PER_SECOND) as u32 * 100;
        DateTime::from_timestamp(units.div_euclid(Self::UNITS_PER_SECOND), nanoseconds)
            .unwrap_or_default()
    }

    /// The time as `2021-09-09T14:59:36.2391104Z`.
    pub(crate) fn text(self) -> [u8; 28] {
        let time = self.to_utc().naive_utc();
        let mut text = *b"0000-00-00T00:00:00.0000000Z";
        let (year, fraction) = (time.year().unsigned_abs(), time.nanosecond() / 100);
        let date = [(0..4, year), (5..7, time.month()), (8..10, time.day())];
        let clock = [
            (11..13, time.hour()),
            (14..16, time.minute()),
            (17..19, time.second()),
            (20..27, fraction),
        ];
        for (place, mut number) in date.into_iter().chain(clock) {
            for digit in text[place].iter_mut().rev() {
                *digit += (number % 10) as u8;
                number /= 10;
            }
        }
        text
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.text()))
    }
}

/// Maps raw time stamps ("ticks") to instants: tick `anchor` is the instant `start`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    anchor: i64,
    start: Time,
    ticks_per_second: i64,
}

impl Clock {
    /// The clock whose ticks are FILETIMEs.
    pub(crate) const SYSTEM: Self =
        Self { anchor: 0, start: Time::MIN, ticks_per_second: Time::UNITS_PER_SECOND };

    pub(crate) fn new(anchor: i64, start: Time, ticks_per_second: i64) -> Option<Self> {
        (ticks_per_second > 0).then_some(Self { anchor, start, ticks_per_second })
    }

    /// The FILETIME of `ticks`, held at the ends of `i64` so that order is kept whatever the input.
    #[inline(always)]
    pub(crate) fn filetime(&self, ticks: i64) -> i64 {
        // Nearly all clocks count in the units of a FILETIME.
        if self.ticks_per_second == Time::UNITS_PER_SECOND
            && let Some(since) = ticks.checked_sub(self.anchor)
            && let Some(filetime) = self.start.0.checked_add(since)
        {
            return filetime;
        }
        self.scaled_filetime(ticks)
    }

    pub(crate) fn ticks_per_second(&self) -> i64 {
        self.ticks_per_second
    }

    #[inline(never)]
    fn scaled_filetime(&self, ticks: i64) -> i64 {
        // Scaling the two time stamps apart would be 100 ns later than Windows on half of all events.
        let since = ticks.saturating_sub(self.anchor);
        let units = match since.checked_mul(Time::UNITS_PER_SECOND) {
            Some(scaled) => scaled.div_euclid(self.ticks_per_second),
            None => (i128::from(since) * i128::from(Time::UNITS_PER_SECOND))
                .div_euclid(self.ticks_per_second.into())
                .clamp(i64::MIN.into(), i64::MAX.into()) as i64,
        };
        self.start.0.saturating_add(units)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scales_the_difference_as_windows_does() {
        let clock = Clock::new(19_388_662_958, Time(129_402_939_974_768_585), 1_818_300).unwrap();
        assert_eq!(clock.filetime(19_479_121_384), 129_402_940_472_257_591);
    }

    #[test]
    fn a_day_of_cycles_does_not_overflow() {
        let clock = Clock::new(5, Time::UNIX_EPOCH, 4_000_000_000).unwrap();
        let time = Time(clock.filetime(5 + 86_400 * 4_000_000_000 + 399));
        assert_eq!(time.to_string(), "1970-01-02T00:00:00.0000000Z");
        assert_eq!(
            Time::from_filetime(Clock::new(0, Time::MIN, 1).unwrap().filetime(i64::MAX)),
            None
        );
    }

    #[test]
    fn prints_and_converts_both_ends_of_the_range() {
        assert_eq!(Time::MIN.to_string(), "1601-01-01T00:00:00.0000000Z");
        assert_eq!(Time::MAX.to_string(), "9999-12-31T23:59:59.9999999Z");
        assert_eq!(Time::from_utc(Time::MAX.to_utc()), Some(Time::MAX));
    }
}
