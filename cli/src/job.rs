//! What every command that reads traces sets up, and what it has to report at the end.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use etlq_core::Damage;
use etlq_plugins::{Registry, RegistryBuilder};
use etlq_query::{Note, Query, Report, Run};
use etlq_session::{Progress, Session, SessionBuilder};

use crate::args::{Options, ZoneChoice};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::messages::Messages;
use crate::output::Destination;
use crate::progress::Bar;

#[derive(Debug)]
pub(crate) struct Job<'a> {
    pub(crate) options: &'a Options,
    pub(crate) messages: &'a Messages,
    pub(crate) session: Session,
    /// Files of the command's own, which no output may replace either.
    pub(crate) other_inputs: Vec<PathBuf>,
    /// What has been met so far, to be reported also if the command fails.
    damage: Mutex<Vec<Damage>>,
    remarks: Mutex<Vec<String>>,
    bar: Bar,
}

/// The schemas and plugins that the options and the user's folders give.
pub(crate) fn registry(options: &Options) -> RegistryBuilder {
    let mut builder = Registry::builder().user_folders();
    builder = options.schema.iter().fold(builder, |builder, path| builder.schema(path));
    builder = options.plugin.iter().fold(builder, |builder, path| builder.plugin(path));
    match &options.windows {
        Some(folder) => builder.windows(folder),
        None => builder.running_windows(),
    }
}

/// Only `paths` and `--schema`: the user's folders have no part in checking or importing those.
pub(crate) fn named_schemas(paths: &[PathBuf], options: &Options) -> RegistryBuilder {
    paths
        .iter()
        .chain(&options.schema)
        .fold(Registry::builder(), |builder, path| builder.schema(path))
}

/// Passes on what the registry has met since it was last asked.
pub(crate) fn report_notices(registry: &Registry, messages: &Messages) {
    for notice in registry.take_notices() {
        messages.notice(&notice, notice.is_fault());
    }
}

impl<'a> Job<'a> {
    /// Loads the schemas and opens the traces. `builder` has what the commands do not have in common.
    pub(crate) fn new(
        builder: SessionBuilder,
        paths: &[PathBuf],
        options: &'a Options,
        messages: &'a Messages,
    ) -> Outcome<Self> {
        let mut builder = match &options.tz {
            Some(ZoneChoice::Given(zone)) => builder.time_zone(zone.clone()),
            Some(ZoneChoice::OfTrace) => builder.time_zone_of_trace(),
            None => builder,
        };
        if let Some(threads) = options.threads {
            builder = builder.threads(threads.get().into());
        }
        builder = options.symbols.iter().fold(builder, |builder, path| builder.symbols(path));
        let session = input::open(builder.registry(registry(options)), paths, options, messages)?;
        Ok(Self {
            options,
            messages,
            session,
            other_inputs: Vec::new(),
            damage: Mutex::default(),
            remarks: Mutex::default(),
            bar: Bar::default(),
        })
    }

    /// Opens the output, has `write` fill it, and completes it. `other_input` must not be replaced either.
    pub(crate) fn write<T>(
        &self,
        other_input: Option<&Path>,
        write: impl FnOnce(&mut Destination) -> Outcome<T>,
    ) -> Outcome<T> {
        let inputs = self
            .session
            .files()
            .chain(other_input)
            .chain(self.other_inputs.iter().map(PathBuf::as_path))
            .chain(self.options.list.iter().map(|list| &*list.path));
        let mut destination = Destination::open(self.options, inputs, self.bar.clone())?;
        // Every input has failed, and has said why. An empty result would hide that, or replace an earlier one.
        if self.session.traces().is_empty() && self.messages.has_fault() {
            return Err(Failure::Reported);
        }
        self.bar.start();
        let written =
            write(&mut destination).and_then(|result| destination.finish().map(|()| result));
        self.bar.stop();
        report_notices(self.session.registry(), self.messages);
        if written.is_err() {
            self.messages.damage(self.session.traces(), &self.damage());
        }
        written
    }

    pub(crate) fn damage(&self) -> MutexGuard<'_, Vec<Damage>> {
        self.damage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Prepares `query` to run over all the traces.
    pub(crate) fn run<'q>(&'q self, query: &'q Query) -> Run<'q> {
        self.session.run(query).watched_by(self.progress()).noting_damage_in(&self.damage)
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.bar.progress
    }

    /// The closing lines of a run over all the traces.
    pub(crate) fn report(&self, report: &Report) {
        self.messages.damage(self.session.traces(), &report.damage);
        report.losses.iter().for_each(|loss| self.messages.note(loss));
        for note in &report.notes {
            match note {
                Note::UnusablePdb(_) => self.messages.warning(note),
                _ => self.messages.note(crate::notes::worded(note)),
            }
        }
        self.remarks().drain(..).for_each(|remark| self.messages.note(remark));
    }

    /// What the output format has to say after the run's own notes.
    pub(crate) fn remarks(&self) -> MutexGuard<'_, Vec<String>> {
        self.remarks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
