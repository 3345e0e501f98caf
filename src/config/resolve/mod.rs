//! From a scenario and flags to what every command works on.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::desired::DesiredFiles;
use super::exceptions::ExceptionsFile;
use super::identity::staleness;
use super::operators::{custom_kinds, read_profiles};
use super::scenario::Scenario;
use super::scheduler_config::SchedulerConfig;
use super::settings::Override;
use super::{Config, ConfigError, LoadedPlan, PlanSource, RollChoice, SchedulerSource, peak};
use crate::analysis::Options;
use crate::analysis::replacement::described;
use crate::finding::{Assumption, Exceptions, Finding, Topic};
use crate::model::link::link_and_digest;
use crate::model::new_node::{DEFAULT_BOOT_TIME, NodeTemplate};
use crate::model::operators::profile::OperatorProfile;
use crate::model::operators::recognise;
use crate::model::{Cluster, Identity, Keeping, Millis, Name, PoolLabel, Snapshot, utc};
use crate::plan::Plan;
use crate::rehearsal::{Rehearser, RunError};
use crate::sim::{Autoscaler, Settings, Until, place_manifests};
use crate::snapshot::{Inventory, LoadedSnapshot, is_stdin, read_snapshot_keeping};
use crate::util::text::at_most;

/// The cluster, the plan and the settings of a command, read and checked.
pub(crate) struct Setup {
    pub scenario: Scenario,
    /// Pods from manifests are not placed yet: [`Setup::rehearser`] and [`Setup::placed_cluster`] do that.
    pub cluster: Cluster,
    pub inventory: Inventory,
    /// How many objects there were of each kind.
    pub objects: BTreeMap<&'static str, usize>,
    pub plan: Plan,
    pub roll: RollChoice,
    pub settings: Settings,
    pub options: Options,
    pub audit_exceptions: Exceptions,
    /// How many seeds to try, if the user said.
    pub runs: Option<NonZeroUsize>,
    /// How long the scenario lets a search take.
    pub time_limit: Option<Millis>,
    pub seed_is_given: bool,
    /// The approved report.
    pub against: Option<PathBuf>,
    /// The digest of the snapshot.
    digest: Option<Name>,
    /// The digest of the manifests of `--apply` and `--base`.
    pub manifests_digest: Option<Name>,
    /// The files that the flags and the scenario name.
    named_files: Vec<PathBuf>,
    /// The files of `--apply` and `--base`, those in their folders included.
    manifest_files: Vec<PathBuf>,
    /// The plan as it was read, which knows the files that it has named since.
    loaded_plan: LoadedPlan,
}

/// Merges the flags over the scenario, and reads all that they name. The small files are read first, so that a slip
/// in one does not wait for a large snapshot.
pub(crate) fn resolve(scenario_file: Option<&Path>, flags: Config, warn: &dyn Fn(&str)) -> Result<Setup, ConfigError> {
    let scenario = scenario_file.map(Scenario::read).transpose()?.unwrap_or_default();
    let names_boot_time = flags.autoscale_boot_time.is_some();
    let config = Config::merge(scenario.config()?, flags)?;
    let named_files = named_files(&config, scenario_file);
    check_stdin(&named_files)?;

    let loaded_plan = LoadedPlan::of(config.plan.as_ref(), &scenario, config.inputs())?;
    let plan = configured_plan(&loaded_plan.plan, &config)?;
    let mut desired = DesiredFiles::read(&config)?;
    let manifest_files = std::mem::take(&mut desired.read);
    let manifests_digest = desired.digest();
    let scheduler = match &config.scheduler {
        Some(SchedulerSource::File(path)) => SchedulerConfig::read(path)?,
        Some(SchedulerSource::Inline) => scenario.inline_scheduler()?,
        None => SchedulerConfig::default(),
    };
    let profiles = read_profiles(&config.operator_files)?;
    let today = config.today.unwrap_or_else(|| TimeZone::UTC.to_datetime(Timestamp::now()).date());
    let exceptions = match &config.exceptions_file {
        Some(path) => ExceptionsFile::read(path, today)?,
        None => ExceptionsFile::default(),
    };

    let LoadedSnapshot { snapshot, inventory } = load(&config, &scenario, &scheduler, &plan, custom_kinds(&profiles))?;
    let objects = count_kinds(&snapshot);
    let now = Millis(Timestamp::now().as_millisecond());
    let staleness = config.max_age.and_then(|most| staleness(snapshot.taken_at, most, now));
    let (mut cluster, digest) = link_and_digest(snapshot);
    recognise(&mut cluster, &profiles);
    let plan = plan.after_sync(desired.against(&cluster)?);

    let overrides = [&scheduler.rate_limits[..], &config.overrides].concat();
    let settings = settings(&config, &scheduler, &overrides, &cluster)?;
    let has_karpenter = || !cluster.policies.node_pools.is_empty() || !cluster.unseen_node_pools().is_empty();
    if names_boot_time && settings.autoscaler.is_none() && !has_karpenter() {
        let cause = "--autoscale-boot-time needs a pool to scale: add --autoscale POOL=MIN:MAX";
        return Err(ConfigError::Invalid(cause.to_owned()));
    }
    let mut assumptions = Vec::new();
    assumptions.extend(unknown_fields(&inventory));
    assumptions.extend(overridden(&overrides));
    assumptions.extend(described(&settings.pool_templates));
    assumptions.extend(unhonoured(&scheduler).inspect(|assumption| warn(&assumption.message)));
    assumptions.extend(unmatched(&profiles, &cluster).inspect(|assumption| warn(&assumption.message)));
    if config.hpa_max {
        assumptions.push(peak::scale_to_maximum(&mut cluster, &settings)?);
    }
    Ok(Setup {
        scenario,
        cluster,
        inventory,
        objects,
        plan,
        roll: config.roll.clone(),
        settings,
        runs: config.runs,
        time_limit: config.time_limit,
        seed_is_given: config.seed.is_some(),
        against: config.against.clone(),
        digest,
        manifests_digest,
        options: options(config, exceptions.run, assumptions, staleness),
        audit_exceptions: exceptions.audit,
        named_files,
        manifest_files,
        loaded_plan,
    })
}

/// Refuses paths among which standard input stands twice.
pub(crate) fn check_stdin(paths: &[PathBuf]) -> Result<(), ConfigError> {
    if paths.iter().filter(|path| is_stdin(path)).count() > 1 {
        return Err(ConfigError::Invalid("standard input (-) is named twice, and can be read only once".to_owned()));
    }
    Ok(())
}

impl Setup {
    /// A rehearser of the cluster. It carries the assumptions that were made on the way here into every report.
    pub fn rehearser(&self) -> Result<Rehearser, RunError> {
        Rehearser::new(self.cluster.clone(), self.settings.clone(), self.options.clone())
    }

    /// The cluster as a plan would find it, for a command that rehearses nothing.
    pub fn placed_cluster(&self) -> Result<Cluster, RunError> {
        let mut cluster = self.cluster.clone();
        place_manifests(&mut cluster, &self.settings)?;
        Ok(cluster)
    }

    /// Ask once the plan has run, as its digest covers the files that it reads.
    pub fn identity(&self) -> Identity {
        let taken_at = self.cluster.origin.taken_at.map(|at| utc(at).as_str().into());
        Identity { taken_at, digest: self.digest, plan_digest: self.loaded_plan.digest(self.manifests_digest) }
    }

    /// The files that have been read, none of which an output may replace.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = self.named_files.clone();
        inputs.extend_from_slice(&self.manifest_files);
        inputs.extend(self.inventory.files_read.iter().map(PathBuf::from));
        inputs.extend(self.loaded_plan.files_read());
        inputs
    }

    /// What a page says that it was made from: the named files and these `others`, and the scenario's description. A
    /// page is passed around, so it leaves out the files' folders.
    pub fn about(&self, others: &[PathBuf]) -> Vec<String> {
        let name = |path: &PathBuf| match path.file_name().unwrap_or(path.as_os_str()) {
            name if name == "-" => "standard input".to_owned(),
            name => name.to_string_lossy().into_owned(),
        };
        let mut about = vec![at_most(4, self.named_files.iter().chain(others).map(name))];
        about.extend(self.scenario.document.description.clone());
        about
    }
}

fn named_files(config: &Config, scenario_file: Option<&Path>) -> Vec<PathBuf> {
    let mut files = config.cluster_files.clone();
    files.extend(scenario_file.map(Path::to_owned));
    files.extend(config.apply.iter().chain(&config.base).cloned());
    if let Some(PlanSource::File(path)) = &config.plan {
        files.push(path.clone());
    }
    if let Some(SchedulerSource::File(path)) = &config.scheduler {
        files.push(path.clone());
    }
    files.extend(config.exceptions_file.clone());
    files.extend(config.against.clone());
    files.extend(config.operator_files.iter().cloned());
    files
}

/// The plan with the user's rollback, if it has a use for each of the user's inputs.
fn configured_plan(plan: &Plan, config: &Config) -> Result<Plan, ConfigError> {
    for (name, _) in &config.variables {
        plan.require_variable(name).map_err(ConfigError::Invalid)?;
    }
    if let (Some(at), Some(Until::Time(end))) = (config.rollback_at, config.until)
        && end <= at
    {
        let cause = format!("the run would stop at {end}, before the rollback at {at} is done; raise --until");
        return Err(ConfigError::Invalid(cause));
    }
    plan.require_format(&config.inputs()).map_err(ConfigError::Invalid)?;
    Ok(plan.rolled_back_at(config.rollback_at))
}

/// The objects of the files and of the scenario.
fn load(
    config: &Config,
    scenario: &Scenario,
    scheduler: &SchedulerConfig,
    plan: &Plan,
    custom_kinds: Vec<String>,
) -> Result<LoadedSnapshot, ConfigError> {
    let files = &config.cluster_files;
    // Only `reconstruct` gets here with neither a scenario nor a file.
    if files.is_empty() && !scenario.has_objects() && !scenario.origin.is_empty() {
        let cause = format!("{} has no cluster; give it a `cluster` section, or add -f PATH", scenario.origin);
        return Err(ConfigError::Invalid(cause));
    }
    // A sync goes by who set each field of an object, which only the object as it was written tells.
    let keeping =
        plan.may_ask_for().max(if config.apply.is_empty() { Keeping::Nothing } else { Keeping::AllButPodsAndEvents });
    let mut loaded =
        if files.is_empty() { LoadedSnapshot::default() } else { read_snapshot_keeping(files, keeping, custom_kinds)? };
    let snapshot = &mut loaded.snapshot;
    if scenario.has_objects() {
        scenario.add_objects(snapshot)?;
    }
    snapshot.server_version = config.kubernetes_version.or(snapshot.server_version);
    snapshot.known_gaps.extend(scheduler.decisive.iter().map(|field| {
        format!("the scheduler configuration's {field} is not modelled, and it can decide whether a pod gets a node")
    }));
    Ok(loaded)
}

fn count_kinds(snapshot: &Snapshot) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for object in &snapshot.objects {
        *counts.entry(object.key().kind.names().name).or_default() += 1;
    }
    counts
}

fn settings(
    config: &Config,
    scheduler: &SchedulerConfig,
    overrides: &[Override],
    cluster: &Cluster,
) -> Result<Settings, ConfigError> {
    let mut defaults = Settings::for_version(cluster.version());
    for setting in overrides {
        setting.apply(&mut defaults.control_plane).map_err(ConfigError::Invalid)?;
    }
    Ok(Settings {
        seed: config.seed.unwrap_or(defaults.seed),
        pod_startup: config.pod_startup,
        workload_startups: config.workload_startups.clone(),
        pod_shutdown: config.pod_shutdown.unwrap_or(defaults.pod_shutdown),
        until: config.until.unwrap_or(defaults.until),
        scheduler: scheduler.profile.clone(),
        pool_label: PoolLabel(config.pool_label),
        pool_templates: pool_templates(config, cluster)?,
        autoscaler: autoscaler(config),
        karpenter_boot_time: config.autoscale_boot_time.unwrap_or(DEFAULT_BOOT_TIME),
        ..defaults
    })
}

fn pool_templates(config: &Config, cluster: &Cluster) -> Result<Vec<Arc<NodeTemplate>>, ConfigError> {
    let mut templates = Vec::new();
    for description in config.pool_templates.iter().rev().unique_by(|it| it.pool) {
        let template = description.template(cluster, PoolLabel(config.pool_label)).map_err(ConfigError::Invalid)?;
        templates.insert(0, Arc::new(template));
    }
    Ok(templates)
}

fn autoscaler(config: &Config) -> Option<Autoscaler> {
    let mut by_pool = BTreeMap::new();
    for range in &config.autoscale {
        by_pool.insert(range.pool, *range);
    }
    (!by_pool.is_empty()).then(|| Autoscaler {
        pools: by_pool.into_values().collect(),
        boot_time: config.autoscale_boot_time.unwrap_or(DEFAULT_BOOT_TIME),
        max_provision_time: config.autoscale_max_provision_time.unwrap_or(Millis::minutes(15)),
        enforces_minimum: config.autoscale_enforce_min,
    })
}

fn options(
    config: Config,
    exceptions: Exceptions,
    assumptions: Vec<Assumption>,
    staleness: Option<Finding>,
) -> Options {
    Options {
        max_outage: config.max_outage.unwrap_or(Options::default().max_outage),
        window: config.window,
        owner_label: config.owner_label,
        intents: config.intents,
        exceptions,
        services: config.services,
        stop_conditions: config.stop_conditions,
        assumptions,
        staleness,
    }
}

fn unknown_fields(inventory: &Inventory) -> Option<Assumption> {
    let fields = &inventory.unknown_fields;
    (!fields.is_empty()).then(|| Assumption {
        topic: Topic::UnknownFields,
        message: format!("Passed over, as misspelt or newer than this program: {}.", at_most(6, fields.keys())),
    })
}

fn overridden(overrides: &[Override]) -> Option<Assumption> {
    let mut in_force = BTreeMap::new();
    for (index, setting) in overrides.iter().enumerate() {
        in_force.insert(setting.name, index);
    }
    let list = in_force.iter().map(|(name, index)| format!("{name}={}", overrides[*index].value)).join(", ");
    (!list.is_empty()).then(|| Assumption { topic: Topic::Settings, message: format!("Set: {list}.") })
}

/// The user's own profiles that no pod or workload falls to. One with no members only turns a bundled one off.
fn unmatched(profiles: &[Arc<OperatorProfile>], cluster: &Cluster) -> Option<Assumption> {
    let is_used = |profile: &Arc<OperatorProfile>| {
        let of_workloads = cluster.workloads().ids().filter_map(|id| cluster.profile_of_workload(id));
        let of_pods = cluster.pods().ids().filter_map(|id| cluster.profile_of(id));
        of_workloads.chain(of_pods).any(|it| Arc::ptr_eq(&it.profile, profile))
    };
    let unused = profiles.iter().filter(|it| it.file.is_some() && !it.members.is_empty() && !is_used(it));
    let names: Vec<String> =
        unused.map(|it| format!("{} in {}", it.name.0, it.file.as_deref().unwrap_or_default())).collect();
    (!names.is_empty()).then(|| Assumption {
        topic: Topic::Operators,
        message: format!(
            "No pod matches the operator profile {}. Check its members' `pods` and `owner` against the pods' labels and \
             owners.",
            names.join(", or ")
        ),
    })
}

fn unhonoured(scheduler: &SchedulerConfig) -> Option<Assumption> {
    let fields = [&scheduler.decisive[..], &scheduler.ignored].concat().join("; ");
    (!fields.is_empty()).then(|| Assumption {
        topic: Topic::Scheduler,
        message: format!("Not honoured in the scheduler configuration: {fields}."),
    })
}

#[cfg(test)]
mod tests;
