//! Many rehearsals of one cluster. It knows no formats.

pub(crate) mod runs;
