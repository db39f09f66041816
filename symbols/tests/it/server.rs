//! Downloads, from a server of the tests' own on loopback.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Barrier, Mutex};
use std::thread;
use std::time::Duration;

use etlq_core::{Cancelled, Progress};
use etlq_symbols::Symbols;

use crate::support::*;

struct Server {
    url: String,
    /// The paths that were asked for.
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `answer` gets the last part of each path.
    fn new(
        answer: impl Fn(&str, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/symbols", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<_>>>::default();
        let log = Arc::clone(&requests);
        let serve = Arc::new(move |mut stream: TcpStream| {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            let path = head[0].split(' ').nth(1).unwrap();
            log.lock().unwrap().push(path.to_owned());
            drop(answer(path.rsplit('/').next().unwrap(), &mut stream));
        });
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let serve = Arc::clone(&serve);
                thread::spawn(move || serve(stream));
            }
        });
        Self { url, requests }
    }

    fn symbols(&self, scratch: &Scratch, timeout: Duration) -> Symbols {
        let path = scratch.expand(&format!("srv*{{}}/cache*{}/", self.url));
        Symbols::builder().timeout(timeout).path(path).unwrap().build()
    }

    fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

const LONG: Duration = Duration::from_secs(60);

fn send(stream: &mut TcpStream, head: &str, body: &[u8]) -> io::Result<()> {
    write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n")?;
    stream.write_all(body)
}

fn send_file(stream: &mut TcpStream, file: &[u8]) -> io::Result<()> {
    send(stream, &format!("200 OK\r\nContent-Length: {}", file.len()), file)
}

/// Waits until the client goes away.
fn stall(stream: &mut TcpStream) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

#[test]
fn a_download_is_counted_and_kept_and_not_made_again() {
    let (server, scratch) = (Server::new(|_, stream| send_file(stream, &pdb())), Scratch::new());
    let (symbols, progress) = (server.symbols(&scratch, LONG), Progress::new());
    assert!(symbols.search(&id("a b#.pdb"), &progress).unwrap().functions.is_some());
    assert_eq!(progress.bytes(), (pdb().len() as u64, pdb().len() as u64));
    assert_eq!(scratch.files(""), [format!("cache/a b#.pdb/{KEY}/a b#.pdb")]);
    assert_eq!(search(&server.symbols(&scratch, LONG), "a b#.pdb"), FOUND);
    assert!(!search(&symbols, "%2e%2e%2f.pdb").0);
    assert_eq!(server.requests(), [format!("/symbols/a%20b%23.pdb/{KEY}/a%20b%23.pdb")]);
}

#[test]
fn a_server_is_asked_last_and_mends_the_cache() {
    let server = Server::new(|_, stream| send_file(stream, &pdb()));
    let cached = format!("cache/b.pdb/{KEY}/b.pdb");
    let scratch = Scratch::new().with("plain/a.pdb", pdb()).with(&cached, "damaged");
    let symbols = scratch.symbols(&format!("srv*{{}}/cache*{};{{}}/plain", server.url));
    assert_eq!((search(&symbols, "a.pdb"), server.requests().len()), (FOUND, 0));
    assert!(search(&symbols, "b.pdb").0);
    assert_eq!(std::fs::read(scratch.path(&cached)).unwrap(), pdb());
}

#[test]
fn each_fault_costs_only_its_own_pdb() {
    let server = Server::new(|file, stream| match file {
        "good.pdb" | "blob" => send_file(stream, &pdb()),
        "moved.pdb" => send(stream, "302 Found\r\nLocation: /blob", b""),
        "packed.pd_" | "denied.pd_" => send_file(stream, &packed(&pdb())),
        "circle.pdb" => send(stream, "302 Found\r\nLocation: /circle.pdb", b""),
        "login.pdb" => send_file(stream, b"<!DOCTYPE html><title>Sign in</title>"),
        "denied.pdb" | "secret.pdb" => send(stream, "403 Forbidden", b""),
        "dropped.pdb" => Ok(()),
        "broken.pdb" => send(stream, "200 OK\r\nContent-Length: 9999", &pdb()[..2000]),
        "cut.pdb" => send(stream, "200 OK", &pdb()[..2000]),
        "huge.pdb" => send(stream, "200 OK\r\nContent-Length: 99999999999", &pdb()),
        "endless.pdb" => send(stream, "200 OK", &pdb())
            .and_then(|()| io::copy(&mut io::repeat(1), stream).map(drop)),
        "other.pdb" => send_file(stream, &other_build()),
        _ => send(stream, "404 Not Found", b"no"),
    });
    let scratch = Scratch::new();
    let symbols = server.symbols(&scratch, LONG);
    for (name, said) in [
        ("circle.pdb", "/symbols: too many redirects"),
        (
            "login.pdb",
            "/symbols: it answers with something that is not a PDB, perhaps a login page",
        ),
        ("secret.pdb", "/symbols: it answers 403 Forbidden"),
        ("dropped.pdb", "/symbols: the connection was closed early"),
        ("broken.pdb", "/broken.pdb: the download failed: the connection was closed early"),
        ("cut.pdb", "/cut.pdb: the PDB is cut short"),
        ("huge.pdb", "/huge.pdb: it is larger than 4 GiB"),
        ("endless.pdb", "/endless.pdb: the download failed: it goes on behind the end"),
        ("other.pdb", "/other.pdb: not used"),
    ] {
        let (is_found, problems) = search(&symbols, name);
        assert!(
            !is_found && problems.contains(said) && problems.lines().count() == 1,
            "{name}: {problems}"
        );
    }
    assert_eq!(search(&symbols, "missing.pdb"), MISSED);
    let found = ["denied.pdb", "good.pdb", "moved.pdb", "packed.pdb"];
    found.iter().for_each(|name| assert_eq!(search(&symbols, name), FOUND, "{name}"));
    assert_eq!(scratch.files("cache"), found.map(|name| format!("{name}/{KEY}/{name}")));
}

#[test]
fn a_server_that_keeps_timing_out_is_given_up() {
    let server = Server::new(|file, stream| match file {
        "good.pdb" => send_file(stream, &pdb()),
        "halfway.pdb" => send(stream, "200 OK", &pdb()[..2000]).and_then(|()| stall(stream)),
        _ => stall(stream),
    });
    let scratch = Scratch::new();
    let symbols = server.symbols(&scratch, Duration::from_secs(1));
    assert!(
        search(&symbols, "halfway.pdb").1.ends_with("the download failed: timed out after 1s\n")
    );
    assert_eq!(search(&symbols, "good.pdb"), FOUND);
    let said = Vec::from_iter((0..600).map(|index| search(&symbols, &format!("{index}.pdb")).1));
    assert!(said[0].ends_with("/symbols: timed out after 1s\n"), "{}", said[0]);
    assert!(said[599].ends_with("no further PDB was asked for\n"));
    assert!(server.requests().len() <= 4);
}

#[test]
fn a_download_that_only_trickles_is_ended() {
    let server = Server::new(|_, stream| {
        send(stream, "200 OK", &pdb()[..100])?;
        loop {
            thread::sleep(Duration::from_millis(20));
            stream.write_all(&[0])?;
        }
    });
    let said = search(&server.symbols(&Scratch::new(), Duration::from_secs(1)), "a.pdb").1;
    assert!(said.ends_with("the download failed: it comes too slowly\n"), "{said}");
}

#[test]
fn whoever_downloads_or_waits_can_be_cancelled() {
    let asked = Arc::new(Barrier::new(2));
    let first_request = Mutex::new(Some(Arc::clone(&asked)));
    let server = Server::new(move |_, stream| {
        let Some(asked) = first_request.lock().unwrap().take() else {
            return send_file(stream, &pdb());
        };
        asked.wait();
        stall(stream)
    });
    let scratch = Scratch::new();
    let (symbols, first, second) =
        (server.symbols(&scratch, LONG), Progress::new(), Progress::new());
    thread::scope(|scope| {
        let downloading = scope.spawn(|| symbols.search(&id("a.pdb"), &first).err());
        asked.wait();
        let waiting = scope.spawn(|| symbols.search(&id("a.pdb"), &second).err());
        let patient = scope.spawn(|| search(&symbols, "a.pdb"));
        thread::sleep(Duration::from_millis(50));
        second.cancel();
        assert_eq!(waiting.join().unwrap(), Some(Cancelled));
        assert!(!downloading.is_finished());
        first.cancel();
        assert_eq!(downloading.join().unwrap(), Some(Cancelled));
        assert_eq!(patient.join().unwrap(), FOUND);
    });
    assert_eq!(server.requests().len(), 2);
}

#[test]
fn no_password_or_token_is_shown() {
    let (server, scratch) =
        (Server::new(|_, stream| send_file(stream, &other_build())), Scratch::new());
    let url = server.url.replace("//", "//me:secret@");
    let symbols = scratch.symbols(&format!("srv*{{}}*{url}?token=secret"));
    let said = search(&symbols, "a.pdb").1;
    assert!(
        said.starts_with(&server.url) && !format!("{said}{symbols:?}").contains("secret"),
        "{said}"
    );
    assert_eq!(server.requests(), [format!("/symbols/a.pdb/{KEY}/a.pdb?token=secret")]);
}
