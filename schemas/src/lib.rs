//! The schemas built into etlq.
