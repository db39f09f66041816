//! Which events tell the joins something, and how they are read by their roles.

use etlq_core::spill::Extent;
use etlq_core::{Change, Decoded, Event, PayloadParts, Role, Shape, Subject, Value};

use super::code::{Region, RegionFact};
use super::history::Fact;
use super::lookup::moment;
use crate::needs::Needs;

/// The fields to decode from events of this shape, if they tell a join that is needed.
pub(crate) fn wanted_for_facts(shape: &Shape, needs: Needs) -> Option<PayloadParts> {
    let only = |roles: &[Role]| {
        let fields = roles.iter().filter_map(|&role| shape.role(role));
        fields.fold(PayloadParts::NOTHING, |all, index| all | PayloadParts::field(index))
    };
    let has_details = needs.includes(Needs::PROCESS_DETAILS);
    let subject = shape.effect.map(|(_, subject)| subject);
    if needs.includes(Needs::HOSTS) && shape.role(Role::Host).is_some()
        || has_details && names_thread(shape)
        || needs.includes(Needs::VERSIONS)
            && (shape.role(Role::Stamp).is_some()
                || matches!(subject, Some(Subject::Image | Subject::Volume)))
        || has_details
            && matches!(subject, Some(Subject::Process | Subject::Image | Subject::Volume))
    {
        return Some(shape.role_fields());
    }
    let join = match subject? {
        Subject::Process => {
            let roles = [Role::Process, Role::Name, Role::Parent, Role::Created];
            return needs.includes(Needs::PROCESSES).then(|| only(&roles));
        }
        Subject::Thread => {
            return needs.includes(Needs::THREADS).then(|| only(&[Role::Process, Role::Thread]));
        }
        Subject::File | Subject::FileObject | Subject::Key | Subject::Volume => Needs::PATHS,
        Subject::Image if !needs.includes(Needs::CODE) => Needs::PROCESSES,
        Subject::Image | Subject::Pdb | Subject::Method => Needs::CODE,
        Subject::Stack if !needs.includes(Needs::STACKS) => {
            let shows_thread =
                shape.role(Role::Process).is_some() && needs.includes(Needs::THREADS);
            return shows_thread.then(|| only(&[Role::Process, Role::Thread, Role::Target]));
        }
        Subject::Stack | Subject::StackKey | Subject::Request => Needs::STACKS,
    };
    needs.includes(join).then(|| shape.role_fields())
}

/// True if the `name` of such an event is that of its thread.
pub(super) fn names_thread(shape: &Shape) -> bool {
    let has = |role| shape.role(role).is_some();
    has(Role::Thread)
        && has(Role::Name)
        && match shape.effect {
            Some((_, subject)) => subject == Subject::Thread,
            None => ![Role::File, Role::FileObject, Role::Key].into_iter().any(has),
        }
}

/// One event, read by roles.
pub(super) struct RoleReader<'a> {
    pub(super) event: &'a Event<'a>,
    pub(super) decoded: &'a Decoded<'a>,
    pub(super) change: Change,
}

impl<'a> RoleReader<'a> {
    pub(super) fn value(&self, role: Role) -> Option<Value<'a>> {
        self.decoded.role(role)
    }

    pub(super) fn number(&self, role: Role) -> Option<u64> {
        Some(self.value(role)?.integer()? as u64)
    }

    pub(super) fn id(&self, role: Role) -> Option<u32> {
        self.number(role)?.try_into().ok().filter(|&id| id != u32::MAX)
    }

    pub(super) fn text(&self, role: Role) -> Option<&'a str> {
        self.value(role)?.as_str().filter(|text| !text.is_empty())
    }

    pub(super) fn fact<V>(&self, id: u64, value: Option<V>) -> Fact<V> {
        Fact { id, at: moment(self.event), record: self.event.place(), change: self.change, value }
    }

    pub(super) fn process(&self) -> Option<u32> {
        self.id(Role::Process).or_else(|| self.event.pid())
    }

    pub(super) fn region(&self, name: Extent) -> Option<RegionFact> {
        let region = Region { size: self.number(Role::Size)?, name, pdb: None };
        Some((self.process()?, self.fact(self.number(Role::Base)?, Some(region))))
    }
}
