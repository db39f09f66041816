//! Turns ranges of addresses that may overlap into a list that one binary search can answer.

use std::cmp::Reverse;
use std::ops::Range;

/// Addresses that belong to the function of an index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub(super) addresses: Range<u32>,
    pub(super) function: u32,
}

/// Sorted, and no two overlap.
#[derive(Debug)]
pub(super) struct Extents(Vec<Extent>);

impl Extents {
    /// Where one lies inside another, as a handler in its function, the inner wins. Of those with the same
    /// addresses, which the linker has folded into one, the first does.
    pub(super) fn new(mut all: Vec<Extent>) -> Self {
        all.sort_by_key(|it| (it.addresses.start, Reverse(it.addresses.end)));
        all.dedup_by(|later, earlier| later.addresses == earlier.addresses);
        let (mut flat, mut open, mut position) = (Vec::new(), Vec::<&Extent>::new(), 0);
        for next in all.iter().map(Some).chain([None]) {
            let limit = next.map_or(u32::MAX, |next| next.addresses.start);
            while position < limit
                && let Some(innermost) = open.last()
            {
                let end = innermost.addresses.end.min(limit);
                if position < end {
                    flat.push(Extent { addresses: position..end, function: innermost.function });
                    position = end;
                } else {
                    open.pop();
                }
            }
            position = limit;
            open.extend(next);
        }
        flat.shrink_to_fit();
        Self(flat)
    }

    #[inline]
    pub(super) fn function_at(&self, address: u32) -> Option<u32> {
        let extent = self.0.get(self.0.partition_point(|it| it.addresses.end <= address))?;
        (extent.addresses.start <= address).then_some(extent.function)
    }

    /// The first start at or behind `address`.
    pub(super) fn next_start(&self, address: u32) -> Option<u32> {
        let next = self.0.get(self.0.partition_point(|it| it.addresses.start < address))?;
        Some(next.addresses.start)
    }

    /// With `others`, which overlap none of these.
    pub(super) fn with(mut self, mut others: Vec<Extent>) -> Self {
        self.0.append(&mut others);
        Self::new(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_belongs_to_the_innermost_range_that_holds_it() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let mut extent = |function| {
                let start = random.u32(..20);
                Extent { addresses: start..start + random.u32(1..12), function }
            };
            let all = Vec::from_iter((0..6).map(&mut extent));
            let extents = Extents::new(all.clone());
            for address in 0..32 {
                let holding = all.iter().filter(|it| it.addresses.contains(&address));
                let inner =
                    holding.min_by_key(|it| (Reverse(it.addresses.start), it.addresses.end));
                assert_eq!(extents.function_at(address), inner.map(|it| it.function), "{all:?}");
            }
        }
    }
}
