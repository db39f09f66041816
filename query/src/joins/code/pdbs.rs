//! Gives each image the PDB that a merge has recorded for it: at the same time, in the same process, at the same base.

use super::region::{Pdb, Region};
use crate::joins::groups::groups;
use crate::joins::history::{Fact, StoredMeaning};
use crate::joins::texts::Texts;

/// A fact whose id is a base address, with the process that the address is in.
pub(in crate::joins) type PdbFact = (u32, Fact<Pdb>);

fn instant<V>((space, fact): &(u32, Fact<V>)) -> (u32, u64, i64) {
    (*space, fact.id, fact.at)
}

/// Both come by space, base and time.
pub(super) fn with_pdbs(
    images: impl Iterator<Item = (u32, Fact<Region>)>,
    pdbs: impl Iterator<Item = (u32, Fact<Pdb>)>,
    texts: &Texts,
) -> impl Iterator<Item = (u32, Fact<Region>)> {
    let mut pdbs = groups(pdbs, instant).peekable();
    groups(images, instant).flat_map(move |mut images| {
        let wanted = instant(&images[0]);
        while pdbs.next_if(|group| instant(&group[0]) < wanted).is_some() {}
        if let Some(pdbs) = pdbs.next_if(|group| instant(&group[0]) == wanted) {
            // If one image makes way for another within a tick, nothing tells whose a PDB is.
            let is_one_image =
                agreed(&images, |one, other| one.agrees_with(other, texts)).is_some();
            let pdb = agreed(&pdbs, Pdb::is_same_build).filter(|_| is_one_image);
            images.iter_mut().flat_map(|(_, fact)| &mut fact.value).for_each(|it| it.pdb = pdb);
        }
        images
    })
}

/// The value that all of `facts` agree on.
fn agreed<V: Copy>(facts: &[(u32, Fact<V>)], agree: impl Fn(&V, &V) -> bool) -> Option<V> {
    let mut values = facts.iter().filter_map(|(_, fact)| fact.value);
    values.next().filter(|first| values.all(|other| agree(first, &other)))
}
