//! Finds addresses and networks, in fields that hold an address and in any text.

use std::collections::BTreeSet;
use std::net::IpAddr;

use foldhash::HashMap;

#[derive(Debug, Default)]
pub(super) struct Addresses {
    /// The numbers of the indicators, by the length of their prefix and that prefix.
    numbers: HashMap<(u8, u128), Vec<usize>>,
    lengths: BTreeSet<u8>,
}

/// IPv4 lies in IPv6 as `::ffff:a.b.c.d`.
fn bits(address: IpAddr) -> u128 {
    match address {
        IpAddr::V4(address) => address.to_ipv6_mapped().to_bits(),
        IpAddr::V6(address) => address.to_bits(),
    }
}

fn prefix(address: u128, length: u8) -> (u8, u128) {
    (length, address.unbounded_shr(128 - u32::from(length)))
}

impl Addresses {
    /// `length` counts the leading bits that the addresses share.
    pub(super) fn add_network(&mut self, address: IpAddr, length: u8, number: usize) {
        self.add(bits(address), length + if address.is_ipv4() { 96 } else { 0 }, number);
    }

    /// As the fewest networks that make it up.
    pub(super) fn add_range(&mut self, first: IpAddr, last: IpAddr, number: usize) {
        let (mut next, last) = (Some(bits(first)), bits(last));
        while let Some(start) = next.filter(|&start| start <= last) {
            let free = start.trailing_zeros().min((last - start).saturating_add(1).ilog2());
            self.add(start, 128 - free as u8, number);
            next = start.checked_add(1 << free);
        }
    }

    fn add(&mut self, address: u128, length: u8, number: usize) {
        self.numbers.entry(prefix(address, length)).or_default().push(number);
        self.lengths.insert(length);
    }

    /// The numbers of the indicators that `address` is, or lies in.
    pub(super) fn of(&self, address: IpAddr) -> impl Iterator<Item = usize> {
        self.lengths
            .iter()
            .filter_map(move |&it| self.numbers.get(&prefix(bits(address), it)))
            .flatten()
            .copied()
    }

    /// Calls `visit` with the number of each indicator that an address in the folded `text` is, and with its place.
    pub(super) fn in_text(&self, text: &[u8], mut visit: impl FnMut(usize, usize)) {
        if self.numbers.is_empty() {
            return;
        }
        let is_part = |byte: &&u8| byte.is_ascii_hexdigit() || matches!(byte, b'.' | b':');
        let mut end = 0;
        for mark in memchr::memchr2_iter(b'.', b':', text) {
            if mark < end {
                continue;
            }
            let start = mark - text[end..mark].iter().rev().take_while(is_part).count();
            // In a URL, `%2F` is a slash.
            let start = if text[..start].ends_with(b"%") { mark.min(start + 2) } else { start };
            end = mark + text[mark..].iter().take_while(is_part).count();
            each_address(text, start..end, |address, at| {
                self.of(address).for_each(|it| visit(it, at))
            });
        }
    }
}

/// `run` is a longest row of the characters that addresses are made of.
fn each_address(text: &[u8], run: std::ops::Range<usize>, mut visit: impl FnMut(IpAddr, usize)) {
    const SHORTEST: usize = "1.1.1.1".len();
    let Ok(whole) = str::from_utf8(&text[run.clone()]) else { return };
    if whole.len() < SHORTEST {
        return;
    }
    let stands_alone = |start: usize, length: usize| {
        let (before, behind) = (&text[..start], &text[start + length..]);
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        // A version has four numbers too.
        let words = before.trim_ascii_end();
        let label = words.strip_suffix(b"=").or(words.strip_suffix(b":")).unwrap_or(words);
        (!before.last().is_some_and(is_in_word) || matches!(before, [.., b'%', _, _]))
            && !behind.first().is_some_and(is_in_word)
            && !label.ends_with(b"VERSION")
    };
    if whole.matches(':').count() > 1 {
        // A label such as `Address:` may end in what looks like the first group.
        let behind_label = whole.split_once(':').map_or("", |(_, rest)| rest);
        for candidate in [whole, behind_label] {
            let (start, candidate) = (run.end - candidate.len(), candidate.trim_end_matches('.'));
            if let Ok(address) = candidate.parse()
                && stands_alone(start, candidate.len())
            {
                return visit(address, start);
            }
        }
    }
    let mut start = run.start;
    for part in whole.split(':') {
        // Dots may lead up to it, as in `Connecting...`.
        let trimmed = part.trim_end_matches('.');
        let candidate = trimmed.rsplit("..").next().unwrap_or(trimmed);
        let at = start + trimmed.len() - candidate.len();
        if let Ok(address) = candidate.parse()
            && stands_alone(at, candidate.len())
        {
            visit(IpAddr::V4(address), at);
        }
        start += part.len() + 1;
    }
}
