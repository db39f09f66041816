//! Names addresses. A stack is stored as addresses, and becomes text only here.
//!
//! A profile has the same few thousand frames again and again. So each thread remembers the frames that it has named,
//! with the moments at which the name holds, and goes to the tables and the PDBs only for the others.

use std::fmt::Write;
use std::ops::{Range, RangeInclusive};
use std::sync::{Mutex, MutexGuard, PoisonError};

use etlq_core::spill::Extent;
use etlq_core::{Progress, RecordPlace, Value};
use etlq_symbols::{PdbId, Symbols};
use foldhash::HashMap;

use super::modules::{Module, Modules};
use super::region::{Pdb, Region};
use super::table::{AddressSpace, Location, View};
use crate::report::Note;

/// What one thread remembers, before it starts afresh. A hash table is full at seven eighths of a power of two.
const MOST_FRAMES: usize = 28_000;
const MOST_TEXT: usize = 2 << 20;

/// How much of a stack is looked at. Each function's name may cost a download, so only those are looked up that count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Naming {
    /// The frames from here on, and before `end`. The others stay addresses.
    pub(crate) start: u16,
    pub(crate) end: u16,
    pub(crate) has_functions: bool,
}

impl Naming {
    pub(crate) const ALL: Self = Self { start: 0, end: u16::MAX, has_functions: true };
    pub(crate) const NOTHING: Self = Self { start: 0, end: 0, has_functions: false };
}

/// As much as is known of an address.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame<'a> {
    pub(crate) module: Option<&'a str>,
    pub(crate) function: Option<&'a str>,
}

/// What is asked of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Question {
    WithoutPdb,
    /// The function of the instruction there.
    At,
    /// That of the call before it, which may be the last instruction of its function.
    ReturnTo,
}

#[derive(Debug)]
struct Answer {
    moments: RangeInclusive<i64>,
    /// `module!function`, `module!0xoffset`, a method's name, or nothing.
    text: Range<u32>,
    module_length: Option<u32>,
    has_function: bool,
    /// The number of the module whose PDB should have named it.
    unnamed_in: Option<u32>,
    /// Those of its image and of its method.
    records: [Option<[RecordPlace; 2]>; 2],
}

/// What one thread remembers and has counted.
#[derive(Debug, Default)]
struct Memory {
    views: HashMap<View, u32>,
    answers: HashMap<(u32, u64, Question), Answer>,
    text: String,
    modules: HashMap<(Extent, Option<Pdb>), Module>,
    /// The frames whose function was asked for, and by the number of their module those that had none.
    frames: u64,
    unnamed: Vec<u64>,
}

/// Names the frames of one run.
#[derive(Debug)]
pub(crate) struct FrameNamer {
    modules: Modules,
    /// A thread takes one for each stack, and puts it back.
    #[expect(clippy::vec_box, reason = "they are moved in and out for each stack")]
    idle: Mutex<Vec<Box<Memory>>>,
}

impl FrameNamer {
    pub(crate) fn new(symbols: Symbols, progress: Progress) -> Self {
        Self { modules: Modules::new(symbols, progress), idle: Mutex::default() }
    }

    #[expect(clippy::vec_box, reason = "as for the field")]
    fn idle(&self) -> MutexGuard<'_, Vec<Box<Memory>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_memory<T>(
        &self,
        space: AddressSpace<'_>,
        work: impl FnOnce(&mut Memory, u32) -> T,
    ) -> T {
        let mut memory = self.idle().pop().unwrap_or_default();
        if memory.answers.len() + memory.views.len() > MOST_FRAMES || memory.text.len() > MOST_TEXT
        {
            memory.forget();
        }
        let next = memory.views.len() as u32;
        let view = *memory.views.entry(space.view).or_insert(next);
        let result = work(&mut memory, view);
        self.idle().push(memory);
        result
    }

    /// A stack, as a list of addresses with their names.
    pub(crate) fn stack<'a>(
        &self,
        addresses: &[u64],
        space: AddressSpace<'a>,
        naming: Naming,
    ) -> Value<'a> {
        let arena = space.lookup.arena;
        let frames = arena.filled(addresses.len());
        frames.iter_mut().zip(addresses).for_each(|(frame, &it)| *frame = Value::Hex(it));
        let named = usize::from(naming.start)..addresses.len().min(naming.end.into());
        // An excerpt needs the records behind each frame, and no name.
        let has_functions = naming.has_functions && space.lookup.evidence.is_none();
        if named.is_empty() {
            return Value::List(frames);
        }
        self.with_memory(space, |memory, view| {
            for index in named {
                let address = addresses[index];
                // An interrupt or a fault enters the kernel from any instruction, not from a call.
                let is_innermost = index.checked_sub(1).is_none_or(|inner| {
                    space.is_in_kernel(addresses[inner]) != space.is_in_kernel(address)
                });
                let question = match (has_functions, is_innermost) {
                    (false, _) => Question::WithoutPdb,
                    (true, true) => Question::At,
                    (true, false) => Question::ReturnTo,
                };
                let (text, _) = memory.answer((view, address, question), space, &self.modules);
                if !text.is_empty() {
                    frames[index] = arena.named(arena.str(text), Value::Hex(address));
                }
            }
        });
        Value::List(frames)
    }

    /// The module of an instruction, and its function if that is a method, or `wants_function`.
    pub(crate) fn frame<'a>(
        &self,
        address: u64,
        space: AddressSpace<'a>,
        wants_function: bool,
    ) -> Frame<'a> {
        let has_function = wants_function && space.lookup.evidence.is_none();
        let question = if has_function { Question::At } else { Question::WithoutPdb };
        self.with_memory(space, |memory, view| {
            let (text, answer) = memory.answer((view, address, question), space, &self.modules);
            let text = space.lookup.arena.str(text);
            let length = answer.module_length.map(|length| length as usize);
            Frame {
                module: length.map(|length| &text[..length]),
                function: answer.has_function.then(|| &text[length.map_or(0, |it| it + 1)..]),
            }
        })
    }

    /// On the PDBs that could not be used, and the frames that have no function.
    pub(crate) fn notes(&self, is_whole: bool) -> Vec<Note> {
        let (mut unnamed, mut frames) = (Vec::new(), 0);
        for memory in self.idle().iter() {
            frames += memory.frames;
            unnamed.resize(unnamed.len().max(memory.unnamed.len()), 0);
            unnamed.iter_mut().zip(&memory.unnamed).for_each(|(sum, count)| *sum += count);
        }
        self.modules.notes(&unnamed, frames, is_whole)
    }
}

impl Memory {
    fn forget(&mut self) {
        self.views.clear();
        self.answers.clear();
        self.text.clear();
        self.modules.clear();
    }

    #[inline]
    fn answer(
        &mut self,
        key @ (_, address, question): (u32, u64, Question),
        space: AddressSpace<'_>,
        modules: &Modules,
    ) -> (&str, &Answer) {
        let Self { answers, text, modules: known, frames, unnamed, .. } = self;
        let mut look_up = || look_up(address, question, space, text, (known, modules));
        let answer = answers.entry(key).or_insert_with(&mut look_up);
        if !answer.moments.contains(&space.lookup.at) {
            *answer = look_up();
        }
        space.lookup.cite(answer.records.iter().flatten().flatten().copied());
        *frames += u64::from(question != Question::WithoutPdb);
        if let Some(module) = answer.unnamed_in.map(|number| number as usize) {
            unnamed.resize(unnamed.len().max(module + 1), 0);
            unnamed[module] += 1;
        }
        (&text[answer.text.start as usize..answer.text.end as usize], answer)
    }
}

/// Appends the frame's name to `text`.
#[cold]
fn look_up(
    address: u64,
    question: Question,
    space: AddressSpace<'_>,
    text: &mut String,
    (known, modules): (&mut HashMap<(Extent, Option<Pdb>), Module>, &Modules),
) -> Answer {
    let Location { image, method, moments } = space.locate(address);
    let spelled = |name| space.code.texts.get(name, space.lookup.arena);
    let (start, mut unnamed_in) = (text.len(), None);
    let mut function = method.map(|method| spelled(method.value.name));
    if let Some((life, offset)) = image {
        let Region { name, pdb, .. } = life.value;
        if function.is_none() && question != Question::WithoutPdb {
            let id = |pdb: Pdb| PdbId::new(spelled(pdb.path), pdb.signature, pdb.age);
            let module =
                known.entry((name, pdb)).or_insert_with(|| modules.get(spelled(name), pdb.map(id)));
            let instruction = offset.checked_sub(u64::from(question == Question::ReturnTo));
            function = instruction.and_then(|offset| module.function_at(offset));
            unnamed_in = function.is_none().then_some(module.number as u32);
        }
        text.extend([spelled(name), "!"]);
        if function.is_none() {
            let _ = write!(text, "{offset:#x}");
        }
    }
    text.extend(function);
    Answer {
        moments,
        text: start as u32..text.len() as u32,
        module_length: image.map(|(life, _)| spelled(life.value.name).len() as u32),
        has_function: function.is_some(),
        unnamed_in,
        records: [image.map(|(life, _)| life.records), method.map(|life| life.records)],
    }
}
