//! Builds synthetic traces for tests and benchmarks.
