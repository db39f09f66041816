//! What a query needs of the survey, and of each event's schema.

/// What must be known, beyond the event itself, to evaluate something. Each is gathered only if it is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs(u16);

impl Needs {
    pub(crate) const NOTHING: Self = Self(0);
    /// The schemas carried in the traces.
    pub(crate) const SCHEMAS: Self = Self(1);
    /// Which events each trace has at all.
    pub(crate) const LOGGED_EVENTS: Self = Self(1 << 15);
    /// The event's own schema.
    pub(crate) const SHAPE: Self = Self(1 | 2);
    pub(crate) const THREADS: Self = Self(4);
    pub(crate) const PROCESSES: Self = Self(8);
    pub(crate) const PATHS: Self = Self(16);
    pub(crate) const STACKS: Self = Self(32);
    /// The event's own schema, only for a payload field that has a built-in field's name.
    pub(crate) const NAMESAKE: Self = Self(64);
    /// What else is known of each process than its name. It comes with [`Self::PROCESSES`].
    pub(crate) const PROCESS_DETAILS: Self = Self(128);
    pub(crate) const HOSTS: Self = Self(256);
    /// Which captured packets are copies of others.
    pub(crate) const PACKET_COPIES: Self = Self(512);
    /// Images, their PDBs, and methods. It comes with [`Self::PROCESSES`].
    pub(crate) const CODE: Self = Self(1024);
    /// The version resources of programs and libraries.
    pub(crate) const VERSIONS: Self = Self(2048);

    const JOINS: Self = (Self::THREADS.and(Self::PROCESSES).and(Self::PROCESS_DETAILS))
        .and(Self::HOSTS.and(Self::PATHS).and(Self::STACKS).and(Self::CODE).and(Self::VERSIONS));
    const SURVEYED: Self =
        Self::JOINS.and(Self::SCHEMAS).and(Self::PACKET_COPIES).and(Self::LOGGED_EVENTS);

    /// `|`, for constants.
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// What a survey gathers for it, in words.
    pub(crate) fn gathered(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (Self::SCHEMAS, "schemas"),
            (Self::LOGGED_EVENTS, "event ids"),
            (Self::THREADS, "threads"),
            (Self::PROCESSES, "processes"),
            (Self::PROCESS_DETAILS, "their details"),
            (Self::HOSTS, "computer names"),
            (Self::PATHS, "file and key names"),
            (Self::STACKS, "stacks"),
            (Self::CODE, "images and methods"),
            (Self::VERSIONS, "version resources"),
            (Self::PACKET_COPIES, "copies of packets"),
        ];
        all.into_iter().filter(move |&(part, _)| self.includes(part)).map(|(_, words)| words)
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Those of its schemas and join tables that are not in `known`.
    pub(crate) fn surveyed_beyond(self, known: Self) -> Self {
        Self(self.0 & Self::SURVEYED.0 & !known.0)
    }

    pub(crate) fn has_joins(self) -> bool {
        self.0 & Self::JOINS.0 != 0
    }

    pub(crate) fn has_survey(self) -> bool {
        self.0 & Self::SURVEYED.0 != 0
    }

    pub(crate) fn has_binding(self) -> bool {
        self.includes(Self::SHAPE) || self.includes(Self::NAMESAKE)
    }
}

impl std::ops::BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}
