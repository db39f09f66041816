//! The built-in fields: their names, what each depends on, and how to read it.

use etlq_core::{Arena, Event, ExtendedItem, Hook, PayloadParts, Record, Time, Value};

use super::{Scope, Site};
use crate::needs::Needs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Time,
    Elapsed,
    Provider,
    ProviderGuid,
    Name,
    Id,
    Hook,
    Version,
    Level,
    Opcode,
    Task,
    Channel,
    Keywords,
    Kind,
    Cpu,
    Pid,
    Tid,
    Process,
    ProcessId,
    Activity,
    RelatedActivity,
    Message,
    Data,
    Decoded,
    Payload,
    Undecoded,
    File,
    Offset,
    Ext,
    Path,
    Stack,
    Any,
    // Written as functions, so that they take no name from a payload field.
    Schema,
    Types,
    Descriptions,
    KeywordNames,
    // Parts of the above, which no query names.
    KernelGuid,
    SchemaMessage,
    NamedProcess,
    NamedParent,
}

impl Field {
    pub(crate) const NAMED: [(&str, Self); 32] = [
        ("time", Self::Time),
        ("elapsed", Self::Elapsed),
        ("provider", Self::Provider),
        ("provider_guid", Self::ProviderGuid),
        ("name", Self::Name),
        ("id", Self::Id),
        ("hook", Self::Hook),
        ("version", Self::Version),
        ("level", Self::Level),
        ("opcode", Self::Opcode),
        ("task", Self::Task),
        ("channel", Self::Channel),
        ("keywords", Self::Keywords),
        ("kind", Self::Kind),
        ("cpu", Self::Cpu),
        ("pid", Self::Pid),
        ("tid", Self::Tid),
        ("process", Self::Process),
        ("process_id", Self::ProcessId),
        ("activity", Self::Activity),
        ("related_activity", Self::RelatedActivity),
        ("message", Self::Message),
        ("data", Self::Data),
        ("decoded", Self::Decoded),
        ("payload", Self::Payload),
        ("undecoded", Self::Undecoded),
        ("file", Self::File),
        ("offset", Self::Offset),
        ("ext", Self::Ext),
        ("path", Self::Path),
        ("stack", Self::Stack),
        ("any", Self::Any),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(own, _)| *own == name).map(|&(_, field)| field)
    }

    /// Empty for those that no query names.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, own)| *own == self).map_or("", |(name, _)| name)
    }

    pub(crate) fn needs(self) -> Needs {
        match self {
            Self::Provider | Self::KeywordNames => Needs::SCHEMAS,
            Self::Name
            | Self::Message
            | Self::Data
            | Self::Decoded
            | Self::Undecoded
            | Self::NamedProcess
            | Self::NamedParent => Needs::SHAPE,
            Self::Tid | Self::Schema | Self::Types | Self::Descriptions | Self::SchemaMessage => {
                Needs::SHAPE
            }
            Self::Pid | Self::ProcessId => Needs::SHAPE | Needs::THREADS,
            Self::Process => Needs::SHAPE | Needs::THREADS | Needs::PROCESSES,
            Self::Path | Self::Any => Needs::SHAPE | Needs::PATHS,
            Self::Stack => {
                Needs::SHAPE | Needs::THREADS | Needs::PROCESSES | Needs::STACKS | Needs::CODE
            }
            _ => Needs::NOTHING,
        }
    }

    pub(super) fn needs_with_namesake(self) -> Needs {
        // The other parts of a header are null only in events whose schemas no trace carries.
        let may_be_carried =
            matches!(self, Self::Hook | Self::Activity | Self::RelatedActivity | Self::Ext);
        self.needs()
            | Needs::NAMESAKE
            | if may_be_carried { Needs::SCHEMAS } else { Needs::NOTHING }
    }

    /// True if it can be null for an event that has payload fields.
    pub(crate) fn can_give_way(self) -> bool {
        use Field::*;
        !matches!(
            self,
            Time | Elapsed
                | Provider
                | ProviderGuid
                | Name
                | Kind
                | Cpu
                | Data
                | Decoded
                | Payload
                | File
                | Offset
                | Any
        )
    }

    /// Where it is seen whether its join has any answer.
    pub(crate) fn site(self) -> Option<Site> {
        match self {
            Self::Pid | Self::ProcessId => Some(Site::THREAD),
            Self::Process => Some(Site::PROCESS),
            Self::Path => Some(Site::PATH),
            Self::Stack => Some(Site::STACK),
            _ => None,
        }
    }

    pub(super) fn wanted(self) -> PayloadParts {
        match self {
            Self::Data => PayloadParts::FIELDS,
            Self::Decoded | Self::Undecoded => PayloadParts::END,
            Self::SchemaMessage => PayloadParts::MESSAGE,
            _ => PayloadParts::NOTHING,
        }
    }

    /// A value of the field's type with a word for that type, if it always has the same.
    pub(crate) fn example(self) -> Option<(Value<'static>, &'static str)> {
        Some(match self {
            Self::Time => (Value::Time(Time::MIN), "a time, as 2024-03-31T14:30:00Z"),
            Self::Elapsed => (Value::Duration(0), "a duration, as 200ms"),
            Self::ProviderGuid | Self::Activity | Self::RelatedActivity => {
                (Value::Guid(uuid::Uuid::nil()), "a GUID")
            }
            Self::Level => {
                (Value::UInt(0), "a number, or critical, error, warning, info or verbose")
            }
            Self::Id | Self::Hook | Self::Version | Self::Opcode | Self::Task | Self::Channel => {
                (Value::UInt(0), "a number; the event's name is in `name`")
            }
            Self::Keywords => (Value::UInt(0), "a mask; `keyword_names()` has its names"),
            Self::Cpu | Self::Tid | Self::Offset => (Value::UInt(0), "a number"),
            Self::Pid | Self::ProcessId => {
                (Value::UInt(0), "a number; the process's name is in `process`")
            }
            _ => return None,
        })
    }

    /// The value, if all events of this one's kind share it and no schema is needed for it.
    #[inline(never)]
    pub(super) fn of_kind<'a>(self, event: &Event<'a>) -> Option<Value<'a>> {
        fn number(number: Option<impl Into<u64>>) -> Value<'static> {
            number.map_or(Value::Null, |number| Value::UInt(number.into()))
        }
        Some(match self {
            Self::ProviderGuid => event.provider_guid().map_or(Value::Null, Value::Guid),
            Self::KernelGuid => {
                event.kernel_hook().map_or(Value::Null, |_| Value::Guid(Hook::KERNEL_GUID))
            }
            Self::Id => number(event.id()),
            Self::Hook => event.hook().map_or(Value::Null, |hook| Value::Hex(hook.0.into())),
            Self::Version => number(event.version()),
            Self::Level => number(event.level()),
            Self::Opcode => number(event.opcode()),
            Self::Task => number(event.task()),
            Self::Channel => number(event.channel()),
            Self::Keywords => event.keywords().map_or(Value::Null, Value::Hex),
            Self::Kind => Value::Text(event.kind().name()),
            Self::File => Value::Text(event.trace().name()),
            Self::Activity if event.flags().is_none() => Value::Null,
            Self::RelatedActivity
                if event.extended_item(ExtendedItem::RELATED_ACTIVITY_ID).is_none() =>
            {
                Value::Null
            }
            _ => return None,
        })
    }

    /// The value of a field that specialising has left in place.
    #[inline(always)]
    pub(super) fn read<'a>(self, scope: &Scope<'a>) -> Value<'a> {
        let Some(event) = scope.event else { return Value::Null };
        let decoded = scope.decoded;
        // Each arm makes its value in place: unwrapping an `Option<Value>` would copy it.
        match self {
            Self::Time => event.time().map_or(Value::Null, Value::Time),
            Self::Elapsed => {
                let start = event.trace().header().and_then(|header| header.start_time);
                event.time().zip(start).map_or(Value::Null, |(time, start)| {
                    Value::Duration(time.filetime() - start.filetime())
                })
            }
            Self::Cpu => Value::UInt(event.cpu().into()),
            Self::Activity => event.activity().map_or(Value::Null, Value::Guid),
            Self::RelatedActivity => event.related_activity().map_or(Value::Null, Value::Guid),
            Self::Offset => Value::UInt(event.offset()),
            Self::Payload => Value::Bytes(event.payload()),
            Self::Data => decoded.map_or(Value::Null, |found| {
                Value::Record(scope.arena.keep(Record::new(&found.shape.fields, found.values)))
            }),
            Self::SchemaMessage => {
                decoded.and_then(|found| found.message).map_or(Value::Null, Value::Text)
            }
            Self::Decoded => Value::Bool(decoded.is_some_and(|found| found.complete)),
            Self::Undecoded => match decoded.map_or(event.payload(), |found| found.rest) {
                [] => Value::Null,
                rest => Value::Bytes(rest),
            },
            Self::Ext => extended(event, scope.arena).unwrap_or_default(),
            _ => self.of_kind(event).unwrap_or_default(),
        }
    }
}

#[inline(never)]
fn extended<'a>(event: &Event<'a>, arena: &'a Arena) -> Option<Value<'a>> {
    let number = |name, number: Option<u32>| Some((name, Value::UInt(number?.into())));
    let options = [
        number("sequence", event.message_sequence()),
        number("component", event.message_component()),
    ];
    // Every TraceLogging event has this item, and few have tags in it.
    let says_nothing = |item: &ExtendedItem<'_>| item.decode(arena) == ("tags", Value::Hex(0));
    let items =
        event.extended_items().filter(|item| !says_nothing(item)).map(|item| item.decode(arena));

    let room = event.extended_items().count() + options.len();
    let (names, values, mut count) = (arena.filled::<&str>(room), arena.filled(room), 0);
    for (name, value) in items.chain(options.into_iter().flatten()) {
        let is_namesake = |earlier: &&&str| {
            earlier.strip_prefix(name).is_some_and(|rest| {
                rest.is_empty() || rest.strip_prefix('_').is_some_and(|n| n.parse::<u32>().is_ok())
            })
        };
        names[count] = match names[..count].iter().filter(is_namesake).count() {
            0 => name,
            earlier => arena.text(|out| {
                [Value::Text(name), Value::Text("_"), Value::UInt(earlier as u64 + 1)]
                    .iter()
                    .for_each(|part| part.write_text(out))
            }),
        };
        values[count] = value;
        count += 1;
    }
    (count > 0).then(|| Value::Record(arena.keep(Record::with_names(names, &values[..count]))))
}
