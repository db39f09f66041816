//! Time zones for `--tz`, and the writing of times in them.

use std::io::Write;
use std::str::FromStr;

use chrono::{
    Datelike, FixedOffset, NaiveDate, NaiveDateTime, Offset, TimeDelta, TimeZone as _, Weekday,
};
use etlq_core::{Time, TimeZone, Trace, Value};

use crate::messages::Messages;

#[derive(Clone, Debug, Default)]
pub(crate) enum Zone {
    #[default]
    Utc,
    Local,
    Fixed(FixedOffset),
    Named(chrono_tz::Tz),
    /// That of the machine that wrote the trace; `None` until the traces are open.
    OfTrace(Option<Box<TimeZone>>),
}

impl FromStr for Zone {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = || {
            chrono_tz::TZ_VARIANTS
                .into_iter()
                .find(|zone| zone.name().eq_ignore_ascii_case(text))
                .map(Self::Named)
        };
        // chrono ignores whatever follows an offset.
        let is_offset = text.len() <= "+01:00".len()
            && text.bytes().skip(1).all(|byte| byte.is_ascii_digit() || byte == b':');
        let fixed = || {
            text.parse()
                .or_else(|_| format!("{text}:00").parse())
                .ok()
                .filter(|_| is_offset)
                .map(Self::Fixed)
        };
        match text.to_lowercase().as_str() {
            "utc" | "z" => Ok(Self::Utc),
            "local" => Ok(Self::Local),
            "trace" => Ok(Self::OfTrace(None)),
            _ => fixed().or_else(named).ok_or("write utc, local, trace, an offset such as +01:00, or a name such as Europe/Berlin"),
        }
    }
}

impl Zone {
    /// Fills in the zone of the first trace that has one.
    pub(crate) fn resolved(self, traces: &[Trace], messages: &Messages) -> Self {
        let Self::OfTrace(_) = self else { return self };
        let zone =
            traces.iter().find_map(Trace::header).map(|header| Box::new(header.time_zone.clone()));
        if zone.is_none() && !traces.is_empty() {
            messages.warning("no trace tells its time zone, so times are in UTC");
        }
        Self::OfTrace(zone)
    }

    /// `None` for UTC.
    fn offset(&self, utc: NaiveDateTime) -> Option<FixedOffset> {
        match self {
            Self::Utc => None,
            Self::Local => Some(chrono::Local.offset_from_utc_datetime(&utc)),
            Self::Fixed(offset) => Some(*offset),
            Self::Named(zone) => Some(zone.offset_from_utc_datetime(&utc).fix()),
            Self::OfTrace(zone) => windows_offset(zone.as_deref()?, utc),
        }
    }

    pub(super) fn writer(&self) -> TimeWriter {
        TimeWriter { zone: self.clone(), second: i64::MIN, date_and_time: [0; _], offset: None }
    }

    /// A value's text, with a time in this zone.
    pub(crate) fn shown(&self, value: Value<'_>) -> String {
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
pub(super) struct TimeWriter {
    zone: Zone,
    /// The FILETIME at which the last time's second began, and its text before and behind the fraction.
    second: i64,
    date_and_time: [u8; Self::POINT],
    offset: Option<[u8; 6]>,
}

impl TimeWriter {
    /// Where the fraction's point stands.
    const POINT: usize = 19;
    pub(super) const FRACTION_DIGITS: usize = 7;

    #[inline]
    pub(super) fn write(&mut self, time: Time, out: &mut Vec<u8>) {
        if !(self.second..self.second + Time::UNITS_PER_SECOND).contains(&time.filetime()) {
            self.move_to(time);
        }
        out.extend_from_slice(&self.date_and_time);
        // The leading 1 keeps the fraction's zeros, and then makes way for the point.
        let point = out.len();
        Value::UInt((Time::UNITS_PER_SECOND + time.filetime() - self.second).unsigned_abs())
            .write_text(out);
        out[point] = b'.';
        match &self.offset {
            Some(offset) => out.extend_from_slice(offset),
            None => out.push(b'Z'),
        }
    }

    #[cold]
    fn move_to(&mut self, time: Time) {
        // Zones of old had offsets with seconds, which no reader of times accepts.
        let offset = self
            .zone
            .offset(time.to_utc().naive_utc())
            .and_then(|offset| FixedOffset::east_opt(offset.local_minus_utc() / 60 * 60));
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
    pub(super) fn write_value(&mut self, value: Value<'_>, out: &mut Vec<u8>) {
        if let Value::Time(time) = value { self.write(time, out) } else { value.write_text(out) }
    }
}
