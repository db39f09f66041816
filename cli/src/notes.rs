//! The notes of a run, with the advice that only the command can give.

use etlq_core::Advice;
use etlq_query::Note;

/// How many pieces of advice a note ends with.
const MOST_ADVICE: usize = 2;

pub(crate) fn worded(note: &Note) -> String {
    let hint = match note {
        Note::AssumedCodePage(_) => "; --code-page names another",
        Note::FieldNotInMatches(_) => "; `etlq fields` shows which events do",
        Note::UnknownField { nearest: None, .. } => ", and `etlq fields` lists the fields",
        _ if note.needs_pdbs() => "; --symbols says where to look",
        _ => "",
    };
    let advice =
        note.advice().iter().take(MOST_ADVICE).map(|it| format!("; try {}", as_options(it)));
    format!("{note}{hint}{}", advice.collect::<String>())
}

fn as_options(advice: &Advice) -> String {
    let phrase = match advice {
        Advice::Yaml => "--schema with YAML from `etlq schema new`",
        Advice::MofClassOrYaml => {
            "--schema with its MOF class, or with YAML from `etlq schema new`"
        }
        Advice::TmfOrPdb { .. } | Advice::WholeManifest => {
            return format!("--schema with {advice}");
        }
        Advice::ManifestOrWindows => {
            "--schema with its manifest, or --windows with a Windows folder"
        }
        Advice::ManifestOrYaml => "--schema with its manifest, or with YAML from `etlq schema new`",
        Advice::SameWindowsBuild => {
            "--windows with the Windows that wrote them, or --schema with its manifest: the built-in layouts do not fit"
        }
    };
    phrase.to_owned()
}
