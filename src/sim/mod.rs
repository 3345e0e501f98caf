//! The discrete-event engine: the control plane, the kubelets and the operator, in virtual time.

mod outcome;
mod settings;

pub(crate) use outcome::*;
pub(crate) use settings::*;
