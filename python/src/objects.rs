//! Values as Python's objects. Those that cannot change, and are slow to make or often repeat, are shared.

use std::hash::{BuildHasher, Hash};
use std::net::{IpAddr, SocketAddr};

use chrono::{Datelike, Timelike};
use etlq_core::{Time, Uuid, Value};
use foldhash::HashMap;
use foldhash::fast::RandomState;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

/// How many objects of each type are kept for sharing.
const MOST_SHARED: usize = 4096;
/// Longer texts seldom repeat.
const LONGEST_SHARED_TEXT: usize = 256;

type Object<'py> = Bound<'py, PyAny>;

pub(crate) struct Objects {
    texts: Texts,
    times: Times,
    guids: Shared<Uuid>,
    addresses: Shared<IpAddr>,
    guid_class: Py<PyAny>,
    parse_address: Py<PyAny>,
}

impl Objects {
    pub(crate) fn new(py: Python<'_>) -> PyResult<Self> {
        Ok(Self {
            texts: Texts::new(),
            times: Times::new(py)?,
            guids: Shared(HashMap::default()),
            addresses: Shared(HashMap::default()),
            guid_class: py.import("uuid")?.getattr("UUID")?.unbind(),
            parse_address: py.import("ipaddress")?.getattr("ip_address")?.unbind(),
        })
    }

    #[inline]
    pub(crate) fn of<'py>(&mut self, py: Python<'py>, value: &Value<'_>) -> PyResult<Object<'py>> {
        match *value {
            Value::UInt(number) | Value::Hex(number) => number.into_bound_py_any(py),
            Value::Text(text) => Ok(self.texts.get(py, text).into_any()),
            _ => self.of_rarer(py, value),
        }
    }

    fn of_rarer<'py>(&mut self, py: Python<'py>, value: &Value<'_>) -> PyResult<Object<'py>> {
        match *value {
            Value::UInt(_) | Value::Hex(_) | Value::Text(_) => self.of(py, value),
            Value::Null => Ok(py.None().into_bound(py)),
            Value::Bool(truth) => truth.into_bound_py_any(py),
            Value::Int(number) => number.into_bound_py_any(py),
            Value::Float(number) => number.into_bound_py_any(py),
            Value::Named(named) => Ok(self.texts.get(py, named.name).into_any()),
            Value::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
            Value::Time(time) => self.times.get(py, time),
            // A timedelta would round to microseconds, which many operations do not last.
            Value::Duration(units) => {
                (units as f64 / Time::UNITS_PER_SECOND as f64).into_bound_py_any(py)
            }
            Value::Guid(guid) => {
                let bytes = || PyBytes::new(py, guid.as_bytes());
                self.guids.get(py, guid, || self.guid_class.bind(py).call1((py.None(), bytes())))
            }
            Value::Ip(address) => self.address(py, address),
            Value::Socket(SocketAddr::V6(socket)) if socket.scope_id() != 0 => {
                let text = format!("{}%{}", socket.ip(), socket.scope_id());
                (self.parse_address.bind(py).call1((text,))?, socket.port()).into_bound_py_any(py)
            }
            Value::Socket(socket) => {
                (self.address(py, socket.ip())?, socket.port()).into_bound_py_any(py)
            }
            Value::List(items) => {
                let list = PyList::new(py, items.iter().map(|_| py.None().into_bound(py)))?;
                for (index, item) in items.iter().enumerate() {
                    list.set_item(index, self.of(py, item)?)?;
                }
                Ok(list.into_any())
            }
            Value::Record(record) => {
                let dict = PyDict::new(py);
                for (name, member) in record.iter() {
                    dict.set_item(self.texts.get(py, name), self.of(py, &member)?)?;
                }
                Ok(dict.into_any())
            }
        }
    }

    fn address<'py>(&mut self, py: Python<'py>, address: IpAddr) -> PyResult<Object<'py>> {
        let octets = || match address {
            IpAddr::V4(address) => PyBytes::new(py, &address.octets()),
            IpAddr::V6(address) => PyBytes::new(py, &address.octets()),
        };
        self.addresses.get(py, address, || self.parse_address.bind(py).call1((octets(),)))
    }
}

/// Objects of a class that is written in Python, each of which takes longer to make than a whole row.
struct Shared<Key>(HashMap<Key, Py<PyAny>>);

impl<Key: Eq + Hash> Shared<Key> {
    fn get<'py>(
        &mut self,
        py: Python<'py>,
        key: Key,
        make: impl FnOnce() -> PyResult<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        if let Some(known) = self.0.get(&key) {
            return Ok(known.bind(py).clone());
        }
        if self.0.len() == MOST_SHARED {
            self.0.clear();
        }
        let made = make()?;
        self.0.insert(key, made.clone().unbind());
        Ok(made)
    }
}

/// Recent texts. Each has one place, by its hash, so a text that does not repeat costs next to nothing more.
struct Texts {
    places: Box<[Option<Py<PyString>>]>,
    hasher: RandomState,
}

impl Texts {
    fn new() -> Self {
        Self { places: (0..MOST_SHARED).map(|_| None).collect(), hasher: RandomState::default() }
    }

    fn get<'py>(&mut self, py: Python<'py>, text: &str) -> Bound<'py, PyString> {
        if text.len() > LONGEST_SHARED_TEXT {
            return PyString::new(py, text);
        }
        let place = &mut self.places[self.hasher.hash_one(text) as usize % MOST_SHARED];
        if let Some(known) = place.as_ref().map(|known| known.bind(py)).filter(|it| **it == text) {
            return known.clone();
        }
        let made = PyString::new(py, text);
        if let Some(old) = place.replace(made.clone().unbind()) {
            old.drop_ref(py);
        }
        made
    }
}

/// Makes a `datetime` from the ten bytes that `pickle` stores, which is several times as quick as from seven numbers.
/// Old pickles have to stay readable, so that form cannot change.
struct Times {
    class: Py<PyAny>,
    utc: Py<PyAny>,
    /// The second of the last time, and its bytes: the year (two), month, day, hour, minute and second.
    second: i64,
    date_and_time: [u8; 7],
}

impl Times {
    fn new(py: Python<'_>) -> PyResult<Self> {
        let module = py.import("datetime")?;
        let (class, utc) =
            (module.getattr("datetime")?, module.getattr("timezone")?.getattr("utc")?);
        Ok(Self { class: class.unbind(), utc: utc.unbind(), second: -1, date_and_time: [0; 7] })
    }

    fn get<'py>(&mut self, py: Python<'py>, time: Time) -> PyResult<Object<'py>> {
        const UNITS_PER_MICROSECOND: i64 = 10;
        let second = time.filetime() / Time::UNITS_PER_SECOND;
        if second != self.second {
            let at = time.to_utc();
            let year = at.year().unsigned_abs();
            let parts =
                [year >> 8, year, at.month(), at.day(), at.hour(), at.minute(), at.second()];
            (self.second, self.date_and_time) = (second, parts.map(|part| part as u8));
        }
        let microseconds = time.filetime() % Time::UNITS_PER_SECOND / UNITS_PER_MICROSECOND;
        let mut state = [0; 10];
        state[..7].copy_from_slice(&self.date_and_time);
        state[7..].copy_from_slice(&microseconds.to_be_bytes()[5..]);
        self.class.bind(py).call1((PyBytes::new(py, &state), self.utc.bind(py)))
    }
}
