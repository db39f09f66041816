//! Opens a trace, registers a decoder, runs a query and reads fields.

use etlq_core::Trace;
use etlq_plugin_sdk::{Claim, Event, Outcome, Output, Plugin};
use etlq_plugins::Registry;
use etlq_query::Query;

#[derive(Default)]
struct Payments;

impl Plugin for Payments {
    const NAME: &str = "payments";
    const CLAIMS: &[Claim] = &[Claim::event("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90", 2)];

    fn decode(&mut self, event: &Event, out: &mut Output) -> Option<Outcome> {
        let mut payload = event.reader();
        out.field("OrderId", payload.u64()?);
        out.field("Amount", payload.f64()?);
        out.field("Card", payload.astr()?);
        Some(Outcome::Decoded)
    }
}

pub(crate) fn main() -> Result<(), Box<dyn std::error::Error>> {
    let traces = [Trace::open("testdata/sample.etl")?];
    let registry = Registry::builder().decoder::<Payments>().build()?;
    let query = Query::parse("Card == 'Amex' | select OrderId, Amount, process | limit 2")?;
    query.over(&traces, &registry).for_each(|row| {
        println!("{}: order {} paid {}", row.get("process"), row.get("OrderId"), row.get("Amount"));
    })?;
    Ok(())
}
