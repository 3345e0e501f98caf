//! From a scenario and flags to what every command works on.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::flags::{ClusterFlags, PlanFlags, SimulationFlags};
use super::{Failure, output};
use crate::analysis::Options;
use crate::config::exceptions::ExceptionsFile;
use crate::config::plan_files::PlanFiles;
use crate::config::scenario::Scenario;
use crate::config::scheduler_config::SchedulerConfig;
use crate::config::settings::Override;
use crate::finding::Exceptions;
use crate::model::Cluster;
use crate::model::link::link;
use crate::model::new_node::DEFAULT_BOOT_TIME;
use crate::plan::Plan;
use crate::rehearsal::Rehearser;
use crate::report::AssumptionRow;
use crate::sim::{Autoscaler, Settings, place_manifests};
use crate::snapshot::{Inventory, Loaded, read_documents, read_snapshot, read_text};
use crate::study::peak::scale_to_maximum;
use crate::study::runs::default_count;
use crate::util::text::at_most;

pub(super) struct Prepared {
    pub scenario: Scenario,
    /// Pods from manifests are not placed yet: [`Prepared::stage`] does that.
    pub cluster: Cluster,
    pub inventory: Inventory,
    /// How many there were of each kind.
    pub objects: BTreeMap<&'static str, usize>,
    pub plan: Plan,
    pub settings: Settings,
    pub options: Options,
    pub audit_exceptions: Exceptions,
    pub runs: Option<NonZeroUsize>,
    /// What a report must add about settings that were overridden or could not be honoured.
    pub assumptions: Vec<AssumptionRow>,
    pub named_files: Vec<PathBuf>,
    plan_files: Arc<PlanFiles>,
}

/// The small files are read first, so that a slip in one does not wait for a large snapshot.
pub(super) fn prepare(source: &ClusterFlags, change: &PlanFlags, flags: &SimulationFlags) -> Result<Prepared, Failure> {
    let scenario = source.scenario.as_deref().map(Scenario::read).transpose()?.unwrap_or_default();
    let cluster_files = [scenario.cluster_files(), source.files.clone()].concat();
    let plan_file = change.plan.clone().or(scenario.plan_file().filter(|_| change.command.is_empty()));
    let scheduler_file = flags.scheduler_config.clone().or(scenario.scheduler_file());
    let exceptions_file = flags.exceptions.exceptions.clone().or(scenario.exceptions_file());
    let others = [&source.scenario, &plan_file, &scheduler_file, &exceptions_file].into_iter().flatten();
    let named_files = cluster_files.iter().chain(others).cloned().collect_vec();
    check_stdin(&named_files)?;

    let (plan, plan_files) = plan(&scenario, plan_file.as_deref(), &change.command)?;
    change.variables.iter().try_for_each(|(name, _)| plan.require_variable(name))?;
    let plan = plan.with_variables(&change.variables);
    let scheduler = scheduler(&scenario, scheduler_file.as_deref())?;
    let overrides = [scheduler.rate_limits.clone(), scenario.overrides()?, flags.overrides.clone()].concat();
    let today = flags.exceptions.today.unwrap_or_else(|| TimeZone::UTC.to_datetime(Timestamp::now()).date());
    let exceptions = exceptions_file.map(|path| ExceptionsFile::read(&path, today)).transpose()?.unwrap_or_default();
    let options = options(&scenario, source, flags, exceptions.run)?;
    let autoscaler = autoscaler(&scenario, flags)?;

    let Loaded { mut snapshot, inventory } = load(&scenario, &cluster_files)?;
    let version = source.kubernetes_version.or(scenario.document.control_plane.version.map(|it| it.0));
    snapshot.server_version = version.or(snapshot.server_version);
    snapshot.known_gaps.extend(scheduler.decisive.iter().map(|field| {
        format!("the scheduler configuration's {field} is not modelled, and it can decide whether a pod gets a node")
    }));
    let objects = snapshot.objects.iter().counts_by(|object| object.key().kind.names().name).into_iter().collect();
    let mut cluster = link(snapshot);

    let mut settings = settings(&scenario, flags, &cluster);
    overrides.iter().try_for_each(|each| each.apply(&mut settings.control_plane))?;
    let mut assumptions = assumptions(&overrides, &scheduler, &inventory);
    settings.scheduler = scheduler.profile;
    settings.autoscaler = autoscaler;
    if flags.hpa_max {
        let message = scale_to_maximum(&mut cluster, &settings)?;
        assumptions.push(AssumptionRow { topic: "peak".to_owned(), message });
    }
    let runs = flags.runs.or(scenario.document.runs.map(|it| it.0));
    Ok(Prepared {
        scenario,
        cluster,
        inventory,
        objects,
        plan,
        settings,
        options,
        audit_exceptions: exceptions.audit,
        runs,
        assumptions,
        named_files,
        plan_files,
    })
}

pub(super) fn check_stdin<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Failure> {
    if paths.into_iter().filter(|path| path.as_os_str() == "-").count() > 1 {
        return Err("standard input (-) is named twice, and can be read only once".into());
    }
    Ok(())
}

impl Prepared {
    pub fn rehearser(&self) -> Result<Rehearser, Failure> {
        let mut rehearser = Rehearser::new(self.cluster.clone(), self.settings.clone(), self.options.clone())?;
        self.count_described_pods(&mut rehearser.cluster);
        Ok(rehearser)
    }

    /// How many seeds to try.
    pub fn runs_on(&self, rehearser: &Rehearser) -> NonZeroUsize {
        self.runs.or(NonZeroUsize::new(default_count(&rehearser.cluster))).unwrap_or(NonZeroUsize::MIN)
    }

    /// The cluster as a plan would find it, for a command that rehearses nothing.
    pub fn placed(&self) -> Result<Cluster, Failure> {
        let mut cluster = self.cluster.clone();
        place_manifests(&mut cluster, &self.settings)?;
        self.count_described_pods(&mut cluster);
        Ok(cluster)
    }

    /// A short form states its pods as much as a snapshot does, whether or not it says where they start.
    fn count_described_pods(&self, cluster: &mut Cluster) {
        if !self.scenario.document.cluster.workloads.is_empty() {
            Arc::make_mut(&mut cluster.origin).pods_read = cluster.pods().len();
        }
    }

    /// The files that have been read, none of which an output may replace.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let in_folders = self.inventory.files_read.iter().map(PathBuf::from).collect();
        [self.named_files.clone(), in_folders, self.plan_files.read_so_far()].concat()
    }
}

fn load(scenario: &Scenario, files: &[PathBuf]) -> Result<Loaded, Failure> {
    // Only `reconstruct` gets here with neither a scenario nor a file.
    if files.is_empty() && !scenario.has_objects() && !scenario.origin.is_empty() {
        return Err(format!("{} has no cluster; give it a `cluster` section, or add -f PATH", scenario.origin).into());
    }
    let mut loaded = if files.is_empty() { Loaded::default() } else { read_snapshot(files)? };
    if scenario.has_objects() {
        scenario.add_objects(&mut loaded.snapshot)?;
    }
    Ok(loaded)
}

pub(super) fn read_plan(file: &Path) -> Result<(Plan, Arc<PlanFiles>), Failure> {
    plan(&Scenario::default(), Some(file), &[])
}

fn plan(scenario: &Scenario, file: Option<&Path>, command: &[String]) -> Result<(Plan, Arc<PlanFiles>), Failure> {
    let folder = match file {
        Some(file) => file.parent().unwrap_or(file),
        None if command.is_empty() => &scenario.folder,
        None => Path::new(""),
    };
    let files = Arc::new(PlanFiles::in_folder(folder));
    let plan = match (file, scenario.inline_plan()?) {
        (Some(file), _) => Plan::parse(&read_text(file)?, &file.display().to_string(), files.clone())?,
        _ if !command.is_empty() => Plan::from_words(command, files.clone())?,
        (None, Some(text)) => Plan::parse(&text, &scenario.origin, files.clone())?,
        (None, None) => Plan::default(),
    };
    Ok((plan, files))
}

fn scheduler(scenario: &Scenario, file: Option<&Path>) -> Result<SchedulerConfig, Failure> {
    let Some(file) = file else { return Ok(scenario.inline_scheduler()?.unwrap_or_default()) };
    let origin = file.display().to_string();
    let config = match &read_documents(&read_text(file)?, &origin)?[..] {
        [document] => SchedulerConfig::decode(document),
        documents => Err(format!("expected one KubeSchedulerConfiguration, but found {} documents", documents.len())),
    };
    Ok(config.map_err(|cause| format!("{origin}: {cause}"))?)
}

fn settings(scenario: &Scenario, flags: &SimulationFlags, cluster: &Cluster) -> Settings {
    let (timing, defaults) = (&scenario.document.timing, Settings::for_version(cluster.version()));
    Settings {
        seed: flags.seed.or(scenario.document.seed.map(|it| it.0)).unwrap_or(defaults.seed),
        pod_startup: flags.pod_startup.or(timing.pod_startup.map(|it| it.0)),
        workload_startups: if flags.pod_startup.is_some() { Vec::new() } else { scenario.startups() },
        pod_shutdown: flags.pod_shutdown.or(timing.pod_shutdown.map(|it| it.0)).unwrap_or(defaults.pod_shutdown),
        until: flags.until.or(timing.until.map(|it| it.0)).unwrap_or(defaults.until),
        ..defaults
    }
}

fn autoscaler(scenario: &Scenario, flags: &SimulationFlags) -> Result<Option<Autoscaler>, Failure> {
    let ranges = [scenario.pool_ranges()?, flags.autoscale.clone()].concat();
    let pools = ranges.into_iter().rev().unique_by(|range| range.pool).sorted_by_key(|range| range.pool).collect_vec();
    if pools.is_empty() && flags.autoscale_boot_time.is_some() {
        return Err("--autoscale-boot-time needs a pool to scale: add --autoscale POOL=MIN:MAX".into());
    }
    let in_scenario = scenario.document.autoscaler.as_ref().and_then(|form| form.boot_time).map(|it| it.0);
    let boot_time = flags.autoscale_boot_time.or(in_scenario).unwrap_or(DEFAULT_BOOT_TIME);
    Ok((!pools.is_empty()).then_some(Autoscaler { pools, boot_time }))
}

fn options(
    scenario: &Scenario,
    source: &ClusterFlags,
    flags: &SimulationFlags,
    exceptions: Exceptions,
) -> Result<Options, Failure> {
    let (document, defaults) = (&scenario.document, Options::default());
    Ok(Options {
        max_outage: flags.max_outage.or(document.timing.max_outage.map(|it| it.0)).unwrap_or(defaults.max_outage),
        window: flags.window.or(document.timing.window.map(|it| it.0)),
        pool_label: source.pool_label.or(document.cluster.pool_label.map(|it| it.0)),
        owner_label: flags.owner_label.or(document.cluster.owner_label.map(|it| it.0)),
        intents: scenario.intents()?,
        exceptions,
        services: scenario.services()?,
        stop_conditions: scenario.stop_conditions()?,
    })
}

fn assumptions(overrides: &[Override], scheduler: &SchedulerConfig, inventory: &Inventory) -> Vec<AssumptionRow> {
    let mut rows = Vec::new();
    if !inventory.unknown_fields.is_empty() {
        let fields = at_most(6, inventory.unknown_fields.keys());
        let message = format!("Passed over, as misspelt or newer than this program: {fields}.");
        rows.push(AssumptionRow { topic: "unknown fields".to_owned(), message });
    }
    if !overrides.is_empty() {
        let in_force = overrides.iter().rev().unique_by(|each| each.name).sorted_by_key(|each| each.name);
        let message = format!("Set: {}.", in_force.map(|each| format!("{}={}", each.name, each.value)).join(", "));
        rows.push(AssumptionRow { topic: "settings".to_owned(), message });
    }
    let unhonoured = scheduler.decisive.iter().chain(&scheduler.ignored).join("; ");
    if !unhonoured.is_empty() {
        let message = format!("Not honoured in the scheduler configuration: {unhonoured}.");
        output::say(&format!("warning: {message}"));
        rows.push(AssumptionRow { topic: "scheduler".to_owned(), message });
    }
    rows
}
