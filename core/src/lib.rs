//! Reads Windows Event Trace Log (.etl) files on any system.
