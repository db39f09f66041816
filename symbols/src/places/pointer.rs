//! `file.ptr`, by which a store says that a PDB lies elsewhere, or why it has none.

use etlq_core::text::decode_file_lossy;

const MOST_QUOTED_CHARS: usize = 200;

/// The path of a PDB on this machine, or why there is none.
///
/// Somebody else wrote it. To open a share is to log on to its host, so none is followed.
pub(super) fn target(bytes: &[u8]) -> Result<String, String> {
    let text = decode_file_lossy(bytes);
    let line = text.trim_start().lines().next().unwrap_or_default().trim_end_matches('\0').trim();
    let quoted = |text: &str| String::from_iter(text.trim().chars().take(MOST_QUOTED_CHARS));
    if let Some(message) = line.strip_prefix("MSG") {
        return Err(format!("the store says: {}", quoted(message.trim_start_matches(':'))));
    }
    let path = line.strip_prefix("PATH:").unwrap_or(line).trim().trim_matches('"');
    // On Windows, one backslash leads to a share too, as in `\??\UNC\host`.
    let is_elsewhere = matches!(path.as_bytes(), [b'\\', ..] | [b'/', b'/' | b'\\' | b'?', ..]);
    if is_elsewhere || path.contains("://") {
        let why =
            "which is not followed, as it may be on another machine; name its folder as a place";
        return Err(format!("it points to {}, {why}", quoted(path)));
    }
    let lower = path.to_ascii_lowercase();
    if !lower.ends_with(".pdb") && !lower.ends_with(".pd_") || path.contains(char::is_control) {
        return Err("it does not point to a PDB".to_owned());
    }
    Ok(path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pdb_on_this_machine_is_followed() {
        assert_eq!(target(b"\xEF\xBB\xBFPATH:D:\\b\\a.pdb\r\n").unwrap(), r"D:\b\a.pdb");
        assert_eq!(target(b"/srv/a.PD_\0").unwrap(), "/srv/a.PD_");
        for (text, said) in [
            (r"PATH:\\host\share\a.pdb", "is not followed"),
            (r"PATH:\??\UNC\host\share\a.pdb", "is not followed"),
            ("PATH://host/share/a.pdb", "is not followed"),
            ("PATH:https://host/a.pdb", "is not followed"),
            ("PATH:/etc/passwd", "does not point to a PDB"),
            ("", "does not point to a PDB"),
            ("MSG: Build purged", "the store says: Build purged"),
        ] {
            assert!(target(text.as_bytes()).unwrap_err().contains(said), "{text}");
        }
    }
}
