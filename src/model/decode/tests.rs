//! Defaults, tolerated spellings and refusals, kind by kind.
