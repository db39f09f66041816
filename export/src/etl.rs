//! A smaller trace: the matching records, and those that give them their names, fields, paths and stacks.

use std::io::Write;

use etlq_core::scan::Excerpt;
use etlq_query::Query;

use crate::{ExportError, Exported, Remark, Source, pcapng};

pub(crate) fn write(
    query: &Query,
    source: Source<'_>,
    out: &mut impl Write,
) -> Result<Exported, ExportError> {
    let [trace] = source.traces() else {
        return Err(ExportError::NeedsOneTrace(source.traces().len()));
    };
    let excerpt =
        Excerpt::new(trace).ok_or_else(|| ExportError::NeedsHeader(trace.name().to_owned()))?;
    let (records, report) = source.run(query).select_records(pcapng::names_interface_of)?;
    let written = excerpt.of(records).watched_by(&source.progress()).write(out)?;
    let added = written.saturating_sub(report.rows);
    Ok(Exported::new(source, report).remark(added, Remark::SupportingRecords))
}
