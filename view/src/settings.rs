//! What the viewer needs to know besides its session.

use etlq_query::{Hunt, Lists, Note};

/// What holds for every query in a viewer, and how a command line would say the same.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The lists of `list("NAME")`.
    pub lists: Lists,
    /// The rules and indicators for the queries that name `@rule`, `@indicator` or `@evidence`.
    pub hunt: Option<Hunt>,
    /// The options that give `etlq hunt` the same, each as one argument.
    pub hunt_options: Vec<String>,
    /// Show numbers in place of the names from maps and status codes.
    pub numeric: bool,
    /// The choices for saved results. `unique_packets` holds for all that is shown, too.
    pub export: etlq_export::Options,
    /// The options that give the command this session and these settings, each as one argument.
    pub command_options: Vec<String>,
    /// The inputs, as they were typed.
    pub command_inputs: Vec<String>,
    /// Words a closing note.
    pub word_note: fn(&Note) -> String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lists: Lists::new(),
            hunt: None,
            hunt_options: Vec::new(),
            numeric: false,
            export: etlq_export::Options::default(),
            command_options: Vec::new(),
            command_inputs: Vec::new(),
            word_note: Note::to_string,
        }
    }
}
