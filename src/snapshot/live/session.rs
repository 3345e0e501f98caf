//! A client whose credentials are renewed when the server refuses them.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, PoisonError};

use kube::{Client, Config};

use super::connect::describe;
use super::{causes, plugin};

/// A client, and how often the credentials had been renewed when it was made.
#[derive(Clone)]
pub(super) struct Login {
    pub client: Client,
    renewals: u32,
}

/// The connection to one API server, shared by the lists that run at once.
pub(super) struct Session {
    config: Config,
    current: RefCell<Login>,
    /// Locked while the plugin runs, so that lists which are refused together renew the credentials once.
    newest: Arc<Mutex<Option<Login>>>,
    /// The last login that is worth renewing: the first, or one that the server has accepted since.
    proven: Cell<u32>,
}

impl Session {
    pub async fn open(config: Config) -> Result<Self, String> {
        let newest = Arc::default();
        let first = log_in(config.clone(), Arc::clone(&newest), 0).await?;
        Ok(Self { config, current: RefCell::new(first), newest, proven: Cell::new(0) })
    }

    pub fn login(&self) -> Login {
        self.current.borrow().clone()
    }

    pub fn note_accepted(&self, login: &Login) {
        self.proven.set(self.proven.get().max(login.renewals));
    }

    /// After a 401. Says whether there are other credentials to try.
    pub async fn renew(&self, refused: &Login) -> Result<bool, String> {
        let user = &self.config.auth_info;
        if (user.exec.is_none() && user.token_file.is_none()) || refused.renewals > self.proven.get() {
            return Ok(false);
        }
        let renewed = log_in(self.config.clone(), Arc::clone(&self.newest), refused.renewals + 1).await?;
        self.current.replace(renewed);
        Ok(true)
    }
}

/// The plugin blocks, so it runs on a thread of its own.
async fn log_in(mut config: Config, newest: Arc<Mutex<Option<Login>>>, renewals: u32) -> Result<Login, String> {
    let made = tokio::task::spawn_blocking(move || -> Result<Login, String> {
        let mut newest = newest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(login) = newest.as_ref().filter(|login| login.renewals >= renewals) {
            return Ok(login.clone());
        }
        plugin::resolve(&mut config.auth_info)?;
        let client = Client::try_from(config).map_err(|error| describe(&error))?;
        Ok(newest.insert(Login { client, renewals }).clone())
    });
    made.await.map_err(|error| causes(&error))?
}
