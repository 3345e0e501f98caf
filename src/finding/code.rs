//! The codes that findings go by.

use std::fmt;

macro_rules! codes {
    ($($variant:ident = $text:literal, $title:literal;)*) => {
        /// A kind of finding. Within one severity, findings are listed in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Code {
            $($variant,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Stable: scripts and scenarios name it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// A heading for all the findings of this code.
            pub fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                }
            }
        }
    };
}

codes! {
    ControlPlaneMajority = "control-plane-majority", "The control plane loses its majority";
    DrainBlocked = "drain-blocked", "A drain cannot finish";
    StepBlocked = "step-blocked", "A step never returns";
    StepFailed = "step-failed", "A step fails";
    StopCondition = "stop-condition", "The operator would halt";
    WindowOverrun = "window-overrun", "It does not finish inside the window";
    Outage = "outage", "No pod is left serving";
    ServiceDown = "service-down", "A service falls below its floor";
    DependencyDown = "dependency-down", "A service loses what it depends on";
    LostForGood = "lost-for-good", "Nothing brings these back";
    Pending = "pending", "Pods find no node";
    StuckTerminating = "stuck-terminating", "Pods never finish terminating";
    StuckStarting = "stuck-starting", "Pods get a node but never start";
    Degraded = "degraded", "Fewer pods serve than before";
    PdbBypassed = "pdb-bypassed", "Evictions go past a PodDisruptionBudget";
    ForcedOut = "forced-out", "Pods are forced out when a drain runs out of time";
    EvictionLoop = "eviction-loop", "Pods are evicted over and over";
    WrongPool = "wrong-pool", "Pods land on the wrong pool";
    LatentUnschedulable = "latent-unschedulable", "Running pods could not be scheduled again";
    RolloutWouldStick = "rollout-would-stick", "The next rollout would stick";
    DaemonSetGap = "daemonset-gap", "Live nodes lose a DaemonSet's pod";
    EmptyDirLost = "emptydir-lost", "emptyDir data is lost";
    NoMatch = "no-match", "A selector or a name matches nothing";
    PartialSnapshot = "partial-snapshot", "The snapshot is partial";
    NotCollected = "not-collected", "The snapshot lacks what this depends on";
    EvidenceGap = "evidence-gap", "The evidence cannot tell everything";
    CutShort = "cut-short", "The run stopped too early to tell";
    OtherScheduler = "other-scheduler", "Another scheduler places these pods";
    ResourceClaims = "resource-claims", "Pods need devices through resource claims";
    Quota = "quota", "A ResourceQuota may refuse new pods";
    Webhook = "webhook", "A fail-closed webhook loses its pods";
    OperatorPods = "operator-pods", "It is up to an operator";
    Finalizer = "finalizer", "A finalizer holds pods that are removed";
    Autoscaler = "autoscaler", "An autoscaler or a descheduler may change the result";
    WaitedForNode = "waited-for-node", "Pods wait for the autoscaler to add a node";
    HandSetLost = "hand-set-lost", "Hand-set taints and labels go with the old nodes";
    MovedRepeatedly = "moved-repeatedly", "Pods are moved more than once";
    NotModelled = "not-modelled", "What was not simulated";
    SlowShutdown = "slow-shutdown", "A slow shutdown would time a step out";
    ProtectiveTaintRemoved = "protective-taint-removed", "A provider's or the control plane's taint is removed";
    PoolOpened = "pool-opened", "More workloads can land on a reserved pool";
    GitOpsRevert = "gitops-revert", "Argo CD or Flux will put an edit back";
    GpuUnused = "gpu-unused", "Pods take room on GPU nodes and use no GPU";
    NodeUnavailable = "node-unavailable", "Nodes are cordoned or not Ready";
    ExceptionOverdue = "exception-overdue", "An exception is past its review date";
    ExceptionUnused = "exception-unused", "An exception accepts nothing";
}

impl Code {
    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.as_str() == text)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
