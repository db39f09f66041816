//! Where queries and schemas meet: the traits that turn a payload into named values.
//!
//! Work is split by how often it happens. A [`Decoder`] is asked once for each kind of event on each thread, and may
//! be slow. The [`Binding`] that it returns is asked for each event, and must not allocate, lock or look up names.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::meaning::Meaning;
use crate::spill::Fixed;
use crate::{Arena, Event, Uuid, Value};

/// Knows the payloads of some events.
///
/// Each method but the last two gets one event that stands for its whole kind (see
/// [`KindCache`](crate::KindCache)), and must give the same answer for any other of that kind.
pub trait Decoder: Send + Sync {
    /// Prepares to decode events of this kind. `None` if it has no schema.
    fn bind(&self, event: &Event<'_>) -> Option<Box<dyn Binding>>;

    /// The same for the rows of a query, which may also show [guesses](Shape::is_guess). Joins never ask this.
    fn bind_or_guess(&self, event: &Event<'_>) -> Option<Box<dyn Binding>> {
        self.bind(event)
    }

    /// False if no schema gives this kind a [`Role`], which spares the joins loading one to find that out.
    fn may_give_roles(&self, _event: &Event<'_>) -> bool {
        true
    }

    /// The name of the event's provider, which may be known even if the event is not.
    fn provider_name(&self, _event: &Event<'_>) -> Option<String> {
        None
    }

    /// The names of the event's keywords, as far as they are known, lowest mask first.
    fn keyword_names(&self, _event: &Event<'_>) -> Vec<String> {
        Vec::new()
    }

    /// For a kind without a schema: what would decode it.
    fn advice(&self, _event: &Event<'_>) -> Option<Advice> {
        None
    }

    /// True if events of this kind describe other events.
    fn carries_schemas(&self, _event: &Event<'_>) -> bool {
        false
    }

    /// The provider whose events a carrier describes, which its kind does not tell. `None` if it is about WPP messages.
    fn described_provider(&self, _carrier: &Event<'_>) -> Option<Uuid> {
        None
    }

    /// A decoder that also knows what `carriers` tell: all events of a run for which
    /// [`carries_schemas`](Self::carries_schemas) holds, trace by trace and in time order.
    fn with_carried_schemas(
        &self,
        _carriers: &mut dyn Iterator<Item = Event<'_>>,
    ) -> Option<Box<dyn Decoder>> {
        None
    }
}

/// What would decode a kind of event that has no schema. It displays as a phrase that can follow "try".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Advice {
    /// A YAML schema that somebody writes, since no file describes the event.
    Yaml,
    /// The MOF class of a classic event, or YAML.
    MofClassOrYaml,
    /// The formats of a WPP message.
    TmfOrPdb {
        /// The first few PDBs that the trace names, as `a.pdb, b.pdb`; safe to print.
        named_pdbs: Option<String>,
    },
    /// The manifest of one of Windows' providers, or an installation of Windows.
    ManifestOrWindows,
    /// The provider's manifest, or YAML.
    ManifestOrYaml,
    /// The provider's manifest, of which the trace has only a part.
    WholeManifest,
    /// The very build of Windows that wrote the event, or its manifest: the built-in layouts do not fit.
    SameWindowsBuild,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Yaml => "a YAML schema",
            Self::MofClassOrYaml => "its MOF class, or a YAML schema",
            Self::TmfOrPdb { named_pdbs: None } => "its TMF file or PDB",
            Self::TmfOrPdb { named_pdbs: Some(names) } => {
                return write!(f, "its TMF file or PDB (the trace names {names})");
            }
            Self::ManifestOrWindows => "its manifest, or a Windows folder",
            Self::ManifestOrYaml => "its manifest, or a YAML schema",
            Self::WholeManifest => "its manifest, which is incomplete in the trace",
            Self::SameWindowsBuild => {
                "the Windows that wrote them, or its manifest: the built-in layouts do not fit"
            }
        })
    }
}

/// Decodes the events of one kind, on one thread.
pub trait Binding {
    /// The shape that every event of the kind has. `None` if only the event tells, in which case a query has to
    /// decode each one in full to learn even its name.
    fn shape(&self) -> Option<&Arc<Shape>>;

    /// Decodes at least what is `wanted`. `None` if the event has no schema after all, which only a binding
    /// without a fixed shape may say. Equal shapes should come back as the same `Arc`.
    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>>;

    /// Where the top-level field at `index` lies in the event's payload, if the binding can tell.
    fn locate(&mut self, _event: &Event<'_>, _index: usize) -> Option<Range<usize>> {
        None
    }
}

/// All that a schema says of an event before its payload is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// The event's name.
    pub name: String,
    /// The names of the top-level fields, in wire order, no two the same.
    pub fields: Vec<String>,
    /// For each field, its type as a YAML schema would name it.
    pub types: Vec<String>,
    /// What fields count, by name. A member of a struct is named as `Outer.Inner`.
    pub units: Vec<(String, Unit)>,
    /// What the event means, if its schema says.
    pub description: Option<String>,
    /// What top-level fields mean, by name.
    pub field_descriptions: Vec<(String, String)>,
    /// True if [`Decoded::message`] can be present.
    pub has_message: bool,
    /// Which fields, by index, play a part in joins.
    pub roles: Vec<(Role, usize)>,
    /// What the event tells the joins.
    pub effect: Option<(Change, Subject)>,
    /// What the event means, in words that all providers share.
    pub meaning: Meaning,
    /// Set if the layout is that of another version than the event's: that version.
    pub borrowed_version: Option<u16>,
    /// Where the schema came from: a path, or a word such as `TraceLogging`.
    pub origin: String,
    /// True if the event has no schema, and the fields are guessed. There is then no name, message or role, and no
    /// payload is [complete](Decoded::complete).
    pub is_guess: bool,
}

impl Shape {
    /// The index of the field called `name`, matched without case; an exact match wins.
    pub fn field(&self, name: &str) -> Option<usize> {
        crate::value::position(|| self.fields.iter().map(String::as_str), name)
    }

    /// The fields that play a role.
    pub fn role_fields(&self) -> PayloadParts {
        self.roles
            .iter()
            .fold(PayloadParts::NOTHING, |all, &(_, index)| all | PayloadParts::field(index))
    }

    /// The index of the field that plays `role`.
    pub fn role(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|(played, _)| *played == role).map(|&(_, index)| index)
    }
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Seconds.
    Seconds,
    /// Milliseconds.
    Milliseconds,
    /// Microseconds.
    Microseconds,
    /// Nanoseconds.
    Nanoseconds,
    /// Ticks of the trace's clock.
    Ticks,
    /// Ticks of the performance counter, whichever clock the trace has.
    CounterTicks,
    /// An instant, as a raw time stamp of the trace's clock.
    Timestamp,
}

/// The part that a field plays in joins, or in a built-in name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The id of the process that the event is about.
    Process,
    /// The id of the thread that the event is about.
    Thread,
    /// The address that stands for a file.
    File,
    /// A second address for the file, tried when the first is unknown.
    FileObject,
    /// The address that stands for a registry key.
    Key,
    /// The name of the event's [`Subject`]; else the path of its file, or the path below its key.
    Name,
    /// What stands before a method's name.
    Namespace,
    /// The first address of an image or method.
    Base,
    /// The size of an image or method.
    Size,
    /// The drive that a volume is mounted as.
    Drive,
    /// The raw time stamp of the event that a stack belongs to.
    Target,
    /// Return addresses, innermost first.
    Frames,
    /// The address that stands for a list of frames.
    StackKey,
    /// The address of the registry key below which a key's name lies; the id of a process's parent.
    Parent,
    /// When a process was created.
    Created,
    /// The command line of a process.
    CommandLine,
    /// The address of the code that was running, which the event's stack has to start with.
    Instruction,
    /// The SID of the user that a process runs as.
    User,
    /// The number of the logon session that a process runs in.
    Session,
    /// The status that a process has ended with.
    ExitStatus,
    /// The name of the computer that wrote the trace.
    Host,
    /// A captured Ethernet frame.
    EthernetFrame,
    /// A captured 802.11 frame.
    WifiFrame,
    /// A captured IP packet, without the header of its link.
    IpPacket,
    /// The whole path of the event's file or registry key, which takes no join.
    Path,
    /// How long the operation took.
    Duration,
    /// When the operation began, which ends with the event.
    Began,
    /// The address that stands for a request while it is open, such as that of an IRP.
    Request,
    /// The GUID of a PDB.
    Signature,
    /// The age of a PDB, which tells builds with one GUID apart.
    Age,
    /// The time stamp in an image's header. With its size, it tells one build from another.
    Stamp,
    /// The name that an image was built under, from its version resource.
    OriginalName,
    /// What an image's version resource calls it.
    Description,
    /// The product that it names.
    Product,
    /// The company that it names.
    Company,
    /// The version of the file that it gives.
    FileVersion,
}

/// What an event does to its [`Subject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Change {
    /// It comes into being.
    Starts,
    /// It is reported to exist, as in a rundown.
    Lists,
    /// It ceases to be.
    Ends,
}

impl Fixed for Change {
    const SIZE: usize = 1;

    fn write(&self, to: &mut [u8]) {
        to[0] = *self as u8;
    }

    fn read(from: &[u8]) -> Self {
        [Self::Starts, Self::Lists, Self::Ends][usize::from(from[0]) % 3]
    }
}

/// A thing that other events refer to by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A process.
    Process,
    /// A thread.
    Thread,
    /// An open file.
    File,
    /// Only the [`Role::FileObject`] of a file, whose other address may live on.
    FileObject,
    /// An open registry key.
    Key,
    /// A loaded executable or library.
    Image,
    /// The PDB of the image that is recorded at the same time, process and base.
    Pdb,
    /// A compiled method of .NET or JavaScript.
    Method,
    /// A mounted volume.
    Volume,
    /// The call stack of another event.
    Stack,
    /// The frames that a stack key stands for.
    StackKey,
    /// A request, whose end has the stack of its start.
    Request,
}

/// How much of an event the caller will look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PayloadParts {
    /// One bit for each field; the last stands for all further ones.
    fields: u64,
    /// One bit for the message, and one for the end. Two numbers are passed in registers, where three are not.
    others: u8,
}

impl PayloadParts {
    /// Nothing.
    pub const NOTHING: Self = Self { fields: 0, others: 0 };
    /// Every field, the message and the end.
    pub const ALL: Self = Self { fields: u64::MAX, others: 0b11 };
    /// Every field.
    pub const FIELDS: Self = Self { fields: u64::MAX, ..Self::NOTHING };
    /// [`Decoded::message`].
    pub const MESSAGE: Self = Self { others: 0b01, ..Self::NOTHING };
    /// [`Decoded::rest`] and [`Decoded::complete`].
    pub const END: Self = Self { others: 0b10, ..Self::NOTHING };

    /// The top-level field at `index`.
    #[inline]
    pub fn field(index: usize) -> Self {
        Self { fields: 1 << index.min(63), ..Self::NOTHING }
    }

    /// True if all of `other` is wanted.
    #[inline]
    pub fn includes(self, other: Self) -> bool {
        self | other == self
    }

    /// True if the payload has to be read as far as the field at `index`.
    #[inline]
    pub fn needs_field(self, index: usize) -> bool {
        self.others != 0 || self.fields >> index.min(63) != 0
    }
}

impl std::ops::BitOr for PayloadParts {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { fields: self.fields | other.fields, others: self.others | other.others }
    }
}

/// One decoded payload. Only the parts that were asked for have to be right.
#[derive(Clone, Copy, Debug)]
pub struct Decoded<'a> {
    /// The event's name and field names.
    pub shape: &'a Arc<Shape>,
    /// The values of [`Shape::fields`]; fewer, if the payload ends early.
    pub values: &'a [Value<'a>],
    /// The schema's message with the values filled in, or the text of a string-only event.
    pub message: Option<&'a str>,
    /// The bytes that no field accounts for.
    pub rest: &'a [u8],
    /// True if every field that is not optional was read.
    pub complete: bool,
}

impl<'a> Decoded<'a> {
    /// A payload that was read in full, with no message and no bytes left over.
    #[inline]
    pub fn new(shape: &'a Arc<Shape>, values: &'a [Value<'a>]) -> Self {
        Self { shape, values, message: None, rest: &[], complete: true }
    }

    /// True if every field was read and no byte is left. It takes [`PayloadParts::END`] to tell.
    #[inline]
    pub fn fits_exactly(&self) -> bool {
        self.complete && self.rest.is_empty()
    }

    /// The value of the field that plays `role`.
    #[inline]
    pub fn role(&self, role: Role) -> Option<Value<'a>> {
        self.values.get(self.shape.role(role)?).copied()
    }
}
