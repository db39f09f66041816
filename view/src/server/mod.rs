//! The HTTP server. One thread speaks to the browser, and each call of the page works on another.
//!
//! A call is `POST /TOKEN/api/NAME` with JSON. Its response is lines of JSON: any number of `{"progress": 0.5}`, and
//! last `{"answer": ..}` or `{"problem": ..}`. Closing the connection stops the work.

mod guard;
mod reply;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use etlq_session::{Progress, Session};
use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::guard::Guard;
use self::reply::{Reply, refusal};
use crate::api::{self, Call};
use crate::problem::Problem;
use crate::settings::Settings;
use crate::workspace::Workspace;

const MOST_HEADER_BYTES: usize = 64 << 10;
/// Room for the longest query, with what JSON adds to it.
const MOST_BODY_BYTES: usize = 2 << 20;
const MOST_CONNECTIONS: usize = 256;
/// Further calls wait their turn.
const MOST_CALLS_AT_ONCE: usize = 16;
/// For the headers of a request, and again for its body.
const PATIENCE: Duration = Duration::from_secs(30);
/// How often the page hears how far a call has come.
const TICK: Duration = Duration::from_millis(100);
/// That of a main thread, so that a query which nests deeply there does so here.
const STACK_SIZE: usize = 8 << 20;

/// The viewer of one session, on a free port of this machine's loopback address.
#[derive(Debug)]
pub struct Viewer {
    listener: TcpListener,
    guard: Arc<Guard>,
    workspace: Arc<Workspace>,
}

impl Viewer {
    /// Takes a port. Requests wait there until [`serve`](Self::serve) is called.
    pub fn bind(session: Session, settings: Settings) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let guard = Guard::new(listener.local_addr()?)?.into();
        Ok(Self { listener, guard, workspace: Workspace::new(session, settings).into() })
    }

    /// The address of the page. Whoever has it, and can reach this machine's loopback, can read the traces.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Answers requests until the process ends.
    pub fn serve(self) -> io::Result<Infallible> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().max_blocking_threads(MOST_CALLS_AT_ONCE).thread_stack_size(STACK_SIZE);
        let (runtime, workspace) = (runtime.build()?, Arc::clone(&self.workspace));
        // What fails here fails again in the first call, which then tells the page.
        runtime.spawn_blocking(move || workspace.warm_up());
        runtime.block_on(self.accept_all())
    }

    async fn accept_all(self) -> io::Result<Infallible> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_header_size(MOST_HEADER_BYTES);
        loop {
            let permit = Arc::clone(&room).acquire_owned().await;
            // A connection that was given up, or a lack of file descriptors, passes.
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(TICK).await;
                continue;
            };
            _ = stream.set_nodelay(true);
            let (guard, workspace) = (Arc::clone(&self.guard), Arc::clone(&self.workspace));
            let service = service_fn(move |request| {
                let path = guard.admit(&request).map(str::to_owned);
                let replying = route(path, request, Arc::clone(&workspace));
                async { Ok::<_, Infallible>(replying.await) }
            });
            let connection = http.serve_connection(TokioIo::new(stream), service);
            tokio::spawn(async move {
                _ = connection.await;
                drop(permit);
            });
        }
    }
}

/// `path` is `None` for a request that is not admitted.
async fn route(
    path: Option<String>,
    request: Request<Incoming>,
    workspace: Arc<Workspace>,
) -> Reply {
    let Some(path) = path else {
        return refusal(
            StatusCode::FORBIDDEN,
            "Open the whole address that `etlq view` has printed.\n",
        );
    };
    let reply = match (request.method(), path.split_once('/')) {
        (&Method::POST, Some(("api", name))) => match api::named(name) {
            Some(call) => Some(match read_body(request.into_body()).await {
                Ok(body) => start(call, body, workspace),
                Err(status) => {
                    refusal(status, "The request is too large, or has not come whole.\n")
                }
            }),
            None => None,
        },
        (&Method::GET, Some(("saved", number))) => {
            number.parse().ok().and_then(|it| workspace.take_saved(it)).map(reply::download)
        }
        (&Method::GET, _) => reply::of_page(&path),
        _ => None,
    };
    reply.unwrap_or_else(|| refusal(StatusCode::NOT_FOUND, "There is nothing at this address.\n"))
}

async fn read_body(body: Incoming) -> Result<Bytes, StatusCode> {
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let read = timeout(PATIENCE, Limited::new(body, MOST_BODY_BYTES).collect()).await;
    let read = read.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    Ok(read.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?.to_bytes())
}

fn start(call: Call, body: Bytes, workspace: Arc<Workspace>) -> Reply {
    let ((mut sender, reply), progress) =
        (reply::in_pieces("application/x-ndjson"), Progress::new());
    let watched = progress.clone();
    let mut work = tokio::task::spawn_blocking(move || match call(&workspace, &body, &watched) {
        Ok(answer) => format!("{{\"answer\":{answer}}}\n"),
        Err(problem) => format!("{}\n", json!({ "problem": problem })),
    });
    tokio::spawn(async move {
        let ended = loop {
            if let Ok(ended) = timeout(TICK, &mut work).await {
                break ended;
            }
            let line = format!("{}\n", json!({ "progress": api::share_done(&progress) }));
            if sender.send_data(line.into()).await.is_err() {
                return progress.cancel();
            }
        };
        let has_panicked =
            |_| format!("{}\n", json!({ "problem": Problem::new("etlq has a bug") }));
        _ = sender.send_data(ended.unwrap_or_else(has_panicked).into()).await;
    });
    reply
}
