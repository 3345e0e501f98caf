//! Reads a KubeSchedulerConfiguration, and says which parts of it the model does not follow.

use std::ops::RangeInclusive;
use std::path::Path;

use serde_json::Value;

use super::ConfigError;
use super::settings::{Override, unknown};
use crate::model::Name;
use crate::scheduler::{Profile, ScorePlugin, ScoringStrategy};
use crate::snapshot::{read_documents, read_text};

pub(super) const KIND: &str = "KubeSchedulerConfiguration";
/// These concern the process, not its decisions.
const OPERATIONAL: [&str; 9] = [
    "apiVersion",
    "kind",
    "leaderElection",
    "parallelism",
    "enableProfiling",
    "enableContentionProfiling",
    "healthzBindAddress",
    "metricsBindAddress",
    "delayCacheUntilActive",
];

/// What the model takes from a KubeSchedulerConfiguration, and what it leaves.
#[derive(Clone, Debug, Default)]
pub(crate) struct SchedulerConfig {
    pub profile: Profile,
    /// From `clientConnection`.
    pub rate_limits: Vec<Override>,
    /// Fields that are not honoured, and that can only change which node wins or when.
    pub ignored: Vec<String>,
    /// Fields that are not honoured, and that can change whether a pod gets a node at all.
    pub decisive: Vec<String>,
}

/// A value and the path that led to it.
#[derive(Clone)]
struct Field<'a> {
    path: String,
    value: &'a Value,
}

impl<'a> Field<'a> {
    fn get(&self, key: &str) -> Self {
        Self { path: format!("{}.{key}", self.path).trim_start_matches('.').to_owned(), value: &self.value[key] }
    }

    fn entries(&self) -> Result<Vec<(&'a str, Self)>, String> {
        match self.value {
            Value::Object(map) => Ok(map.keys().map(|key| (key.as_str(), self.get(key))).collect()),
            Value::Null => Ok(Vec::new()),
            _ => Err(self.error("expected a map")),
        }
    }

    fn elements(&self) -> Result<Vec<Self>, String> {
        let element = |(index, value)| Self { path: format!("{}[{index}]", self.path), value };
        match self.value {
            Value::Array(values) => Ok(values.iter().enumerate().map(element).collect()),
            Value::Null => Ok(Vec::new()),
            _ => Err(self.error("expected a list")),
        }
    }

    fn text(&self) -> Result<&'a str, String> {
        self.value.as_str().ok_or_else(|| self.error("expected a name"))
    }

    fn number(&self, range: RangeInclusive<i64>) -> Result<i64, String> {
        let number = if self.value.is_null() { Some(0) } else { self.value.as_i64() };
        let complaint = || self.error(&format!("expected a number from {} to {}", range.start(), range.end()));
        number.filter(|number| range.contains(number)).ok_or_else(complaint)
    }

    fn error(&self, problem: &str) -> String {
        format!("{}: {problem}", self.path)
    }
}

impl SchedulerConfig {
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let origin = path.display().to_string();
        let config = match &read_documents(&read_text(path)?, &origin)?[..] {
            [document] => Self::decode(document),
            documents => Err(format!("expected one {KIND}, but found {} documents", documents.len())),
        };
        config.map_err(|cause| ConfigError::Invalid(format!("{origin}: {cause}")))
    }

    pub fn decode(document: &Value) -> Result<Self, String> {
        if document["kind"] != KIND {
            return Err(format!("expected `kind: {KIND}`"));
        }
        let root = Field { path: String::new(), value: document };
        let mut config = Self::default();
        config.share_to_score(&root.get("percentageOfNodesToScore"))?;
        for (key, field) in root.entries()? {
            match key {
                "percentageOfNodesToScore" => {}
                "profiles" => config.profiles(&field)?,
                "clientConnection" => config.client(&field)?,
                "podInitialBackoffSeconds" if *field.value == 1 => {}
                "podMaxBackoffSeconds" if *field.value == 10 => {}
                "extenders" => config.decisive.extend(field.elements()?.into_iter().map(|each| each.path)),
                _ if OPERATIONAL.contains(&key) => {}
                _ => config.ignored.push(field.path),
            }
        }
        Ok(config)
    }

    fn share_to_score(&mut self, field: &Field<'_>) -> Result<(), String> {
        if !field.value.is_null() {
            let percent = usize::try_from(field.number(0..=100)?).ok();
            self.profile.percentage_of_nodes_to_score = percent.filter(|percent| *percent > 0);
        }
        Ok(())
    }

    fn client(&mut self, client: &Field<'_>) -> Result<(), String> {
        for (key, field) in ["qps", "burst"].map(|key| (key, client.get(key))) {
            if !field.value.is_null() && field.value.as_f64() != Some(0.0) {
                let limit = Override::new(&format!("scheduler-{key}"), &field.value.to_string());
                self.rate_limits.push(limit.map_err(|problem| field.error(&problem))?);
            }
        }
        Ok(())
    }

    fn profiles(&mut self, profiles: &Field<'_>) -> Result<(), String> {
        for profile in profiles.elements()? {
            if let Some(name) = profile.value["schedulerName"].as_str().filter(|name| *name != "default-scheduler") {
                self.ignored.push(format!("the profile {name}"));
                continue;
            }
            for (key, field) in profile.entries()? {
                match key {
                    "schedulerName" => {}
                    "percentageOfNodesToScore" => self.share_to_score(&field)?,
                    "plugins" => self.plugins(&field)?,
                    "pluginConfig" => field.elements()?.iter().try_for_each(|entry| self.arguments(entry))?,
                    _ => self.ignored.push(field.path),
                }
            }
        }
        Ok(())
    }

    /// Keys come in alphabetical order, which puts `multiPoint` before `score`, the one that overrides it.
    fn plugins(&mut self, plugins: &Field<'_>) -> Result<(), String> {
        for (point, set) in plugins.entries()? {
            for (change, list) in set.entries()? {
                for entry in list.elements()? {
                    self.plugin(point, change, &entry)?;
                }
            }
        }
        Ok(())
    }

    fn plugin(&mut self, point: &str, change: &str, entry: &Field<'_>) -> Result<(), String> {
        use ScorePlugin::{ImageLocality, NodeResourcesBalancedAllocation};
        let name = entry.get("name").text()?;
        let scorer = ScorePlugin::ALL.into_iter().find(|plugin| plugin.name() == name);
        let place = format!("{} ({name})", entry.path);
        match (point, change, scorer) {
            ("score", "disabled", None) if name == "*" => self.profile.weights.fill(0),
            ("score", "disabled", Some(plugin))
            | ("multiPoint", "disabled", Some(plugin @ (ImageLocality | NodeResourcesBalancedAllocation))) => {
                self.profile.weights[plugin as usize] = 0;
            }
            ("score" | "multiPoint", "enabled", Some(plugin)) => {
                self.profile.weights[plugin as usize] = entry.get("weight").number(0..=Profile::MOST_WEIGHT)?.max(1);
            }
            ("score" | "preScore", ..) => self.ignored.push(place),
            (_, "enabled", _) if scorer.is_some() || DEFAULT_PLUGINS.contains(&name) => {}
            _ => self.decisive.push(place),
        }
        Ok(())
    }

    fn arguments(&mut self, entry: &Field<'_>) -> Result<(), String> {
        let plugin = entry.get("name").text()?;
        for (key, field) in entry.get("args").entries()? {
            let place = format!("{plugin}'s {key}");
            match (plugin, key) {
                (_, "apiVersion" | "kind") => {}
                ("NodeResourcesFit", "scoringStrategy") => self.strategy(&field)?,
                ("InterPodAffinity", "hardPodAffinityWeight") => {
                    self.profile.hard_pod_affinity_weight = field.number(0..=100)?;
                }
                ("PodTopologySpread", "defaultingType") if *field.value == "System" => {}
                ("PodTopologySpread", "defaultConstraints") if any_is_hard(&field)? => self.decisive.push(place),
                ("NodeAffinity", "addedAffinity") if field.value.get(REQUIRED).is_some() => self.decisive.push(place),
                _ => self.ignored.push(place),
            }
        }
        Ok(())
    }

    fn strategy(&mut self, strategy: &Field<'_>) -> Result<(), String> {
        const TYPES: [&str; 3] = ["LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"];
        let keys = ["type", "resources", "requestedToCapacityRatio"];
        if let Some((key, _)) = strategy.entries()?.into_iter().find(|(key, _)| !keys.contains(key)) {
            return Err(strategy.error(&unknown("key", key, keys)));
        }
        let kind = strategy.get("type");
        self.profile.strategy = match kind.text()? {
            "LeastAllocated" => ScoringStrategy::LeastAllocated,
            "MostAllocated" => ScoringStrategy::MostAllocated,
            "RequestedToCapacityRatio" => shape(&strategy.get("requestedToCapacityRatio").get("shape"))?,
            other => return Err(kind.error(&unknown("strategy", other, TYPES))),
        };
        let resource = |each: &Field<'_>| -> Result<_, String> {
            Ok((Name::from(each.get("name").text()?), each.get("weight").number(0..=100)?.max(1)))
        };
        let resources: Vec<_> = strategy.get("resources").elements()?.iter().map(resource).collect::<Result<_, _>>()?;
        if !resources.is_empty() {
            self.profile.resources = resources;
        }
        Ok(())
    }
}

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";

/// Those of the default profile that give no score.
const DEFAULT_PLUGINS: [&str; 12] = [
    "DefaultBinder",
    "DefaultPreemption",
    "DynamicResources",
    "NodeName",
    "NodePorts",
    "NodeUnschedulable",
    "NodeVolumeLimits",
    "PrioritySort",
    "SchedulingGates",
    "VolumeBinding",
    "VolumeRestrictions",
    "VolumeZone",
];

fn any_is_hard(constraints: &Field<'_>) -> Result<bool, String> {
    Ok(constraints.elements()?.iter().any(|each| each.value["whenUnsatisfiable"] != "ScheduleAnyway"))
}

fn shape(field: &Field<'_>) -> Result<ScoringStrategy, String> {
    let point = |each: &Field<'_>| Ok((each.get("utilization").number(0..=100)?, each.get("score").number(0..=10)?));
    let points: Vec<_> = field.elements()?.iter().map(point).collect::<Result<_, String>>()?;
    if points.is_empty() || !points.is_sorted_by(|a, b| a.0 < b.0) {
        return Err(field.error("expected points in rising order of utilization"));
    }
    Ok(ScoringStrategy::RequestedToCapacityRatio(points))
}

#[cfg(test)]
mod tests;
