//! The contract between the engine and each part of the control plane.

use std::any::Any;

use super::{Cause, Context, Wake};
use crate::sim::RunError;
use crate::sim::apiserver::{Change, Client};

/// A controller, the scheduler or the kubelets: private state that reacts to changes and to its own timers.
///
/// Every component is shown every change and every timer, and passes over those that do not concern it.
pub(in crate::sim) trait Component: Any + Fork + Send {
    /// Reacts to a write, in the instant in which it is made. It has no client, so one write never sets off another
    /// directly: whatever it means to write, it sets a timer for.
    fn observe(&mut self, _cx: &mut Context, _change: Change<'_>, _cause: Cause) {}

    /// Acts on a timer that is due.
    fn wake(&mut self, _client: &mut Client<'_>, _wake: Wake, _cause: Cause) -> Result<(), RunError> {
        Ok(())
    }

    /// Sums up the changes of one step of the simulation.
    fn after_step(&mut self, _cx: &mut Context) {}
}

/// Cloning for a boxed component, which any component that is `Clone` has.
pub(in crate::sim) trait Fork {
    fn fork(&self) -> Box<dyn Component>;
}

impl<T: Component + Clone> Fork for T {
    fn fork(&self) -> Box<dyn Component> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Component> {
    fn clone(&self) -> Self {
        Fork::fork(&**self)
    }
}

/// The component of this type, if it is among them.
pub(in crate::sim) fn find_component<T: Component>(components: &[Box<dyn Component>]) -> Option<&T> {
    components.iter().find_map(|component| (&**component as &dyn Any).downcast_ref())
}
