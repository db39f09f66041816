//! Reads the events that hold stacks, or tell whose they are.

use etlq_core::{Arena, Change, Event, Role, Value};

use super::keys::Definition;
use super::parts::{Frames, Part, Thread};
use super::requests::Request;
use super::{StackFacts, addresses_in, stack_item};
use crate::joins::roles::RoleReader;

impl StackFacts {
    pub(in crate::joins) fn add_part<'a>(
        &mut self,
        fields: &RoleReader<'a>,
        arena: &'a Arena,
    ) -> Option<()> {
        let event = fields.event;
        let own = fields.value(Role::Frames).or_else(|| fields.value(Role::StackKey));
        let (match_id, content) = match own {
            Some(content) => (None, content),
            None => event
                .extended_items()
                .find_map(|item| stack_item(item, arena))
                .map(|(id, it)| (Some(id), it))?,
        };
        let target = fields.number(Role::Target).map(|ticks| ticks as i64);
        let key = content.integer().map(|key| key as u64);
        let part = Part {
            record: event.place(),
            cpu: event.cpu(),
            thread: Thread::new(event, fields.id(Role::Thread).or_else(|| event.tid())?),
            process: fields.id(Role::Process),
            target: match_id.or(target).unwrap_or(0),
            logged: event.ticks()?,
            frames: if key.is_some() { None } else { Some(self.frames(content, event, arena)?) },
            key,
        };
        match (match_id, target) {
            (Some(_), _) => self.halves.push(part),
            (None, Some(_)) => self.named.push(part),
            (None, None) => self.following.push((event.provider_guid()?, part)),
        }
        Some(())
    }

    pub(in crate::joins) fn add_definition(
        &mut self,
        fields: &RoleReader<'_>,
        arena: &Arena,
    ) -> Option<()> {
        let definition = Definition {
            key: fields.number(Role::StackKey)?,
            ticks: fields.event.ticks()?,
            record: fields.event.place(),
            frames: self.frames(fields.value(Role::Frames)?, fields.event, arena)?,
            comes_first: fields.change == Change::Starts,
        };
        self.definitions.push(definition);
        Some(())
    }

    pub(in crate::joins) fn add_request(&mut self, fields: &RoleReader<'_>) -> Option<()> {
        self.requests.push(Request {
            id: fields
                .number(Role::Request)
                .filter(|&id| id != 0 && fields.change != Change::Lists)?,
            ticks: fields.event.ticks()?,
            record: fields.event.place(),
            thread: fields.id(Role::Thread),
            is_end: fields.change == Change::Ends,
        });
        Some(())
    }

    fn frames(&mut self, list: Value<'_>, event: &Event<'_>, arena: &Arena) -> Option<Frames> {
        let Value::List(frames) = list else { return None };
        let addresses = addresses_in(frames, arena);
        Frames::new(addresses, self.addresses.add(addresses)?, event.pointer_size())
    }
}
