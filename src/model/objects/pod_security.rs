//! The Pod Security Standards: which checks a pod fails, and which of those its namespace enforces.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use crate::model::{Cluster, Name, Version};

/// A level of the Pod Security Standards that restricts anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SecurityLevel {
    Baseline,
    Restricted,
}

/// Something about a pod that a level of the standards objects to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Violation {
    HostNetwork,
    HostProcesses,
    WindowsHostProcess,
    Privileged,
    AddedCapability,
    HostPath,
    HostPort,
    HostInProbe,
    AppArmor,
    SeLinux,
    SeLinuxEngine,
    ProcMount,
    Unconfined,
    Sysctl,
    ReservedPortsSysctl,
    KeepAliveSysctl,
    TcpBufferSysctl,
    VolumeType,
    Escalation,
    MayRunAsRoot,
    RootUser,
    NoSeccomp,
    KeptCapabilities,
}

const ALWAYS: Range<u32> = 0..u32::MAX;

/// Each violation, the lowest level that forbids it, the minor versions of the standards that do, and its wording.
#[rustfmt::skip]
const CHECKS: [(Violation, SecurityLevel, Range<u32>, &str); 23] = {
    use SecurityLevel::{Baseline, Restricted};
    use Violation::*;
    [
        (HostNetwork, Baseline, ALWAYS, "hostNetwork"),
        (HostProcesses, Baseline, ALWAYS, "hostPID or hostIPC"),
        (WindowsHostProcess, Baseline, ALWAYS, "hostProcess"),
        (Privileged, Baseline, ALWAYS, "a privileged container"),
        (AddedCapability, Baseline, ALWAYS, "an added capability"),
        (HostPath, Baseline, ALWAYS, "a hostPath volume"),
        (HostPort, Baseline, ALWAYS, "a hostPort"),
        (HostInProbe, Baseline, 34..u32::MAX, "a host in a probe or a hook"),
        (AppArmor, Baseline, ALWAYS, "an unconfined AppArmor profile"),
        (SeLinux, Baseline, ALWAYS, "custom seLinuxOptions"),
        (SeLinuxEngine, Baseline, 0..31, "the SELinux type container_engine_t"),
        (ProcMount, Baseline, ALWAYS, "an unmasked procMount"),
        (Unconfined, Baseline, ALWAYS, "an unconfined seccompProfile"),
        (Sysctl, Baseline, ALWAYS, "an unsafe sysctl"),
        (ReservedPortsSysctl, Baseline, 0..27, "the sysctl for reserved ports"),
        (KeepAliveSysctl, Baseline, 0..29, "a sysctl for TCP timers"),
        (TcpBufferSysctl, Baseline, 0..32, "a sysctl for TCP buffers"),
        (VolumeType, Restricted, ALWAYS, "a restricted type of volume"),
        (Escalation, Restricted, 8..u32::MAX, "no allowPrivilegeEscalation: false"),
        (MayRunAsRoot, Restricted, ALWAYS, "no runAsNonRoot: true"),
        (RootUser, Restricted, 23..u32::MAX, "runAsUser: 0"),
        (NoSeccomp, Restricted, 19..u32::MAX, "no seccompProfile"),
        (KeptCapabilities, Restricted, 22..u32::MAX, "capabilities that are not dropped"),
    ]
};

/// A set of violations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Violations(u32);

impl Violations {
    /// Those that come of leaving a field out, which a mutating webhook may fill in.
    pub const OMISSIONS: Self =
        Self::of(&[Violation::Escalation, Violation::MayRunAsRoot, Violation::NoSeccomp, Violation::KeptCapabilities]);
    /// A Windows pod may not set these fields, so it is not asked to.
    pub const LINUX_ONLY: Self = Self::of(&[Violation::Escalation, Violation::NoSeccomp, Violation::KeptCapabilities]);
    /// Those that show without a `securityContext`.
    const STRUCTURAL: Self =
        Self::of(&[Violation::HostNetwork, Violation::HostPath, Violation::HostPort, Violation::VolumeType]);

    const fn of(violations: &[Violation]) -> Self {
        match violations {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub fn note(&mut self, violation: Violation, holds: bool) {
        self.0 |= u32::from(holds) << violation as u32;
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Display for Violations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = CHECKS.iter().filter(|(violation, ..)| !self.among(Self::of(&[*violation])).is_empty());
        write!(f, "{}", held.map(|(.., wording)| wording).format("; "))
    }
}

impl fmt::Display for SecurityLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Baseline { "baseline" } else { "restricted" })
    }
}

impl Cluster {
    /// The level that a namespace's labels enforce, and the minor version of the standards that they name.
    pub fn enforced_security(&self, namespace: Name) -> Option<(SecurityLevel, u32)> {
        let labels = self.namespace_labels(namespace)?;
        let label = |wanted: &str| labels.iter().find(|(key, _)| key.as_str() == wanted).map(|(_, value)| value);
        let level = match label("pod-security.kubernetes.io/enforce")?.as_str() {
            "privileged" => return None,
            "baseline" => SecurityLevel::Baseline,
            // A level that it cannot read, the API server takes for the strictest.
            _ => SecurityLevel::Restricted,
        };
        let pinned = label("pod-security.kubernetes.io/enforce-version").and_then(|text| Version::parse(&text));
        Some((level, pinned.map_or(u32::MAX, |it| it.minor).min(self.version().minor)))
    }

    /// What the namespace forbids of the pod, as far as the input can show it. `None` if nothing.
    pub fn forbidden_of(&self, namespace: Name, spec: &crate::model::PodSpec) -> Option<(SecurityLevel, Violations)> {
        let (level, minor) = self.enforced_security(namespace)?;
        let mut enforced = Violations::default();
        for (violation, lowest, versions, _) in &CHECKS {
            enforced.note(*violation, *lowest <= level && versions.contains(&minor));
        }
        if spec.has_own_users && minor >= 35 {
            let mut harmless = Violations::of(&[Violation::MayRunAsRoot, Violation::RootUser]);
            harmless.note(Violation::ProcMount, level == SecurityLevel::Baseline);
            enforced = enforced.without(harmless);
        }
        if self.origin.coverage.is_early_capture {
            enforced = enforced.among(Violations::STRUCTURAL);
        }
        Some((level, spec.violations.among(enforced))).filter(|(_, forbidden)| !forbidden.is_empty())
    }
}
