//! Every limit on input, each well above what a 5,000-node cluster needs. `docs/reference/limits.md` lists them.

/// Bytes read from all files, counted after decompression.
pub(crate) const TOTAL_BYTES: u64 = 16 << 30;

/// Bytes that are parsed at once: a document less its list's items, one item, a scenario or a runbook.
pub(crate) const DOCUMENT_BYTES: usize = 128 << 20;

/// Documents and list items, of any kind.
pub(crate) const OBJECTS: usize = 3_000_000;

/// Levels of mappings and lists. serde_json and serde_yaml enforce the same figure.
pub(crate) const NESTING_DEPTH: usize = 128;

/// Layers of compression and archiving: a `.tar.gz` has two.
pub(crate) const ARCHIVE_DEPTH: usize = 6;

/// The memory that decompressing one xz stream may take. `xz -9` needs 65 MiB.
pub(crate) const XZ_MEMORY_KIB: u32 = 256 << 10;

/// The bytes that aliases may add to a YAML document.
pub(crate) const ALIAS_BYTES: usize = 32 << 20;

/// Bytes of one audit log or event dump, counted after decompression. They are streamed, and most are dropped.
pub(crate) const LOG_BYTES: u64 = 256 << 30;
