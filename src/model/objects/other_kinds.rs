//! The built-in kinds that the model does not read, but that a plan may ask for.

/// How the API names a kind that the model does not read.
pub(crate) struct OtherKind {
    pub name: &'static str,
    /// Empty for the core group.
    pub group: &'static str,
    /// Empty if kubectl has none.
    pub short: &'static str,
    pub namespaced: bool,
    /// The control plane keeps its objects in step with pods and nodes.
    pub is_derived: bool,
}

const fn stated(name: &'static str, group: &'static str, short: &'static str, namespaced: bool) -> OtherKind {
    OtherKind { name, group, short, namespaced, is_derived: false }
}

const fn derived(name: &'static str, group: &'static str, short: &'static str, namespaced: bool) -> OtherKind {
    OtherKind { name, group, short, namespaced, is_derived: true }
}

const RBAC: &str = "rbac.authorization.k8s.io";

const OTHER_KINDS: &[OtherKind] = &[
    stated("ConfigMap", "", "cm", true),
    stated("Secret", "", "", true),
    stated("ServiceAccount", "", "sa", true),
    stated("CronJob", "batch", "cj", true),
    stated("Ingress", "networking.k8s.io", "ing", true),
    stated("IngressClass", "networking.k8s.io", "", false),
    stated("NetworkPolicy", "networking.k8s.io", "netpol", true),
    stated("Role", RBAC, "", true),
    stated("RoleBinding", RBAC, "", true),
    stated("ClusterRole", RBAC, "", false),
    stated("ClusterRoleBinding", RBAC, "", false),
    stated("CustomResourceDefinition", "apiextensions.k8s.io", "crd", false),
    stated("CSIDriver", "storage.k8s.io", "", false),
    stated("RuntimeClass", "node.k8s.io", "", false),
    derived("CertificateSigningRequest", "certificates.k8s.io", "csr", false),
    derived("ControllerRevision", "apps", "", true),
    derived("Endpoints", "", "ep", true),
    derived("EndpointSlice", "discovery.k8s.io", "", true),
    derived("Event", "", "ev", true),
    derived("Lease", "coordination.k8s.io", "", true),
    derived("VolumeAttachment", "storage.k8s.io", "", false),
];

impl OtherKind {
    /// From an object's `kind`, and its group if it states one.
    pub fn of(kind: &str, group: &str) -> Option<&'static Self> {
        OTHER_KINDS.iter().find(|known| known.name == kind && (group.is_empty() || known.group == group))
    }

    /// From a resource type as kubectl is given it: `cm`, `cronjobs.batch`.
    pub fn named(written: &str) -> Option<&'static Self> {
        let short = written.strip_suffix('s').unwrap_or(written);
        let is_short = |known: &OtherKind| !known.short.is_empty() && known.short == short;
        OTHER_KINDS.iter().find(|known| is_short(known) || names_kind(written, known.name, known.group))
    }
}

/// Whether a resource type, as kubectl is given it, is this kind's name or plural, with any of its version and group.
pub(crate) fn names_kind(written: &str, kind: &str, group: &str) -> bool {
    let written = written.to_lowercase();
    let kind = kind.to_lowercase();
    let (name, suffix) = written.split_once('.').unwrap_or((&written, ""));
    let is_plural_of_y = || kind.strip_suffix('y').is_some_and(|stem| name.strip_suffix("ies") == Some(stem));
    let is_named = matches!(name.strip_prefix(kind.as_str()), Some("" | "s" | "es")) || is_plural_of_y();
    is_named && (group.starts_with(suffix) || suffix.split_once('.').is_some_and(|(_, rest)| rest == group))
}
