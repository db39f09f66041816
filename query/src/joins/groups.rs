//! Neighbours in a sorted stream.

/// The runs of `items` that have one key. None is empty.
pub(super) fn groups<T, K: PartialEq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = Vec<T>> {
    let mut items = items.peekable();
    std::iter::from_fn(move || {
        let wanted = key(items.peek()?);
        Some(std::iter::from_fn(|| items.next_if(|item| key(item) == wanted)).collect())
    })
}
