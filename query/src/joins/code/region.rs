//! What a record says of an image or a method.

use etlq_core::spill::Extent;
use etlq_core::{Uuid, fixed_fields};

use crate::joins::history::{Fact, MOMENT, StoredMeaning};
use crate::joins::texts::Texts;

/// One build of a PDB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::joins) struct Pdb {
    pub(in crate::joins) path: Extent,
    pub(in crate::joins) signature: Uuid,
    pub(in crate::joins) age: u32,
}

fixed_fields!(Pdb: path, signature, age);

impl Pdb {
    pub(super) fn is_same_build(&self, other: &Self) -> bool {
        (self.signature, self.age) == (other.signature, other.age)
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::joins) struct Region {
    pub(in crate::joins) size: u64,
    pub(in crate::joins) name: Extent,
    pub(in crate::joins) pdb: Option<Pdb>,
}

fixed_fields!(Region: size, name, pdb);

impl StoredMeaning for Region {
    const TRAILS_FOR: i64 = MOMENT;

    fn agrees_with(&self, other: &Self, texts: &Texts) -> bool {
        self.size == other.size
            && texts.agree(self.name, other.name)
            && self.pdb.zip(other.pdb).is_none_or(|(own, other)| own.is_same_build(&other))
    }

    fn absorb(&mut self, later: Self) {
        self.pdb = self.pdb.or(later.pdb);
    }
}

/// A fact whose id is a base address, with the process that the address is in.
pub(in crate::joins) type RegionFact = (u32, Fact<Region>);
