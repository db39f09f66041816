//! Who an event is about: the members of a process and of a thread, `@user`, `@host` and `module`.

pub(crate) mod code;
pub(crate) mod members;
pub(crate) mod payload;
mod subject;
pub(crate) mod thread;

use std::ptr;

use etlq_core::{ExtendedItem, HeaderKind, Subject, Value};

use crate::column_type::ColumnType;
use crate::expr::stack_use;
use crate::expr::{Derived, EventFunction, EventKind, Expr, Field, Op, Outcome, Site};
use crate::needs::Needs;

const OF_OWN_PROCESS: Needs = Needs::SHAPE.and(Needs::THREADS).and(subject::NEEDS);

pub(super) static NAMES: &[Derived] = &[
    Derived {
        path: "user",
        column_type: ColumnType::Text,
        choices: &[],
        needs: OF_OWN_PROCESS,
        is_from_schema: false,
        takes: "the kernel's process records, or a session that adds the user's SID to each event",
        for_kind: user,
    },
    Derived {
        path: "host",
        column_type: ColumnType::Text,
        choices: &[],
        needs: Needs::HOSTS,
        is_from_schema: false,
        takes: "a kernel trace of the same boot, with its `SystemConfig/CPU` record",
        for_kind: |kind| {
            let host = kind.environment.joins.host_of(kind.event.trace_index());
            host.map_or(Expr::NULL, |host| Expr::constant(Value::Text(host)))
        },
    },
    Derived {
        path: "machine",
        column_type: ColumnType::Integer,
        choices: &[],
        needs: Needs::HOSTS,
        is_from_schema: false,
        takes: "a trace",
        for_kind: |kind| {
            let first = kind.environment.joins.machine_of(kind.event.trace_index());
            first.map_or(Expr::NULL, |first| Expr::plain(Value::UInt(u64::from(first) + 1)))
        },
    },
    Derived {
        path: "first_of_process",
        column_type: ColumnType::Bool,
        choices: &[],
        needs: Needs::SHAPE.and(subject::NEEDS),
        is_from_schema: false,
        takes: "records of processes",
        for_kind: first_of_process,
    },
];

fn user(kind: &EventKind<'_>) -> Expr {
    static OWN_SID: EventFunction = EventFunction {
        name: "sid",
        needs: Needs::NOTHING,
        result: Some(ColumnType::Text),
        apply: |_, scope| {
            let (sid, _) = scope.arena.sid(scope.event?.extended_item(ExtendedItem::SID)?)?;
            Some(Value::Text(sid))
        },
    };
    let has_items = kind.event.kind() == HeaderKind::Event;
    let own = if has_items { Op::OnEvent(&OWN_SID).of([]) } else { Expr::NULL };
    Op::Coalesce.of([own, Op::OnEvent(&members::USER.function).of([kind.field(Field::Process)])])
}

fn first_of_process(kind: &EventKind<'_>) -> Expr {
    static IS_FIRST: EventFunction = EventFunction {
        name: "is_first_of_process",
        needs: subject::NEEDS,
        result: Some(ColumnType::Bool),
        apply: |_, scope| {
            let ((joins, lookup), record) = (scope.joins()?, scope.event?.place());
            let process = joins.described().of_record(record, lookup);
            Some(Value::Bool(process.is_some_and(|process| process.first_record() == record)))
        },
    };
    if !kind.environment.joins.knows_processes_of(kind.event.trace_index()) {
        kind.environment.observations.record(Site::PROCESS, Outcome::Impossible);
    }
    if kind.subject() == Some(Subject::Process) {
        Op::OnEvent(&IS_FIRST).of([])
    } else {
        Expr::FALSE
    }
}

/// `action`, which is that of a process's start or end, unless another provider's record of the same has it.
///
/// Without [`Needs::PROCESS_DETAILS`], no record is known to be a repeat.
pub(super) fn unless_repeated(action: Expr, kind: &EventKind<'_>) -> Expr {
    static COUNTS: EventFunction = EventFunction {
        name: "is_no_repeat",
        needs: subject::NEEDS,
        result: Some(ColumnType::Bool),
        apply: |_, scope| {
            let processes = scope.environment?.joins.described();
            Some(Value::Bool(!processes.is_repeat(scope.event?.place())))
        },
    };
    if kind.subject() == Some(Subject::Process) && kind.environment.joins.described().has_repeats()
    {
        Op::If.of([Op::OnEvent(&COUNTS).of([]), action])
    } else {
        action
    }
}

/// `function` on `operands`. A look-up of nothing is null, so that a filter on it rules out whole kinds of event.
pub(in crate::expr) fn folded(function: &'static EventFunction, mut operands: Vec<Expr>) -> Expr {
    let members = members::ALL.iter().chain(&thread::MEMBERS).map(|member| &member.function);
    let mut lookups =
        members.chain([&thread::WHOLE, &code::MODULE, &code::SYMBOL, &code::FUNCTION_OF]);
    if ptr::eq(function, &code::MODULE) {
        stack_use::without_functions(&mut operands[0]);
    }
    match operands.as_slice() {
        [_, payload] if payload::is_choice(function) && payload.is_null() => {
            operands.swap_remove(0)
        }
        [first, ..] if first.is_null() && lookups.any(|own| ptr::eq(own, function)) => Expr::NULL,
        _ => Expr::Apply(Op::OnEvent(function), operands),
    }
}
