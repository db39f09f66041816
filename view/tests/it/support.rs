//! A viewer that serves until the tests end, and a client that can also send what no browser would.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use etlq_session::Session;
use etlq_testdata::{Event, Trace};
use etlq_view::{Settings, Viewer};
use serde_json::{Value as Json, json};

pub(crate) struct Served {
    pub(crate) host: String,
    pub(crate) token: String,
}

#[derive(Debug)]
pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Served {
    pub(crate) fn new(trace: Vec<u8>) -> Self {
        let session = Session::builder().bytes("a.etl", trace).open().unwrap();
        let settings = Settings { command_inputs: vec!["a.etl".into()], ..Settings::default() };
        let viewer = Viewer::bind(session, settings).unwrap();
        let address = viewer.address();
        thread::spawn(|| viewer.serve());
        let (host, token) =
            address["http://".len()..].trim_end_matches('/').split_once('/').unwrap();
        Self { host: host.into(), token: token.into() }
    }

    pub(crate) fn sample() -> Self {
        Self::new(etlq_testdata::sample())
    }

    pub(crate) fn of(events: impl IntoIterator<Item = Event>) -> Self {
        Self::new(Trace::new().build(events.into_iter().zip(1..).map(|(it, ticks)| it.at(ticks))))
    }

    /// In HTTP 1.0, whose responses are not cut into chunks. Each header is a line without its end.
    pub(crate) fn send(&self, line: &str, headers: &[&str], body: &str) -> Response {
        let headers = String::from_iter(headers.iter().flat_map(|header| [header, "\r\n"]));
        let (mut stream, mut bytes) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        // A server that refuses a request hangs up before it has read all of it.
        _ = stream.write_all(format!("{line} HTTP/1.0\r\n{headers}\r\n{body}").as_bytes());
        _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Response { status, head: head.into(), body: body.into() }
    }

    pub(crate) fn own_host(&self) -> String {
        format!("Host: {}", self.host)
    }

    pub(crate) fn get(&self, path: &str) -> Response {
        self.send(&format!("GET /{}/{path}", self.token), &[&self.own_host()], "")
    }

    pub(crate) fn post(&self, name: &str, body: &str) -> Response {
        let headers = [&*self.own_host(), &format!("Content-Length: {}", body.len())];
        self.send(&format!("POST /{}/api/{name}", self.token), &headers, body)
    }

    /// The last line of the response, which has the `answer` or the `problem`.
    pub(crate) fn outcome(&self, name: &str, request: &Json) -> Json {
        serde_json::from_str(self.post(name, &request.to_string()).body.lines().last().unwrap())
            .unwrap()
    }

    #[track_caller]
    pub(crate) fn call(&self, name: &str, request: Json) -> Json {
        let outcome = self.outcome(name, &request);
        outcome.get("answer").unwrap_or_else(|| panic!("{name} {request}: {outcome}")).clone()
    }

    #[track_caller]
    pub(crate) fn problem(&self, name: &str, request: Json) -> String {
        let outcome = self.outcome(name, &request);
        let message = outcome["problem"]["message"].as_str();
        message.unwrap_or_else(|| panic!("{name} {request}: {outcome}")).to_owned()
    }

    /// Runs a query to its end. Gives the number of its result, and its status.
    #[track_caller]
    pub(crate) fn run(&self, query: &str) -> (Json, Json) {
        let result = self.call("open", json!({ "query": query, "tab": 1 }))["result"].clone();
        loop {
            let status = self.call("status", json!({ "result": result }));
            if status["state"] != "running" {
                return (result, status);
            }
        }
    }

    /// As many rows of a query as one call gives.
    #[track_caller]
    pub(crate) fn rows(&self, query: &str) -> Vec<Json> {
        let asked =
            json!({ "result": self.run(query).0, "first": 0, "count": u64::MAX, "whole": true });
        self.call("rows", asked)["rows"].as_array().unwrap().clone()
    }
}
