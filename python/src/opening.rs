//! Turns the arguments of `etlq.open` into a session.

use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;

use etlq_query::{Zone, ZoneError};
use etlq_session::{Session, SessionBuilder};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::case::Case;
use crate::failure::{Failure, Outcome};
use crate::task::Tasks;

/// Each read of a file object takes the GIL.
const READ_SIZE: usize = 1 << 20;

#[derive(FromPyObject)]
pub(crate) enum Input {
    Memory(String, PyBackedBytes),
    /// The name and the `read` of a binary file.
    Stream(PathBuf, Py<PyAny>),
    Path(PathBuf),
}

/// The dict `Settings` of `_native.pyi`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Settings {
    schemas: Vec<PathBuf>,
    plugins: Vec<PathBuf>,
    symbols: Vec<PathBuf>,
    windows: Option<PathBuf>,
    user_folders: bool,
    guess: bool,
    carve: bool,
    keep_repeats: bool,
    code_page: Option<String>,
    threads: Option<usize>,
    tz: String,
    lenient: bool,
}

/// Loads the schemas and opens the traces.
#[pyfunction]
pub(crate) fn open(py: Python<'_>, inputs: Vec<Input>, settings: Settings) -> PyResult<Case> {
    let name_of_stream =
        |input: &Input| if let Input::Stream(name, _) = input { Some(name.clone()) } else { None };
    let streamed = Vec::from_iter(inputs.iter().filter_map(name_of_stream));
    Arc::<Tasks>::default().run(py, move |progress| {
        let builder = inputs.into_iter().fold(settings.builder()?, add_input).watched_by(progress);
        let session =
            if settings.lenient { builder.open_leniently(|_| ()) } else { builder.open() };
        Ok(Case::new(session?, &streamed))
    })
}

fn add_input(builder: SessionBuilder, input: Input) -> SessionBuilder {
    match input {
        Input::Memory(name, bytes) => builder.bytes(name, &*bytes),
        Input::Stream(name, read) => builder.reader(
            name.to_string_lossy(),
            BufReader::with_capacity(READ_SIZE, FileObject { read }),
        ),
        Input::Path(path) => builder.input(path),
    }
}

impl Settings {
    fn builder(&self) -> Outcome<SessionBuilder> {
        let mut builder =
            Session::builder().guess(self.guess).carve(self.carve).keep_repeats(self.keep_repeats);
        if self.user_folders {
            builder = builder.user_folders();
        }
        builder = self.schemas.iter().fold(builder, SessionBuilder::schema);
        builder = self.plugins.iter().fold(builder, SessionBuilder::plugin);
        builder = self.symbols.iter().fold(builder, SessionBuilder::symbols);
        builder = match &self.windows {
            Some(folder) => builder.windows(folder),
            None => builder.running_windows(),
        };
        if let Some(number) = &self.code_page {
            let explain = |why| Failure::argument(format_args!("code_page={number}: {why}"));
            builder = builder.code_page(number.parse().map_err(explain)?);
        }
        if let Some(threads) = self.threads {
            builder = builder.threads(threads);
        }
        if self.tz.eq_ignore_ascii_case("trace") {
            return Ok(builder.time_zone_of_trace());
        }
        let explain = |why: ZoneError| {
            Failure::argument(format_args!(
                "tz={:?}: {why}; write utc, local, trace, an offset such as +01:00, or a name such as Europe/Berlin",
                self.tz
            ))
        };
        Ok(builder.time_zone(self.tz.parse::<Zone>().map_err(explain)?))
    }
}

struct FileObject {
    read: Py<PyAny>,
}

impl Read for FileObject {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fill = |py: Python<'_>| -> PyResult<usize> {
            let bytes: PyBackedBytes = self.read.bind(py).call1((buffer.len(),))?.extract()?;
            let too_many = || io::Error::other("read() has given more than it was asked for");
            buffer.get_mut(..bytes.len()).ok_or_else(too_many)?.copy_from_slice(&bytes);
            Ok(bytes.len())
        };
        // As text, since whoever displays the error later may not have the GIL.
        let read = Python::try_attach(|py| { fill }(py).map_err(|error| error.to_string()));
        read.unwrap_or_else(|| Err("Python is ending".into())).map_err(io::Error::other)
    }
}
