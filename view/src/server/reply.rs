//! The kinds of response, all with the headers that keep the page to itself.

use std::io::{self, Read};

use http_body_util::channel::{Channel, Sender};
use http_body_util::{Either, Full};
use hyper::body::Bytes;
use hyper::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};
use tokio::runtime::Handle;

use crate::workspace::SavedFile;

/// The name and text of each file that `build.rs` makes of the folder `page`.
const PAGE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// Scripts and styles come only from the page's own files, and no script can turn a text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
];

type Body = Either<Full<Bytes>, Channel<Bytes, io::Error>>;
pub(super) type Reply = Response<Body>;

fn reply(content_type: &'static str, body: Body) -> Reply {
    let mut reply = Response::new(body);
    let headers = reply.headers_mut();
    headers.extend(
        HEADERS.map(|(name, it)| (HeaderName::from_static(name), HeaderValue::from_static(it))),
    );
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    reply
}

pub(super) fn refusal(status: StatusCode, why: &'static str) -> Reply {
    let mut refusal = reply("text/plain; charset=utf-8", Either::Left(why.into()));
    *refusal.status_mut() = status;
    refusal
}

pub(super) fn of_page(path: &str) -> Option<Reply> {
    let path = if path.is_empty() { "index.html" } else { path };
    let &(_, text) = PAGE.iter().find(|(name, _)| *name == path)?;
    let content_type = match path.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(reply(content_type, Either::Left(text.into())))
}

/// A response whose body is sent piece by piece. Sending fails once the browser has gone.
pub(super) fn in_pieces(content_type: &'static str) -> (Sender<Bytes, io::Error>, Reply) {
    let (sender, body) = Channel::new(2);
    (sender, reply(content_type, Either::Right(body)))
}

pub(super) fn download(SavedFile { mut file, length, name }: SavedFile) -> Reply {
    const BLOCK: u64 = 256 << 10;
    let (mut sender, mut reply) = in_pieces("application/octet-stream");
    let disposition = HeaderValue::try_from(format!("attachment; filename=\"{name}\""));
    reply.headers_mut().extend(disposition.map(|it| (CONTENT_DISPOSITION, it)));
    reply.headers_mut().insert(CONTENT_LENGTH, length.into());
    tokio::task::spawn_blocking(move || {
        loop {
            let mut block = Vec::new();
            match file.by_ref().take(BLOCK).read_to_end(&mut block) {
                Ok(1..) if Handle::current().block_on(sender.send_data(block.into())).is_ok() => {}
                Ok(_) => return,
                Err(error) => return sender.abort(error),
            }
        }
    });
    reply
}
