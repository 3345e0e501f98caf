//! What the scenario, exceptions and bootstrap formats share: how they are read, their small values, and their errors.

pub(super) mod deserializer;
pub(super) mod either;
pub(super) mod own_file;
pub(super) mod problem;
pub(super) mod values;
