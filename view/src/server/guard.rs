//! Lets only the user's own page in.
//!
//! Other users of the machine can reach the port, but lack the token. So can other sites, through the user's browser,
//! and by making their own name point here they could read the answers: they give themselves away by Host and Origin.
//! The token is in the path, since a cookie would go to every other port of the machine too.

use std::io;
use std::net::SocketAddr;

use hyper::Request;
use hyper::header::{HOST, HeaderName, ORIGIN};

#[derive(Debug)]
pub(super) struct Guard {
    host: String,
    origin: String,
    token: String,
}

impl Guard {
    pub(super) fn new(address: SocketAddr) -> io::Result<Self> {
        let mut random = [0; 16];
        getrandom::fill(&mut random)?;
        let token = format!("{:032x}", u128::from_le_bytes(random));
        Ok(Self { host: address.to_string(), origin: format!("http://{address}"), token })
    }

    /// That of the page.
    pub(super) fn address(&self) -> String {
        format!("{}/{}/", self.origin, self.token)
    }

    /// The path behind the token. `None` if the request is refused.
    pub(super) fn admit<'a, B>(&self, request: &'a Request<B>) -> Option<&'a str> {
        let has_only = |name: HeaderName, own: &str| {
            request.headers().get_all(name).iter().all(|it| it == own)
        };
        let (token, path) = request.uri().path().strip_prefix('/')?.split_once('/')?;
        let is_own = request.uri().authority().is_none()
            && request.headers().contains_key(HOST)
            && has_only(HOST, &self.host)
            && has_only(ORIGIN, &self.origin);
        (is_own && self.is_token(token)).then_some(path)
    }

    /// It takes as long wherever the first difference lies.
    fn is_token(&self, given: &str) -> bool {
        let differences = given.bytes().zip(self.token.bytes()).map(|(one, other)| one ^ other);
        given.len() == self.token.len()
            && differences.fold(0, |all, it| std::hint::black_box(all | it)) == 0
    }
}
