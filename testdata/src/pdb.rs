//! Writes a small Windows PDB: one module, and one section of code.

use uuid::Uuid;

use crate::Payload;

const GLOBALS_STREAM: u16 = 5;
const MODULE_STREAM: u16 = 6;
const SECTIONS_STREAM: u16 = 7;
const OMAP_STREAM: u16 = 8;
const NO_STREAM: u16 = 0xFFFF;

const FIRST_TYPE: u32 = 0x1000;
/// Where a linker puts the first section.
const CODE_START: u32 = 0x1000;
/// `IMAGE_SCN_CNT_CODE`, `IMAGE_SCN_MEM_EXECUTE` and `IMAGE_SCN_MEM_READ`.
const CODE: u32 = 0x6000_0020;

/// A PDB. Every offset counts from the base of the image.
///
/// ```
/// let guid = etlq_testdata::uuid!("2eced4e7-24f9-404f-a16d-412d50a517ce");
/// let bytes = etlq_testdata::Pdb::new(guid, 1).function("main", 0x1000, 0x80).build();
/// assert!(bytes.starts_with(b"Microsoft C/C++ MSF 7.00"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Pdb {
    guid: Uuid,
    age: u32,
    machine: u16,
    symbols: Vec<Symbol>,
    publics: Vec<(String, u32)>,
    contributions: Vec<(u32, u32)>,
    omap: Vec<(u32, u32)>,
    types: Vec<Vec<u8>>,
    has_section_headers: bool,
}

#[derive(Clone, Debug)]
enum Symbol {
    Function { name: String, offset: u32, size: u32 },
    Separated { function: u32, offset: u32, size: u32 },
    Annotation(Vec<String>),
}

impl Pdb {
    /// An empty PDB of an x64 image. As in real ones, its information stream has a higher age than the image.
    pub fn new(guid: Uuid, age: u32) -> Self {
        let (symbols, publics, contributions, omap, types) = Default::default();
        let (machine, has_section_headers) = (0x8664, true);
        Self {
            guid,
            age,
            machine,
            symbols,
            publics,
            contributions,
            omap,
            types,
            has_section_headers,
        }
    }

    /// Makes it the PDB of a 32-bit image.
    pub fn x86(self) -> Self {
        Self { machine: 0x014C, ..self }
    }

    /// Leaves out the section headers, as NGEN does. Only the section map is left.
    pub fn ngen(self) -> Self {
        Self { has_section_headers: false, ..self }
    }

    /// Adds a function with its length, as a private PDB has it.
    pub fn function(mut self, name: &str, offset: u32, size: u32) -> Self {
        self.symbols.push(Symbol::Function { name: name.to_owned(), offset, size });
        self
    }

    /// Adds a function for each name, offset and size.
    pub fn functions<'a>(self, all: impl IntoIterator<Item = (&'a str, u32, u32)>) -> Self {
        all.into_iter().fold(self, |pdb, (name, offset, size)| pdb.function(name, offset, size))
    }

    /// Adds code that lies apart from the function at the offset `function`.
    pub fn separated(mut self, function: u32, offset: u32, size: u32) -> Self {
        self.symbols.push(Symbol::Separated { function, offset, size });
        self
    }

    /// Adds a public symbol, which has a decorated name and no length.
    pub fn public(mut self, name: &str, offset: u32) -> Self {
        self.publics.push((name.to_owned(), offset));
        self
    }

    /// Adds a piece of code that the linker has placed as a whole.
    pub fn contribution(mut self, offset: u32, size: u32) -> Self {
        self.contributions.push((offset, size));
        self
    }

    /// Says that the code from `in_image` on has been moved there from `in_pdb`, where 0 means from nowhere.
    pub fn moved(mut self, in_image: u32, in_pdb: u32) -> Self {
        self.omap.push((in_image, in_pdb));
        self
    }

    /// Adds an annotation to the last function. That of a WPP message is `TMF:` and then the lines of its format.
    pub fn annotation(mut self, lines: &[&str]) -> Self {
        self.symbols.push(Symbol::Annotation(lines.iter().map(|&it| it.to_owned()).collect()));
        self
    }

    /// Adds an enumeration. Each label has a field list of its own, which continues in the one before.
    pub fn enumeration(mut self, name: &str, labels: &[(&str, i32)]) -> Self {
        let mut previous = None;
        for &(label, number) in labels {
            let mut list = Payload::new().u16(0x1502).u16(3).u16(0x8003).i32(number).astr(label);
            if let Some(previous) = previous {
                list = list.u8(0xF1).u16(0x1404).u16(0).u32(previous);
            }
            previous = Some(FIRST_TYPE + self.types.len() as u32);
            self.types.push(record(0x1203, list));
        }
        // A forward declaration comes first.
        for list in [0, previous.unwrap_or(0)] {
            self.types.push(record(0x1507, Payload::new().zeros(8).u32(list).astr(name)));
        }
        self
    }

    /// Where a symbol store has this PDB, if its file is called `name`.
    pub fn path_in_store(&self, name: &str) -> String {
        format!("{name}/{:X}{:X}/{name}", self.guid.simple(), self.age)
    }

    /// The bytes of the file.
    pub fn build(&self) -> Vec<u8> {
        let (start, size) = self.code();
        let information = Payload::new().u32(20_000_404).u32(0).u32(self.age.wrapping_add(1));
        let types = Payload::new().u32(20_040_203).u32(56).u32(FIRST_TYPE).zeros(44);
        let publics = self.publics.iter().flat_map(|(name, offset)| {
            let flags = if self.has_section_headers { 2 } else { 0 };
            record(0x110E, Payload::new().u32(flags).u32(offset - start).u16(1).astr(name))
        });
        let section = Payload::new().bytes(b".text\0\0\0").u32(size).u32(start).u32(size);
        let omap = self.omap.iter().flat_map(|&(from, to)| [from, to]).flat_map(u32::to_le_bytes);
        let module = self.module(start);
        container(&[
            Vec::new(),
            information.guid(self.guid).zeros(24).into_bytes(),
            types.bytes(self.types.concat()).into_bytes(),
            self.debug_information(module.len()),
            Vec::new(),
            publics.collect(),
            module,
            section.zeros(16).u32(CODE).into_bytes(),
            omap.collect(),
        ])
    }

    /// The start and size of the section, which holds all that was added.
    fn code(&self) -> (u32, u32) {
        let of_symbols = self.symbols.iter().filter_map(|symbol| match *symbol {
            Symbol::Function { offset, size, .. } | Symbol::Separated { offset, size, .. } => {
                Some((offset, size))
            }
            Symbol::Annotation(_) => None,
        });
        let parts = of_symbols
            .chain(self.publics.iter().map(|&(_, offset)| (offset, 1)))
            .chain(self.contributions.iter().copied());
        let (start, end) = parts.fold((CODE_START, CODE_START), |(start, end), (offset, size)| {
            (start.min(offset), end.max(offset + size))
        });
        (start, end.next_multiple_of(CODE_START) - start)
    }

    fn module(&self, start: u32) -> Vec<u8> {
        let records = self.symbols.iter().flat_map(|symbol| match symbol {
            Symbol::Function { name, offset, size } => {
                let head = Payload::new().zeros(12).u32(*size).zeros(12);
                record(0x1110, head.u32(offset - start).u16(1).u8(0).astr(name))
            }
            Symbol::Separated { function, offset, size } => {
                let head = Payload::new().zeros(8).u32(*size).u32(0);
                record(0x1132, head.u32(offset - start).u32(function - start).u16(1).u16(1))
            }
            Symbol::Annotation(lines) => {
                let head = Payload::new().zeros(6).u16(lines.len() as u16);
                record(0x1019, lines.iter().fold(head, |body, line| body.astr(line)))
            }
        });
        4_u32.to_le_bytes().into_iter().chain(records).collect()
    }

    fn debug_information(&self, module_size: usize) -> Vec<u8> {
        let (start, size) = self.code();
        let module = Payload::new().zeros(34).u16(MODULE_STREAM).u32(module_size as u32).zeros(24);
        let module = module.astr("a.obj").astr("a.obj").into_bytes();
        let contributions = self
            .contributions
            .iter()
            .fold(Payload::new().u32(0xEFFE_0000 + 19_970_605), |all, &(offset, size)| {
                all.u32(1).u32(offset - start).u32(size).u32(CODE).zeros(12)
            });
        let section_map = Payload::new().u16(1).u16(1).u16(0x010D).zeros(4).u16(1).i32(-1);
        let section_map = section_map.u32(0).u32(size);
        let mut streams = [NO_STREAM; 11];
        if self.has_section_headers {
            streams[5] = SECTIONS_STREAM;
        }
        if !self.omap.is_empty() {
            (streams[3], streams[10]) = (OMAP_STREAM, SECTIONS_STREAM);
        }
        let streams = streams.map(u16::to_le_bytes).concat();
        let parts = [module, contributions.into_bytes(), section_map.into_bytes()];
        let header = Payload::new().i32(-1).u32(19_990_903).u32(self.age);
        let header = header.u16(NO_STREAM).u16(0).u16(NO_STREAM).u16(0).u16(GLOBALS_STREAM).u16(0);
        let header = parts.iter().fold(header, |header, part| header.u32(part.len() as u32));
        let header = header.zeros(12).u32(streams.len() as u32).zeros(6).u16(self.machine).u32(0);
        header.bytes(parts.concat()).bytes(streams).into_bytes()
    }
}

fn record(kind: u16, body: Payload) -> Vec<u8> {
    let mut body = body.into_bytes();
    body.resize(body.len().next_multiple_of(4), 0xF1);
    let size = u16::try_from(body.len() + 2).expect("a record has at most 65,535 bytes");
    Payload::new().u16(size).u16(kind).bytes(body).into_bytes()
}

/// Page 0 is the header, page 1 lists the pages of the directory, and the streams and the directory follow.
fn container(streams: &[Vec<u8>]) -> Vec<u8> {
    // Small pages leave little padding for a random change to fall into.
    let page = if streams.iter().map(Vec::len).sum::<usize>() < 1 << 20 { 512 } else { 4096 };
    let pages_of = |part: &Vec<u8>| part.len().div_ceil(page) as u32;
    let directory_start = 2 + streams.iter().map(pages_of).sum::<u32>();
    let sizes = streams.iter().map(|stream| stream.len() as u32);
    let numbers = [streams.len() as u32].into_iter().chain(sizes).chain(2..directory_start);
    let directory: Vec<_> = numbers.flat_map(u32::to_le_bytes).collect();
    let directory_end = directory_start + pages_of(&directory);
    let list = (directory_start..directory_end).flat_map(u32::to_le_bytes).collect();
    // Readers take the first 4 KiB at once.
    let pages = directory_end.max((4096 / page) as u32);
    let header = Payload::new().bytes(b"Microsoft C/C++ MSF 7.00\r\n\x1aDS\0\0\0").u32(page as u32);
    let header = header.u32(1).u32(pages).u32(directory.len() as u32).u32(0).u32(1).into_bytes();
    let mut file = Vec::new();
    for part in [header, list].iter().chain(streams).chain([&directory]) {
        file.extend(part);
        file.resize(file.len().next_multiple_of(page), 0);
    }
    file.resize(pages as usize * page, 0);
    file
}
