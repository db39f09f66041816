//! `etlq view`: serves the viewer until Ctrl-C.

use crate::args::{Options, ViewArgs};
use crate::failure::{Failure, Outcome};
use crate::messages::Messages;

pub(crate) fn run(_: &ViewArgs, _: &Options, _: &Messages) -> Outcome {
    Err(Failure::usage("this build has no viewer"))
}
