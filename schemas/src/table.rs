//! A static map from numbers to names.
//!
//! The names lie end to end in one text. An array of `&str` would cost a relocation for each name whenever the
//! program is loaded.

/// `keys` is sorted, and the name of `keys[i]` is `text[bounds[i]..bounds[i + 1]]`.
pub(crate) struct Table<K: 'static> {
    pub(crate) keys: &'static [K],
    pub(crate) bounds: &'static [u32],
    pub(crate) text: &'static str,
}

impl<K: Copy + Ord> Table<K> {
    pub(crate) fn get(&self, key: K) -> Option<&'static str> {
        self.keys.binary_search(&key).ok().map(|index| self.name_at(index))
    }

    pub(crate) fn name_at(&self, index: usize) -> &'static str {
        &self.text[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}
