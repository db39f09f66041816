//! The formats for other programs, with the refusals and the advice that only the command can give.

use etlq_export::{ExportError, Exported, Format, Options, Source};

use crate::failure::{Failure, Outcome};
use crate::output::{Destination, refusals};

pub(super) fn write(
    format: Format,
    options: Options,
    source: Source<'_>,
    out: &mut Destination,
) -> Outcome<Exported> {
    let name = out.name().to_owned();
    let worded = |error| worded(error, &name);
    format.check(source.query()).map_err(worded)?;
    if out.is_terminal() {
        refuse_binary(format)?;
    }
    out.export(format, options, source).map_err(worded)
}

fn refuse_binary(format: Format) -> Outcome {
    if !format.is_binary() {
        return Ok(());
    }
    let extension = format.extensions()[0];
    let pipe = if format == Format::Pcapng { ", or add `| wireshark -k -i -`" } else { "" };
    let format = format.noun();
    Err(Failure::usage(format!(
        "{format} is binary, and not for a terminal; write a file with -o NAME.{extension}{pipe}"
    )))
}

/// `output` is what messages call the destination.
fn worded(error: ExportError, output: &str) -> Failure {
    match error {
        ExportError::Run(error) => error.into(),
        ExportError::Query(error) => error.into(),
        ExportError::NeedsEvents(_) | ExportError::RepeatsEvents(_) => {
            Failure::usage(format!("{error}; leave that stage out, or use -f csv"))
        }
        ExportError::NeedsFrames | ExportError::NeedsWeightLast | ExportError::NeedsOneTrace(_) => {
            Failure::usage(error.to_string())
        }
        ExportError::TooManyStacks(_) => Failure::Fault(error.to_string()),
        ExportError::NeedsHeader(_) => Failure::Fault(format!("{error}; use -f jsonl")),
        ExportError::NeedsFeature(feature) => {
            Failure::usage(format!("{error}; build it with `--features {feature}`"))
        }
        ExportError::GuessedPackets => Failure::usage(format!("{error}; leave out --guess")),
        ExportError::Refused(refusal) => refusals::worded(refusal, output),
        ExportError::Database(reason) => {
            Failure::Fault(format!("cannot write to {output}: {reason}"))
        }
    }
}
