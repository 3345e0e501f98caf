//! Amounts of CPU, memory and the rest, as the scheduler counts them.

use crate::model::Name;
use crate::model::values::keys;

/// Amounts of resources, with CPU in millicores and everything else in whole units. Arithmetic saturates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Resources {
    pub cpu: i64,
    pub memory: i64,
    pub ephemeral_storage: i64,
    /// Extended resources and huge pages, sorted by name, with no zero amounts.
    extended: Vec<(Name, i64)>,
}

impl Resources {
    pub fn get(&self, name: Name) -> i64 {
        match name.as_str() {
            "cpu" => self.cpu,
            "memory" => self.memory,
            "ephemeral-storage" => self.ephemeral_storage,
            _ => self.extended.iter().find(|(held, _)| *held == name).map_or(0, |(_, amount)| *amount),
        }
    }

    pub fn set(&mut self, name: Name, amount: i64) {
        match name.as_str() {
            "cpu" => self.cpu = amount,
            "memory" => self.memory = amount,
            "ephemeral-storage" => self.ephemeral_storage = amount,
            _ => {
                self.extended.retain(|(held, _)| *held != name);
                if amount != 0 {
                    let at = self.extended.partition_point(|(held, _)| *held < name);
                    self.extended.insert(at, (name, amount));
                }
            }
        }
    }

    pub fn extended(&self) -> &[(Name, i64)] {
        &self.extended
    }

    pub fn has_gpu(&self) -> bool {
        self.extended
            .iter()
            .any(|(name, amount)| *amount > 0 && (name.contains("gpu") || name.starts_with("nvidia.com/")))
    }

    /// Every amount that is not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Name, i64)> + '_ {
        [(*keys::CPU, self.cpu), (*keys::MEMORY, self.memory), (*keys::EPHEMERAL_STORAGE, self.ephemeral_storage)]
            .into_iter()
            .filter(|(_, amount)| *amount != 0)
            .chain(self.extended.iter().copied())
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.combine(other, i64::saturating_add);
    }

    #[inline]
    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, i64::saturating_sub);
    }

    pub fn raise_to(&mut self, other: &Self) {
        self.combine(other, i64::max);
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, with: fn(i64, i64) -> i64) {
        self.cpu = with(self.cpu, other.cpu);
        self.memory = with(self.memory, other.memory);
        self.ephemeral_storage = with(self.ephemeral_storage, other.ephemeral_storage);
        if !other.extended.is_empty() {
            self.combine_extended(other, with);
        }
    }

    fn combine_extended(&mut self, other: &Self, with: fn(i64, i64) -> i64) {
        for &(name, amount) in &other.extended {
            self.set(name, with(self.get(name), amount));
        }
    }
}

impl FromIterator<(Name, i64)> for Resources {
    fn from_iter<T: IntoIterator<Item = (Name, i64)>>(amounts: T) -> Self {
        let mut resources = Self::default();
        amounts.into_iter().for_each(|(name, amount)| resources.set(name, amount));
        resources
    }
}

/// Requests as a manifest states them, sorted by name. Unlike [`Resources`] it tells a stated 0 from nothing stated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Requests(Vec<(Name, i64)>);

impl Requests {
    pub fn get(&self, name: Name) -> Option<i64> {
        self.iter().find(|(held, _)| *held == name).map(|(_, amount)| amount)
    }

    pub fn set(&mut self, name: Name, amount: i64) {
        match self.0.binary_search_by_key(&name, |(held, _)| *held) {
            Ok(at) => self.0[at].1 = amount,
            Err(at) => self.0.insert(at, (name, amount)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, i64)> + '_ {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Name, i64)> for Requests {
    fn from_iter<T: IntoIterator<Item = (Name, i64)>>(amounts: T) -> Self {
        let mut requests = Self::default();
        amounts.into_iter().for_each(|(name, amount)| requests.set(name, amount));
        requests
    }
}

/// An amount as a manifest would write it: `1500m`, `2`, `128Mi`.
pub(crate) fn format_quantity(resource: Name, amount: i64) -> String {
    if resource == *keys::CPU {
        return if amount % 1000 == 0 { (amount / 1000).to_string() } else { format!("{amount}m") };
    }
    let in_bytes = is_in_bytes(resource);
    let units = [(1 << 40, "Ti"), (1 << 30, "Gi"), (1 << 20, "Mi"), (1 << 10, "Ki")];
    match units.into_iter().find(|(size, _): &(i64, _)| in_bytes && amount != 0 && amount % size == 0) {
        Some((size, unit)) => format!("{}{unit}", amount / size),
        None => amount.to_string(),
    }
}

/// The same for a sentence. Bytes that are no round number are rounded down: `~700Mi`, `~88.9Gi`.
pub(crate) fn rough_quantity(resource: Name, amount: i64) -> String {
    let mebibytes = amount >> 20;
    match mebibytes {
        _ if !is_in_bytes(resource) || mebibytes < 1 || amount % (1 << 20) == 0 => format_quantity(resource, amount),
        ..10_240 => format!("~{mebibytes}Mi"),
        _ => format!("~{}.{}Gi", mebibytes / 1024, mebibytes % 1024 * 10 / 1024),
    }
}

fn is_in_bytes(resource: Name) -> bool {
    resource == *keys::MEMORY || resource == *keys::EPHEMERAL_STORAGE || resource.starts_with("hugepages-")
}
