//! The Kubernetes version, on which a few rules and messages depend.

use std::fmt;

/// A version of Kubernetes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    /// Taken for a snapshot that names none. The conformance cases were recorded on it.
    pub const DEFAULT: Self = Self::v1(34, 3);

    pub const fn v1(minor: u32, patch: u32) -> Self {
        Self { major: 1, minor, patch }
    }

    /// Reads `1.30`, `v1.30.2` and vendors' forms such as `v1.30.2-eks-1552ad0`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.trim().trim_start_matches('v').split(['-', '+']).next()?.split('.').map(str::parse);
        let major = numbers.next()?.ok()?;
        let minor = numbers.next()?.ok()?;
        Some(Self { major, minor, patch: numbers.next().unwrap_or(Ok(0)).ok()? })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}
