//! Turns the decorated names of Microsoft's compilers into those that a PDB has for procedures: qualified, and without
//! arguments. So a function has one name, whether its PDB is private or public.
//!
//! The `msvc-demangler` crate has no limit on depth or growth, so one short name can overflow the stack or fill the
//! memory, and PDBs come with traces from anywhere. It also cuts the numbers in templates to 32 bits.

mod names;
mod operators;
mod parser;
mod types;

use self::parser::Parser;

/// The name of a C++ function: `std::vector<int>::clear` for `?clear@?$vector@H@std@@QEAAXXZ`.
///
/// `None` if `symbol` is not decorated, or not in a way that is known.
pub fn demangle(symbol: &str) -> Option<String> {
    Parser::new(symbol).outermost_symbol()
}

/// Takes off what a calling convention adds to a C name: `_f`, `_f@8` and `@f@8` on x86, and `f@@8` anywhere.
pub(crate) fn without_c_decoration(symbol: &str, is_x86: bool) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let sized = symbol.rsplit_once('@').filter(|(_, size)| is_number(size)).map(|(name, _)| name);
    let plain = match sized {
        _ if symbol.starts_with('?') => None,
        Some(name) if name.ends_with('@') => name.strip_suffix('@'),
        _ if !is_x86 => None,
        Some(name) => name.strip_prefix(['_', '@']),
        None => symbol.strip_prefix('_'),
    };
    plain.filter(|name| !name.is_empty()).unwrap_or(symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_qualified_and_has_no_arguments() {
        for (symbol, name) in [
            ("?f@@YAXH@Z", "f"),
            ("?Run@Job@app@@QEAAXXZ", "app::Job::Run"),
            ("??0Job@@QEAA@XZ", "Job::Job"),
            ("??1?$Box@H@@QEAA@XZ", "Box<int>::~Box<int>"),
            ("??$?0H@Job@@QEAA@H@Z", "Job::Job<int>"),
            ("??_GJob@@UEAAPEAXI@Z", "Job::`scalar deleting destructor'"),
            ("??_U@YAPEAX_K@Z", "operator new[]"),
            ("??BJob@@QEBAPEBDXZ", "Job::operator char const *"),
            ("?f@?A0x1a2b@@YAXXZ", "`anonymous namespace'::f"),
            ("??R<lambda_1>@?1??main@@YAHH@Z@QEBAXXZ", "`main'::`2'::<lambda_1>::operator()"),
            ("??__Ecount@app@@YAXXZ", "app::`dynamic initializer for 'count''"),
            ("??__F?all@Job@@2HA@@YAXXZ", "`dynamic atexit destructor for 'Job::all''"),
            (
                "?clear@?$vector@HV?$allocator@H@std@@@std@@QEAAXXZ",
                "std::vector<int,std::allocator<int> >::clear",
            ),
            ("??$f@$$CBKPEAX@@YAXXZ", "f<unsigned long const ,void *>"),
            ("??$f@VA@n@@V12@@@YAXXZ", "f<n::A,n::A>"),
            ("??$f@$0?0$0BAAAAAAAA@$$V@@YAXXZ", "f<-1,4294967296>"),
            ("??$f@P6AHPEAD0@Z$1?g@@YAXXZ@@YAXXZ", "f<int (__cdecl*)(char *,char *),&g>"),
            ("??$f@AEAY02$$CBD$$QEAH@@YAXXZ", "f<char const (&)[3],int &&>"),
            (
                "??$f@P8A@@EBAXXZ$$A6AXH@Z@@YAXXZ",
                "f<void (__cdecl A::*)(void) const ,void __cdecl(int)>",
            ),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name), "{symbol}");
        }
        for symbol in ["", "main", "?", "?f", "?f@3@YAXXZ", "??@a1b2@", "??0@QEAA@XZ"] {
            assert_eq!(demangle(symbol), None, "{symbol}");
        }
    }

    #[test]
    fn a_name_can_neither_nest_nor_grow_without_end() {
        assert_eq!(demangle(&format!("??$f@{}H@@YAXXZ", "PEA".repeat(20_000))), None);
        assert_eq!(demangle(&"?f@?1?".repeat(10_000)), None);
        // Each level has the one below it four times.
        let growing =
            |levels| (0..levels).fold("?$a@H@".to_owned(), |it, _| format!("?$a@V{it}@V1@V1@V1@@"));
        assert!(demangle(&format!("?f@{}@YAXXZ", growing(3))).is_some());
        assert_eq!(demangle(&format!("?f@{}@YAXXZ", growing(20))), None);
    }

    #[test]
    fn a_calling_convention_is_no_part_of_a_name() {
        for (symbol, on_x86, elsewhere) in [
            ("_f", "f", "_f"),
            ("__f@12", "_f", "__f@12"),
            ("@f@8", "f", "@f@8"),
            ("_f@@16", "_f", "_f"),
            ("_", "_", "_"),
            ("?f@@9", "?f@@9", "?f@@9"),
        ] {
            assert_eq!(
                [true, false].map(|it| without_c_decoration(symbol, it)),
                [on_x86, elsewhere]
            );
        }
    }
}
