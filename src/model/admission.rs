//! What the API server's admission does to a new pod.

/// What admission evidently added to a controller's pods, beyond its defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Injected {}
