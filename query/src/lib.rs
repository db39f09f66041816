//! The query language of etlq.
