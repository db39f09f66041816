//! Finds how little of a stack has to be named for an operator on it.

use super::{Constant, Expr, Field, Function, Op};
use crate::joins::Naming;

/// Has the stack in `operands`, if there is one, name only the frames that `op` can see.
pub(super) fn narrow(op: &Op, operands: &mut [Expr]) {
    let [Expr::Owned(Field::Stack, owner), others @ ..] = operands else { return };
    let position = |index: usize| match others.get(index)? {
        Expr::Constant(Constant::Plain(position)) => u16::try_from(position.integer()?).ok(),
        _ => None,
    };
    let ends = match op {
        Op::Present | Op::NotNull | Op::Function(Function::Len | Function::Numeric) => {
            return owner.naming = Naming::NOTHING;
        }
        Op::Index => position(0).zip(position(0)),
        Op::Function(Function::Slice) => position(0).zip(position(1)),
        _ => None,
    };
    if let Some((start, last)) = ends {
        owner.naming = Naming { start, end: last.saturating_add(1), ..owner.naming };
    }
}

/// Leaves the PDBs out of a stack, or a part of one, of which only the modules count.
pub(super) fn without_functions(frames: &mut Expr) {
    match frames {
        Expr::Owned(Field::Stack, owner) => owner.naming.has_functions = false,
        Expr::Apply(
            Op::Index | Op::Function(Function::Slice) | Op::Watched(_) | Op::Attempt(_),
            operands,
        ) => {
            without_functions(&mut operands[0]);
        }
        _ => {}
    }
}
