//! What the viewer needs to know besides its session.

use etlq_query::{Lists, Note};

/// What holds for every query in a viewer, and how a command line would say the same.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The lists of `list("NAME")`.
    pub lists: Lists,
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
            numeric: false,
            export: etlq_export::Options::default(),
            command_options: Vec::new(),
            command_inputs: Vec::new(),
            word_note: Note::to_string,
        }
    }
}
