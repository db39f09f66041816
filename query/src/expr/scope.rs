//! All that an expression can refer to.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use etlq_core::{Arena, Decoded, Event, RecordPlace, Value};

use super::{Observations, Outcome, Site};
use crate::Zone;
use crate::joins::{FrameNamer, Joins, Lookup};
use crate::logged_events::LoggedEvents;
use crate::packets::PacketCopies;

/// What is the same for all rows of a run.
#[derive(Debug)]
pub(crate) struct Environment {
    pub(crate) joins: Joins,
    pub(crate) frames: FrameNamer,
    pub(crate) packet_copies: Arc<PacketCopies>,
    pub(crate) logged_events: Arc<LoggedEvents>,
    pub(crate) zone: Zone,
    pub(crate) observations: Observations,
}

pub(crate) struct Scope<'a> {
    /// `None` behind `stats`, and while constants are folded.
    pub(crate) event: Option<&'a Event<'a>>,
    pub(crate) decoded: Option<&'a Decoded<'a>>,
    pub(crate) columns: &'a [Value<'a>],
    /// `None` while constants are folded.
    pub(crate) environment: Option<&'a Environment>,
    pub(crate) arena: &'a Arena,
    /// The event's process, once it has been looked up by its thread: a default row asks three times.
    pub(crate) process_by_thread: Cell<Option<u32>>,
    /// Where joins list the records that their answers rest on.
    pub(crate) evidence: Option<&'a RefCell<Vec<RecordPlace>>>,
}

impl<'a> Scope<'a> {
    #[inline]
    pub(crate) fn new(arena: &'a Arena) -> Self {
        Self {
            event: None,
            decoded: None,
            columns: &[],
            environment: None,
            arena,
            process_by_thread: Cell::new(None),
            evidence: None,
        }
    }

    #[inline]
    pub(crate) fn observe(&self, site: Site, outcome: Outcome) {
        self.environment.inspect(|environment| environment.observations.record(site, outcome));
    }

    #[inline]
    pub(crate) fn observe_answer<T>(&self, site: Site, answer: Option<T>) -> Option<T> {
        self.observe(site, if answer.is_some() { Outcome::Answered } else { Outcome::Unanswered });
        answer
    }

    /// The tables, and the circumstances of the event.
    #[inline]
    pub(crate) fn joins(&self) -> Option<(&'a Joins, Lookup<'a, 'a>)> {
        let joins = &self.environment?.joins;
        Some((joins, joins.lookup(self.event?, self.arena, self.evidence)?))
    }

    pub(super) fn zone(&self) -> &'a Zone {
        static UTC: Zone = Zone::UTC;
        self.environment.map_or(&UTC, |environment| &environment.zone)
    }

    /// The text of a value, with a time as it is printed.
    #[inline]
    pub(crate) fn text(&self, value: Value<'a>) -> &'a str {
        match value {
            Value::Time(time) => self.arena.text(|out| self.zone().writer().write(time, out)),
            other => other.text(self.arena),
        }
    }

    /// `bytes` as 8-bit text and as UTF-16, and last as UTF-16 from the second byte on.
    pub(crate) fn readings(&self, bytes: &'a [u8]) -> [&'a str; 3] {
        let arena = self.arena;
        let narrow = self
            .event
            .map_or_else(|| arena.ansi(bytes), |event| event.trace().bytes_as_text(bytes, arena));
        [narrow, arena.utf16(bytes), arena.utf16(bytes.get(1..).unwrap_or_default())]
    }
}
