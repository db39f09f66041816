//! The front ends as users meet them: files in a folder, a registry, and events to decode.

mod compiled;
mod encodings;
mod folders;
mod hive_builder;
mod inserts;
mod manifest;
mod mof;
mod mutation;
mod parameters;
mod pe_builder;
mod reference;
mod wpp;

use std::fs;
use std::path::PathBuf;

use etlq_core::{Arena, Decoder, PayloadParts, Record, Trace, Value};
use etlq_testdata::{Event, Uuid, uuid};
use tempfile::TempDir;

use crate::layout::{Context, Layout};
use crate::model::Provider;
use crate::{Registry, RegistryBuilder, yaml};

const GUID: Uuid = uuid!("11111111-2222-3333-4444-555555555555");
const OTHER_GUID: Uuid = uuid!("11111111-2222-3333-4444-666666666666");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    fn as_schemas(&self) -> Registry {
        Registry::builder().schema(self.0.path()).build().unwrap()
    }
}

/// A registry with one file that is named itself.
fn with_file(name: &str, content: impl AsRef<[u8]>) -> Registry {
    let folder = Folder::new();
    Registry::builder().schema(folder.write(name, content)).build().unwrap()
}

/// A manifest whose event 1 has these `attributes` and the `data` elements of `template`.
fn manifest_of(guid: Uuid, provider: &str, attributes: &str, template: &str) -> String {
    format!(
        r#"<events><provider guid="{guid}" {provider}>
           <events><event value="1" template="T" {attributes}/></events>
           <templates><template tid="T">{template}</template></templates></provider></events>"#
    )
}

fn error_of(builder: RegistryBuilder) -> String {
    builder.build().unwrap_err().to_string()
}

fn notices(registry: &Registry) -> Vec<String> {
    registry.take_notices().iter().map(ToString::to_string).collect()
}

/// What became of an event. All is empty if it has no schema.
#[derive(Debug, Default, PartialEq)]
struct Seen {
    provider: String,
    name: String,
    data: String,
    message: String,
    is_exact: bool,
}

fn decode(registry: &Registry, event: Event) -> Seen {
    let trace = Trace::new("test", etlq_testdata::Trace::new().build([event.at(10)])).unwrap();
    decode_trace(registry, &trace).pop().unwrap()
}

fn decode_trace(registry: &Registry, trace: &Trace) -> Vec<Seen> {
    let mut all = Vec::new();
    let see = |event: &etlq_core::Event<'_>| {
        let (mut binding, arena) = (registry.bind(event)?, Arena::default());
        let decoded = binding.decode(event, PayloadParts::ALL, &arena)?;
        Some(Seen {
            provider: registry.provider_name(event).unwrap_or_default(),
            name: decoded.shape.name.clone(),
            data: Value::Record(&Record::new(&decoded.shape.fields, decoded.values)).to_string(),
            message: decoded.message.unwrap_or_default().to_owned(),
            is_exact: decoded.complete && decoded.rest.is_empty(),
        })
    };
    trace.for_each_event(|event| all.push(see(event).unwrap_or_default())).unwrap();
    all
}

/// Whatever a front end yields must come back from YAML unchanged, and compile without a flaw.
fn assert_sound(provider: &Provider) {
    let text = yaml::write(provider);
    let read = yaml::parse(&text).unwrap_or_else(|mistakes| panic!("{mistakes:?} in {text}"));
    assert_eq!(read.len(), 1);
    assert_eq!(
        (&read[0].name, read[0].guid, &read[0].maps),
        (&provider.name, provider.guid, &provider.maps)
    );
    assert_eq!(read[0].events.len(), provider.events.len(), "{text}");
    read[0].events.iter().zip(&provider.events).for_each(|(read, event)| assert_eq!(read, event));
    let mut flaws = Vec::new();
    for event in &provider.events {
        let context =
            Context { maps: &provider.maps, pointer_size: 8, borrowed_version: None, origin: "" };
        Layout::compile(event, context, &mut flaws);
        assert!(flaws.is_empty(), "{flaws:?} in {event:?}");
    }
}
