//! `module(x)`, `symbol(x)` and `function_of(x)`: the image and the function that a frame or an address lies in.

use etlq_core::{Arena, Value};

use super::subject::id_in;
use crate::expr::owner::machines_pointer_size;
use crate::expr::{EventFunction, Expr, Field, Op, Scope};
use crate::joins::Frame;
use crate::needs::Needs;

pub(crate) const MODULE_TAKES: &str =
    "a frame or an address, and the records of the image that it lies in";
pub(crate) const SYMBOL_TAKES: &str =
    "a frame or an address, and the record of its method or the PDB of its image";

const NEEDS: Needs = Needs::THREADS.and(Needs::PROCESSES).and(Needs::CODE);

/// The second operand is the id of the process that plain addresses are in. Without it, none is looked up.
pub(crate) static MODULE: EventFunction = EventFunction {
    name: "module({})",
    needs: NEEDS,
    result: None,
    apply: |operands, scope| part(Part::Module, operands, scope),
};

pub(crate) static SYMBOL: EventFunction = EventFunction {
    name: "symbol({})",
    needs: NEEDS,
    result: None,
    apply: |operands, scope| part(Part::Function, operands, scope),
};

pub(crate) static FUNCTION_OF: EventFunction = EventFunction {
    name: "function_of({})",
    needs: NEEDS,
    result: None,
    apply: |operands, scope| part(Part::Both, operands, scope),
};

/// A call of one of those.
pub(crate) fn call(function: &'static EventFunction, argument: Expr) -> Expr {
    // A stack has been named in the process that it was taken in, which need not be the one that the event is about.
    let is_of_stack = argument.has(&|part| part.field() == Some(Field::Stack));
    let process = (!is_of_stack).then_some(Expr::Field(Field::ProcessId));
    Op::OnEvent(function).of(Vec::from_iter([argument].into_iter().chain(process)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Module,
    Function,
    /// With `?` for a function that is unknown, so that all such frames of a module count as one.
    Both,
}

fn part<'a>(part: Part, operands: &'a [Expr], scope: &Scope<'a>) -> Option<Value<'a>> {
    let space = operands.get(1).zip(scope.event).zip(scope.joins()).map(
        |((process, event), (joins, lookup))| {
            joins.address_space(id_in(process, scope), machines_pointer_size(event), lookup)
        },
    );
    let of_address =
        |address| Some(scope.environment?.frames.frame(address, space?, part != Part::Module));
    part_of(operands.first()?.value(scope), part, &of_address, scope.arena)
}

fn part_of<'a>(
    value: Value<'a>,
    part: Part,
    of_address: &impl Fn(u64) -> Option<Frame<'a>>,
    arena: &'a Arena,
) -> Option<Value<'a>> {
    let frame = match value {
        Value::List(items) => {
            let parts = arena.filled(items.len());
            for (slot, &item) in parts.iter_mut().zip(items) {
                *slot = part_of(item, part, of_address, arena).unwrap_or_default();
            }
            return Some(Value::List(parts));
        }
        Value::Named(frame) => parsed(frame.name),
        Value::Text(frame) => parsed(frame),
        address => of_address(address.integer()? as u64).unwrap_or_default(),
    };
    let function = frame.function.unwrap_or("?");
    let text = match (part, frame.module) {
        (Part::Module, module) => module?,
        (Part::Function, _) => frame.function?,
        (Part::Both, None) => function,
        (Part::Both, Some(module)) => {
            arena.text(|out| [module, "!", function].iter().for_each(|it| out.extend(it.bytes())))
        }
    };
    Some(Value::Text(text))
}

/// The parts of a frame's name.
fn parsed(frame: &str) -> Frame<'_> {
    let is_hex = |digits: &str| u64::from_str_radix(digits, 16).is_ok();
    if ["", "?"].contains(&frame) || frame.strip_prefix("0x").is_some_and(is_hex) {
        return Frame::default();
    }
    if let Some((module, _)) = frame.rsplit_once("!0x").filter(|(_, offset)| is_hex(offset)) {
        return Frame { module: Some(module), function: None };
    }
    // A .NET method outside any image may have a `!` among its type arguments.
    match frame.split_once('!') {
        Some((module, function)) if !module.is_empty() && !module.contains(['`', '<', '[']) => {
            Frame { module: Some(module), function: Some(function).filter(|&it| it != "?") }
        }
        _ => Frame { module: None, function: Some(frame) },
    }
}
