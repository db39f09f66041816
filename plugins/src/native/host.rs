//! The binding for a kind of event that a plugin claims. It wraps the binding of the next decoder in rank.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use etlq_core::{Arena, Binding, Decoded, Event, PayloadParts, Shape, Value};
use etlq_plugin_sdk::abi;

use super::call::{self, Instance};
use super::collect::{Collected, Collector, Scratch};
use super::fault::{Fault, FirstFault};
use super::load::PluginCode;
use super::shapes::{self, InternedShape, Shapes};

pub(super) struct LoadedPlugin {
    pub(super) code: Arc<PluginCode>,
    pub(super) fault: Arc<FirstFault>,
}

/// What all bindings of one plugin share on one thread. It goes with the last of them.
struct Worker {
    instance: Instance,
    shapes: Shapes,
    fault: Arc<FirstFault>,
}

impl Worker {
    fn on_this_thread(plugin: &LoadedPlugin) -> Rc<Self> {
        thread_local!(static WORKERS: RefCell<Vec<Weak<Worker>>> = const { RefCell::new(Vec::new()) });
        WORKERS.with_borrow_mut(|workers| {
            workers.retain(|worker| worker.strong_count() > 0);
            let mut live = workers.iter().filter_map(Weak::upgrade);
            live.find(|worker| Arc::ptr_eq(&worker.fault, &plugin.fault)).unwrap_or_else(|| {
                let worker = Rc::new(Self {
                    instance: Instance::new(Arc::clone(&plugin.code)),
                    shapes: Shapes::new(plugin.code.info.origin()),
                    fault: Arc::clone(&plugin.fault),
                });
                workers.push(Rc::downgrade(&worker));
                worker
            })
        })
    }
}

pub(super) struct Host {
    worker: Rc<Worker>,
    next: Option<Box<dyn Binding>>,
    view: abi::Event,
    /// No fields, and the name of an event that the plugin does not name.
    bare: Arc<Shape>,
    recent_events: Vec<Rc<InternedShape>>,
    recent_records: Vec<Rc<InternedShape>>,
    scratch: Scratch,
}

impl Host {
    pub(super) fn new(
        plugin: &LoadedPlugin,
        event: &Event<'_>,
        next: Option<Box<dyn Binding>>,
    ) -> Self {
        let name = match next.as_ref().and_then(|next| next.shape()) {
            Some(shape) => shape.name.clone(),
            None => format!("Event{}", event.id().or(event.opcode().map(u16::from)).unwrap_or(0)),
        };
        let bare = Shape { name, ..Shape::default() };
        Self {
            worker: Worker::on_this_thread(plugin),
            next,
            view: call::view_of_kind(event),
            bare: Arc::new(bare),
            recent_events: Vec::new(),
            recent_records: Vec::new(),
            scratch: Scratch::default(),
        }
    }
}

impl Binding for Host {
    fn shape(&self) -> Option<&Arc<Shape>> {
        None
    }

    fn decode<'a>(
        &'a mut self,
        event: &Event<'a>,
        wanted: PayloadParts,
        arena: &'a Arena,
    ) -> Option<Decoded<'a>> {
        let Self { worker, next, view, bare, recent_events, recent_records, scratch } = self;
        while let Some(known) = scratch.new_records.pop() {
            shapes::remember(recent_records, known);
        }
        call::update_view(view, event);
        let mut collector = Collector::new(arena, event, &worker.shapes, recent_records, scratch);
        let result = worker.instance.decode(event, view, &mut collector);
        let decoded = match collector.finish(result) {
            Ok(None) => return next.as_mut()?.decode(event, wanted, arena),
            Ok(Some(own)) => {
                let below = next.as_mut().filter(|_| result == abi::ADDED);
                let base = below.and_then(|next| next.decode(event, wanted, arena));
                let shape = base.map_or(&*bare, |base| base.shape);
                shape_of(&worker.shapes, recent_events, shape, own.key)
                    .map(|shape| assemble(shape, base, &own, result, arena))
            }
            Err(fault) => Err(fault),
        };
        Some(decoded.unwrap_or_else(|fault| {
            worker.fault.note(event, &fault);
            let mut nothing = Decoded::new(bare, &[]);
            (nothing.rest, nothing.complete) = (event.payload(), false);
            nothing
        }))
    }

    /// A plugin does not tell where its fields lie. Those that it adds come behind the schema's, which keep their places.
    fn locate(&mut self, event: &Event<'_>, index: usize) -> Option<std::ops::Range<usize>> {
        let (Self { worker, next, view, recent_records, scratch, .. }, arena) =
            (self, Arena::default());
        call::update_view(view, event);
        let mut collector = Collector::new(&arena, event, &worker.shapes, recent_records, scratch);
        let result = worker.instance.decode(event, view, &mut collector);
        let keeps_schema = collector.finish(result).ok()?.is_none() || result == abi::ADDED;
        next.as_mut().filter(|_| keeps_schema)?.locate(event, index)
    }
}

#[inline]
fn shape_of<'a>(
    shapes: &Shapes,
    recent: &'a mut Vec<Rc<InternedShape>>,
    base: &Arc<Shape>,
    key: &[u8],
) -> Result<&'a Arc<Shape>, Fault> {
    let found =
        recent.iter().position(|known| Arc::ptr_eq(&known.base, base) && *known.key == *key);
    if found.is_none() {
        shapes::remember(recent, shapes.event(base, key)?);
    }
    Ok(&recent[found.unwrap_or(0)].shape)
}

/// The plugin's own values, behind those of `base` if it adds to another decoder's.
#[inline]
fn assemble<'a>(
    shape: &'a Arc<Shape>,
    base: Option<Decoded<'a>>,
    own: &Collected<'a>,
    result: i32,
    arena: &'a Arena,
) -> Decoded<'a> {
    let Some(mut decoded) = base else {
        let mut decoded = Decoded::new(shape, own.values);
        (decoded.message, decoded.rest) = (own.message, own.rest);
        decoded.complete = result != abi::PARTIAL;
        return decoded;
    };
    let values = arena.filled::<Value<'a>>(shape.fields.len());
    let (inherited, added) = values.split_at_mut(decoded.shape.fields.len());
    inherited.iter_mut().zip(decoded.values).for_each(|(slot, value)| *slot = *value);
    added.copy_from_slice(own.values);
    (decoded.shape, decoded.values) = (shape, values);
    decoded.message = own.message.or(decoded.message);
    decoded
}
