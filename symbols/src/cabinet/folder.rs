//! Unpacks a folder of a cabinet. It is a row of CFDATA blocks, each of which needs those before it.

use std::fmt::{self, Display};
use std::io::{self, BufRead, Read, Seek, SeekFrom, Take};

use flate2::{Decompress, FlushDecompress};
use lzxd::{Lzxd, WindowSize};

use super::directory::{Folder, read_fixed};

/// What a block holds at most, unpacked. It is also how far back MSZIP refers.
const MAX_BLOCK_SIZE: usize = 32 << 10;

const CUT_SHORT: &str = "the cabinet is cut short";
const ENDS_IN_NEXT: &str = "it goes on in the next cabinet of the set";

fn damaged(why: impl Display) -> io::Error {
    io::Error::other(format!("the cabinet is damaged ({why})"))
}

enum Method {
    Stored,
    /// Each block is a Deflate stream of its own, whose dictionary is what came before.
    MsZip {
        inflater: Decompress,
        history: Vec<u8>,
    },
    Lzx(Box<Lzxd>),
}

impl Method {
    fn new(type_compress: u16) -> io::Result<Self> {
        use WindowSize::{KB32, KB64, KB128, KB256, KB512, MB1, MB2};
        const STORED: u8 = 0;
        const MSZIP: u8 = 1;
        const QUANTUM: u8 = 2;
        const LZX: u8 = 3;
        const LZX_WINDOWS: [WindowSize; 7] = [KB32, KB64, KB128, KB256, KB512, MB1, MB2];
        let [low, high] = type_compress.to_le_bytes();
        match (low & 0xF, u32::from(high & 0x1F)) {
            (STORED, _) => Ok(Self::Stored),
            (MSZIP, _) => Ok(Self::MsZip { inflater: Decompress::new(false), history: Vec::new() }),
            (QUANTUM, _) => {
                Err(io::Error::other("it is packed with Quantum; unpack it with cabextract"))
            }
            (LZX, bits) => {
                (LZX_WINDOWS.into_iter().find(|&window| (window as u32).ilog2() == bits))
                    .map(|window| Self::Lzx(Lzxd::new(window).into()))
                    .ok_or_else(|| damaged("its LZX window has no valid size"))
            }
            _ => Err(damaged("its method is unknown")),
        }
    }

    /// Fills `out` with up to `size` bytes. They are fewer if `packed` is cut.
    fn unpack(&mut self, packed: &[u8], size: usize, out: &mut Vec<u8>) -> io::Result<()> {
        match self {
            Self::Stored => out.extend_from_slice(packed),
            Self::MsZip { inflater, history } => {
                let stream =
                    packed.strip_prefix(b"CK").ok_or_else(|| damaged("a block lacks its mark"))?;
                inflater.reset(false);
                inflater.set_dictionary(history).map_err(damaged)?;
                out.resize(size, 0);
                let inflated = inflater.decompress(stream, out, FlushDecompress::Sync);
                out.truncate(inflater.total_out() as usize);
                inflated.map_err(damaged)?;
                history.extend_from_slice(out);
                history.drain(..history.len().saturating_sub(MAX_BLOCK_SIZE));
            }
            Self::Lzx(decoder) => {
                out.extend_from_slice(decoder.decompress_next(packed, size).map_err(damaged)?)
            }
        }
        Ok(())
    }
}

/// The unpacked bytes of a folder. It is not to be read again after an error.
pub struct FolderReader<'a, R> {
    folder: &'a Folder,
    file: Take<&'a mut R>,
    blocks_left: u16,
    method: Method,
    packed: Vec<u8>,
    unpacked: Vec<u8>,
    /// How much of `unpacked` has been read.
    position: usize,
    is_cut: bool,
}

impl<'a, R: BufRead + Seek> FolderReader<'a, R> {
    /// Goes to the start of `folder` in the cabinet's file.
    pub fn new(file: &'a mut R, folder: &'a Folder) -> io::Result<Self> {
        if folder.begins_in_previous {
            return Err(io::Error::other(
                "it is packed together with bytes of the previous cabinet of the set",
            ));
        }
        file.seek(SeekFrom::Start(folder.extent.start))?;
        Ok(Self {
            folder,
            file: file.take(folder.extent.end - folder.extent.start),
            blocks_left: folder.blocks,
            method: Method::new(folder.method)?,
            packed: Vec::new(),
            unpacked: Vec::new(),
            position: 0,
            is_cut: false,
        })
    }

    fn next_block(&mut self) -> io::Result<()> {
        let (stored_sum, packed_size, size) = read_fixed::<8, _>(&mut self.file, |header| {
            Ok((header.u32()?, header.u16()?, header.u16()?))
        })?;
        if size == 0 && self.folder.ends_in_next {
            return Err(io::Error::other(ENDS_IN_NEXT));
        }
        if !(1..=MAX_BLOCK_SIZE).contains(&size.into()) {
            return Err(damaged("a block has no valid size"));
        }
        let reserve = usize::from(self.folder.block_reserve);
        let wanted = reserve + usize::from(packed_size);
        self.packed.clear();
        self.is_cut = (&mut self.file).take(wanted as u64).read_to_end(&mut self.packed)? < wanted;
        let (reserved, packed) = self.packed.split_at(reserve.min(self.packed.len()));

        // A sum of 0 means none. Packers differ on whether it covers the reserved area.
        let sum = checksum(packed) ^ u32::from(packed_size) ^ u32::from(size) << 16;
        if !self.is_cut && ![0, sum, sum ^ checksum(reserved)].contains(&stored_sum) {
            return Err(damaged("a block's checksum is wrong"));
        }
        match self.method.unpack(packed, size.into(), &mut self.unpacked) {
            _ if self.is_cut => Ok(()),
            Ok(()) if self.unpacked.len() != usize::from(size) => {
                Err(damaged("a block has the wrong size"))
            }
            unpacked => unpacked,
        }
    }
}

impl<R: BufRead + Seek> Read for FolderReader<'_, R> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        while self.position == self.unpacked.len() {
            self.unpacked.clear();
            self.position = 0;
            match self.blocks_left {
                _ if self.is_cut && self.file.limit() == 0 => {
                    return Err(damaged("folders overlap"));
                }
                _ if self.is_cut => return Err(io::Error::other(CUT_SHORT)),
                0 if self.folder.ends_in_next => return Err(io::Error::other(ENDS_IN_NEXT)),
                0 => return Ok(0),
                _ => self.blocks_left -= 1,
            }
            match self.next_block() {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => self.is_cut = true,
                read => read?,
            }
        }
        let read = (&self.unpacked[self.position..]).read(block)?;
        self.position += read;
        Ok(read)
    }
}

impl<R> fmt::Debug for FolderReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FolderReader").field("folder", self.folder).finish_non_exhaustive()
    }
}

/// The XOR of all words. The bytes that are left over count in the opposite order.
fn checksum(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u32::from(byte));
    words.iter().fold(last, |sum, &word| sum ^ u32::from_le_bytes(word))
}
