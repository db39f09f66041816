//! The layouts of `schema.yaml` as a plugin. The benchmark compiles this into a shared library.

use etlq_plugin_sdk::{Claim, Event, Outcome, Output, Plugin, Value, export};

#[derive(Default)]
struct Twin;

impl Plugin for Twin {
    const NAME: &str = "twin";
    const CLAIMS: &[Claim] = &[Claim::provider("5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90")];

    fn decode(&mut self, event: &Event, out: &mut Output) -> Option<Outcome> {
        let mut payload = event.reader();
        match event.id()? {
            1 => {
                out.name("OrderPlaced");
                out.field("OrderId", payload.u64()?);
                out.field("Customer", payload.wstr()?);
                let state = payload.u8()?;
                let name = ["Open", "Paid"].get(usize::from(state));
                out.field("State", Value::NamedUInt(state.into(), name.unwrap_or(&"")));
                let count = payload.u16()?;
                out.field("Count", count);
                out.list("Items", |items| {
                    (0..count).try_for_each(|_| {
                        items.record(|item| {
                            item.field("Sku", payload.astr()?);
                            item.field("Price", payload.f64()?);
                            Some(())
                        })
                    })
                })?;
            }
            2 => {
                out.name("OrderPaid");
                out.field("OrderId", payload.u64()?);
                out.field("Amount", payload.f64()?);
                out.field("Card", payload.astr()?);
            }
            _ => {
                out.name("Read");
                out.field("DiskNumber", payload.u32()?);
                out.field("IrpFlags", Value::Hex(payload.u32()?.into()));
                out.field("TransferSize", payload.u32()?);
                out.field("Reserved", payload.u32()?);
                out.field("ByteOffset", payload.i64()?);
                out.field("FileObject", Value::Hex(payload.pointer()?));
                out.field("ResponseTime", payload.u64()?);
                out.field("ThreadId", payload.u32()?);
            }
        }
        out.unread(payload.rest().len());
        Some(Outcome::Decoded)
    }
}

export!(Twin);
