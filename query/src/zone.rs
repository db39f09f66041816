//! Time zones, and the writing of times in them.

use std::io::Write;
use std::str::FromStr;

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta, Weekday};
use etlq_core::text::Appender;
use etlq_core::{Time, TimeZone, Value};

use crate::literal::DAY;

/// A time zone. Parse one from `utc`, `local`, an offset such as `+01:00`, or a name such as `Europe/Berlin`; or take
/// that of a trace's header with `from`.
#[derive(Clone, Debug, Default)]
pub struct Zone(Rules);

#[derive(Clone, Debug, Default)]
enum Rules {
    #[default]
    Utc,
    Fixed(FixedOffset),
    Named(jiff::tz::TimeZone),
    Windows(Box<TimeZone>),
}

/// Why a text names no [`Zone`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneError {
    /// It is no offset and no known name.
    #[error("there is no such time zone")]
    Unknown,
    /// It is `local`, and the system does not tell its zone.
    #[error("the zone of this machine is unknown: {0}")]
    NoLocalZone(String),
}

impl FromStr for Zone {
    type Err = ZoneError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = || jiff::tz::TimeZone::get(text).ok().filter(|zone| !zone.is_unknown());
        // chrono ignores whatever follows an offset.
        let is_offset = text.len() <= "+01:00".len()
            && text.bytes().skip(1).all(|byte| byte.is_ascii_digit() || byte == b':');
        let fixed =
            || text.parse().or_else(|_| format!("{text}:00").parse()).ok().filter(|_| is_offset);
        let rules = match text.to_lowercase().as_str() {
            "utc" | "z" => Ok(Rules::Utc),
            "local" => jiff::tz::TimeZone::try_system()
                .map(Rules::Named)
                .map_err(|error| ZoneError::NoLocalZone(error.to_string())),
            _ => fixed()
                .map(Rules::Fixed)
                .or_else(|| named().map(Rules::Named))
                .ok_or(ZoneError::Unknown),
        };
        rules.map(Self)
    }
}

impl From<&TimeZone> for Zone {
    fn from(zone: &TimeZone) -> Self {
        Self(Rules::Windows(Box::new(zone.clone())))
    }
}

impl Zone {
    /// Coordinated Universal Time.
    pub const UTC: Self = Self(Rules::Utc);

    /// `None` for UTC.
    fn offset(&self, time: Time) -> Option<FixedOffset> {
        let offset = match &self.0 {
            Rules::Utc => return None,
            Rules::Fixed(offset) => *offset,
            Rules::Named(zone) => {
                let instant = jiff::Timestamp::from_second(time.to_utc().timestamp()).ok()?;
                FixedOffset::east_opt(zone.to_offset(instant).seconds())?
            }
            Rules::Windows(zone) => windows_offset(zone, time.to_utc().naive_utc())?,
        };
        // Zones of old had offsets with seconds, which no reader of times accepts.
        FixedOffset::east_opt(offset.local_minus_utc() / 60 * 60)
    }

    /// By how many units of 100 ns the clocks of this zone are ahead of UTC.
    pub(crate) fn lead(&self, time: Time) -> i64 {
        self.offset(time)
            .map_or(0, |offset| i64::from(offset.local_minus_utc()) * Time::UNITS_PER_SECOND)
    }

    /// The last time, up to `time`, at which this zone's clocks passed a multiple of `size`, counted from 1970.
    pub(crate) fn round_down(&self, time: Time, size: i64) -> Option<Time> {
        let lead = self.lead(time);
        let past =
            (time.filetime() + lead - Time::UNIX_EPOCH.filetime()).checked_rem_euclid(size)?;
        let plain = Time::from_filetime(time.filetime().checked_sub(past)?)?;
        // On the day of a change to or from summer time, midnight had another offset.
        let earlier_lead = self.lead(plain);
        let moved = Time::from_filetime(plain.filetime() + lead - earlier_lead)?;
        let start = if moved <= time { moved } else { plain };
        // Where clocks go back to midnight, the day starts at the first of its two.
        let before =
            Time::from_filetime(start.filetime() - 1).map_or(lead, |before| self.lead(before));
        let repeated = if size % DAY == 0 { (before - self.lead(start)).max(0) } else { 0 };
        Time::from_filetime(start.filetime() - repeated)
    }

    /// For writing many times.
    pub fn writer(&self) -> TimeWriter {
        TimeWriter { zone: self.clone(), second: i64::MIN, date_and_time: [0; _], offset: None }
    }

    /// A value's text, with a time in this zone.
    pub fn shown(&self, value: Value<'_>) -> String {
        let mut text = Vec::new();
        self.writer().write_value(value, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }
}

/// Applies Windows' yearly rule: the nth weekday of a month, where the fifth is the last.
fn windows_offset(zone: &TimeZone, utc: NaiveDateTime) -> Option<FixedOffset> {
    let offset = |bias: i32| FixedOffset::west_opt(zone.bias.checked_add(bias)?.checked_mul(60)?);
    let (standard, daylight) = (offset(zone.standard_bias)?, offset(zone.daylight_bias));
    let change = |[_, month, weekday, week, hour, minute, ..]: [u16; 8], before: FixedOffset| {
        let weekday = Weekday::try_from((weekday % 7) as u8).ok()?.pred();
        let nth =
            |week| NaiveDate::from_weekday_of_month_opt(utc.year(), month.into(), weekday, week);
        let local = (1..=week.min(5) as u8).rev().find_map(nth)?.and_hms_opt(
            hour.into(),
            minute.into(),
            0,
        )?;
        Some(local - TimeDelta::seconds(before.local_minus_utc().into()))
    };
    let summer = daylight.and_then(|daylight| {
        change(zone.daylight_date, standard).zip(change(zone.standard_date, daylight))
    });
    // South of the equator, summer spans the turn of the year.
    let is_summer = summer.is_some_and(|(start, end)| {
        if start < end { (start..end).contains(&utc) } else { !(end..start).contains(&utc) }
    });
    if is_summer { daylight } else { Some(standard) }
}

/// Writes times, working out the date and the zone once for each second.
#[derive(Debug)]
pub struct TimeWriter {
    zone: Zone,
    /// The FILETIME at which the last time's second began, and its text before and behind the fraction.
    second: i64,
    date_and_time: [u8; Self::POINT],
    offset: Option<[u8; 6]>,
}

impl TimeWriter {
    /// Where the fraction's point stands.
    const POINT: usize = 19;
    /// How many digits follow the point.
    pub const FRACTION_DIGITS: usize = 7;

    /// Appends `time` as RFC 3339 has it.
    #[inline]
    pub fn write(&mut self, time: Time, out: &mut Vec<u8>) {
        Appender::to(out, |out| self.append(time, out));
    }

    /// The same, amid other text.
    #[inline(always)]
    pub fn append(&mut self, time: Time, out: &mut Appender<'_>) {
        if !(self.second..self.second + Time::UNITS_PER_SECOND).contains(&time.filetime()) {
            self.move_to(time);
        }
        out.put(&self.date_and_time);
        out.fraction_of_second((time.filetime() - self.second) as u32);
        match &self.offset {
            Some(offset) => out.put(offset),
            None => out.put(b"Z"),
        }
    }

    #[cold]
    fn move_to(&mut self, time: Time) {
        let offset = self.zone.offset(time);
        let local = offset.and_then(|offset| {
            Time::from_filetime(
                time.filetime() + i64::from(offset.local_minus_utc()) * Time::UNITS_PER_SECOND,
            )
        });
        self.second = time.filetime() - time.filetime() % Time::UNITS_PER_SECOND;
        let _ = write!(&mut self.date_and_time[..], "{:.1$}", local.unwrap_or(time), Self::POINT);
        self.offset = offset.filter(|_| local.is_some()).map(|offset| {
            let mut text = [0; 6];
            let _ = write!(&mut text[..], "{offset}");
            text
        });
    }

    /// Appends the text of a single value.
    #[inline]
    pub fn write_value(&mut self, value: Value<'_>, out: &mut Vec<u8>) {
        if let Value::Time(time) = value { self.write(time, out) } else { value.write_text(out) }
    }
}
