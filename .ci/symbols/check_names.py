"""Every name agrees with llvm-symbolizer's, every procedure has one, and the padding between functions has none."""

import re
from pathlib import Path

from profiles import PROGRAMS, names, output_of

# Where the linker puts .text, which is section 1.
CODE_START = 0x1000


def ranges(pdb: Path, part: str, pattern: str) -> list[range]:
    """The offsets in the image of what llvm-pdbutil lists with an offset in .text and a size."""
    found = re.findall(pattern, output_of("llvm-pdbutil", "dump", part, pdb))
    return [range(CODE_START + int(start), CODE_START + int(start) + int(size)) for start, size in found]


def llvm_names(program: Path, offsets: list[int]) -> list[str]:
    """The procedure's name, or else that of the public symbol. LLVM gives one even to what no symbol covers."""
    command = ("llvm-symbolizer", "--relative-address", "--no-inlines", f"--obj={program}")
    given = "".join(f"{offset}\n" for offset in offsets)
    short, public = (
        output_of(*command, f"--functions={kind}", given=given).splitlines()[::3] for kind in ("short", "linkage")
    )
    return [one or other for one, other in zip(short, public, strict=True)]


def agrees(own: str, llvm: str, is_x86: bool) -> bool:
    """On x86, LLVM takes an underscore even off the names of procedures, which are not decorated."""
    return own == llvm or is_x86 and own == f"_{llvm}"


def check(pdb: Path) -> None:
    program = next(path for path in map(pdb.with_suffix, (".dll", ".exe")) if path.exists())
    procedures = ranges(pdb, "--symbols", r"addr = 0001:(\d+), code size = (\d+)")
    pieces = ranges(pdb, "--section-contribs", r"SC\[\.text\].* 0001:(\d+), size = (\d+)")
    edges = {offset for part in procedures + pieces for offset in (part.start, part.stop - 1, part.stop)}
    offsets = sorted(edges | set(range(CODE_START, max(edges), 16)))
    own, _ = names(pdb, offsets, str(PROGRAMS))
    for offset, name, llvm in zip(offsets, own, llvm_names(program, offsets), strict=True):
        place = f"{pdb.name} at {offset:#x}: etlq says {name}, LLVM {llvm}"
        if name is None:
            assert not any(offset in procedure for procedure in procedures), place
        else:
            assert agrees(name, llvm, "x86" in pdb.name) and any(offset in piece for piece in pieces), place
    functions = len(set(own) - {None})
    assert len(procedures) > 40 and functions > 60, f"{pdb.name}: only {functions} functions"
    print(f"{pdb.name}: {functions} functions agree at {len(own) - own.count(None)} of {len(own)} offsets")


pdbs = sorted(PROGRAMS.glob("*.pdb"))
assert len(pdbs) == 6, pdbs
for each in pdbs:
    check(each)
