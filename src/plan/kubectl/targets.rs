//! Which objects a command means: `TYPE NAME...`, `TYPE/NAME`, selectors or `-f`.

use serde_json::Value;

use super::{Invocation, Problem, VerbInput, VerbResult};
use crate::model::{KINDS, Kind, Name, Selector, SelectorOperator, syntax};
use crate::plan::error::suggestion;
use crate::plan::{OtherTarget, Request, Target};
use crate::util::suggest::slips;

/// A command's objects of one kind, whether or not the model holds that kind.
pub(super) type Found = Result<Target, OtherTarget>;

const ALL_CATEGORY: &str = "pods,rc,services,daemonsets,deployments,replicasets,statefulsets,hpa,cronjobs,jobs";

/// Reads `deploy`, `Deployment`, `deployments.apps` and `deployments.v1.apps`.
pub(super) fn kind_named(written: &str) -> Option<Kind> {
    let written = written.to_lowercase();
    let (name, suffix) = written.split_once('.').unwrap_or((&written, ""));
    let names = KINDS.iter().find(|names| {
        let (group, version) = names.api_version.split_once('/').unwrap_or(("", names.api_version));
        !name.is_empty()
            && (names.name.eq_ignore_ascii_case(name) || names.plural == name || names.short == name)
            && (group.starts_with(suffix) || suffix == format!("{version}.{group}"))
    });
    names.map(|names| names.kind)
}

/// An unknown type is taken for a custom resource, unless it is one slip away from a known one.
fn resolve(written: &str) -> VerbResult<Result<Kind, String>> {
    if let Some(kind) = kind_named(written) {
        return Ok(Ok(kind));
    }
    let spellings = || KINDS.iter().flat_map(|names| [names.name, names.plural]).chain(["deploy"]);
    if written.is_empty() || spellings().any(|known| slips(known, written) == 1) {
        return Err(format!(
            "there is no resource type `{written}`{}",
            suggestion(written, spellings()).to_lowercase()
        )
        .into());
    }
    Ok(Err(written.to_owned()))
}

fn refused<T>(message: &str) -> VerbResult<T> {
    Err(Problem::Refused(message.to_owned()))
}

impl VerbInput<'_> {
    pub(super) fn namespace(&self) -> Name {
        self.arguments.text("namespace").map_or(self.default_namespace, Name::from)
    }

    /// A request for each kind that the positional arguments name.
    pub(super) fn for_each_target(
        &mut self,
        bare_type_means_all: bool,
        request: impl Fn(Target) -> Request,
    ) -> VerbResult {
        let found = self.targets(bare_type_means_all)?.into_iter();
        Ok(Invocation::from(
            found
                .map(|found| found.map_or_else(|other| Request::NotModelled(other.resource), &request))
                .collect::<Vec<_>>(),
        ))
    }

    pub(super) fn targets(&mut self, bare_type_means_all: bool) -> VerbResult<Vec<Found>> {
        let operands = self.arguments.positional.clone();
        if self.has_files() {
            return if operands.is_empty() {
                Ok(targets_in(&self.manifests()?, self.arguments.is_on("ignore-not-found")))
            } else {
                refused("give either -f or a resource type")
            };
        }
        let Some((types, names)) = operands.split_first() else {
            return Err(Problem::Incomplete("this needs a resource, such as `deployment/NAME`, or -f".to_owned()));
        };
        let selects = ["selector", "field-selector"].iter().any(|flag| self.arguments.text(flag).is_some());
        if types.contains('/') || !names.is_empty() {
            if selects {
                return refused("name cannot be provided when a selector is specified");
            }
        } else if !selects && !bare_type_means_all && !self.arguments.is_on("all") {
            return Err(Problem::Incomplete(format!("`{types}` needs a name, a selector (-l) or --all")));
        }
        if operands.iter().any(|operand| operand.contains('/') != types.contains('/')) {
            return refused("write either `TYPE NAME...` or `TYPE/NAME...`, not both");
        }
        let mut found = Vec::new();
        if types.contains('/') {
            for (kind, name) in operands.iter().filter_map(|operand| operand.split_once('/')) {
                push_merged(&mut found, self.target(kind, &[name.to_owned()])?);
            }
        } else {
            for kind in if types == "all" { ALL_CATEGORY } else { types }.split(',') {
                found.push(self.target(kind, names)?);
            }
        }
        Ok(found)
    }

    fn target(&self, kind: &str, names: &[String]) -> VerbResult<Found> {
        let everywhere = self.arguments.is_on("all-namespaces");
        let kind = match resolve(kind)? {
            Ok(kind) => kind,
            Err(resource) => {
                return Ok(Err(OtherTarget {
                    resource,
                    namespace: (!everywhere).then(|| self.namespace()),
                    names: names.iter().map(|name| Name::from(name)).collect(),
                    selector: self.arguments.selector("selector")?,
                    fields: syntax::field_selector(self.arguments.text("field-selector").unwrap_or_default())?,
                    ignore_not_found: self.arguments.is_on("ignore-not-found"),
                }));
            }
        };
        if names.iter().any(String::is_empty) {
            return Err(Problem::Incomplete("resource name may not be empty".to_owned()));
        }
        if everywhere && kind.names().namespaced && !names.is_empty() {
            return refused("a resource cannot be retrieved by name across all namespaces");
        }
        Ok(Ok(Target {
            kind,
            namespace: (kind.names().namespaced && !everywhere).then(|| self.namespace()),
            names: names.iter().map(|name| Name::from(name)).collect(),
            selector: self.arguments.selector("selector")?,
            fields: field_selector(kind, self.arguments.text("field-selector").unwrap_or_default())?,
            ignore_not_found: self.arguments.is_on("ignore-not-found"),
        }))
    }
}

pub(super) fn targets_in(manifests: &[Value], ignore_not_found: bool) -> Vec<Found> {
    let mut found = Vec::new();
    for manifest in manifests {
        let text = |field: &str| manifest["metadata"][field].as_str().map(Name::from);
        let target = super::manifests::kind_of(manifest).map(|kind| Target {
            namespace: text("namespace").filter(|_| kind.names().namespaced),
            names: vec![text("name").unwrap_or_default()],
            ignore_not_found,
            ..Target::all(kind)
        });
        push_merged(
            &mut found,
            target.ok_or_else(|| OtherTarget {
                resource: manifest["kind"].as_str().unwrap_or_default().to_owned(),
                namespace: text("namespace"),
                names: vec![text("name").unwrap_or_default()],
                ignore_not_found,
                ..OtherTarget::default()
            }),
        );
    }
    found
}

fn push_merged(found: &mut Vec<Found>, next: Found) {
    match (found.last_mut(), next) {
        (Some(Ok(last)), Ok(next)) if (last.kind, last.namespace) == (next.kind, next.namespace) => {
            last.names.extend(next.names);
        }
        (_, next) => found.push(next),
    }
}

fn field_selector(kind: Kind, text: &str) -> VerbResult<Selector> {
    let mut selector = syntax::field_selector(text)?;
    for requirement in &mut selector.0 {
        match (kind, requirement.key.as_str()) {
            (_, "metadata.name" | "metadata.namespace")
            | (Kind::Namespace, "status.phase")
            | (Kind::Pod, "spec.nodeName" | "spec.schedulerName" | "status.phase" | "status.nominatedNodeName") => {}
            // The object leaves a false field out, so `=false` is asked as `!=true`.
            (Kind::Node, "spec.unschedulable") | (Kind::Pod, "spec.hostNetwork") => {
                if requirement.values == ["false"] {
                    requirement.operator = if requirement.operator == SelectorOperator::In {
                        SelectorOperator::NotIn
                    } else {
                        SelectorOperator::In
                    };
                    requirement.values = vec![Name::from("true")];
                }
            }
            (_, field) => {
                let kind = kind.names().plural;
                return Err(
                    format!("the field selector `{field}` is not understood for {kind}; select by label").into()
                );
            }
        }
    }
    Ok(selector)
}
