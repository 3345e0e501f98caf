//! Finds the cluster and the credentials, as kubectl does.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kube::Config;
use kube::client::AuthError;
use kube::config::{ExecAuthCluster, Kubeconfig, KubeconfigError};

use super::list::Api;
use super::proxy::proxy_for;
use super::session::Session;
use super::{CaptureOptions, LiveError, causes};

pub(super) async fn connect(options: &CaptureOptions) -> Result<Api, LiveError> {
    // Past its first line a parse error quotes the file, tokens and all.
    let first_line = |error: KubeconfigError| causes(&error).lines().next().unwrap_or_default().to_owned();
    let (mut config, proxy) = config(options).map_err(first_line).map_err(LiveError::Kubeconfig)?;
    let proxy = proxy_for(&config.cluster_url, proxy.as_deref(), &|name| std::env::var(name).ok());
    config.proxy_url = proxy.map_err(LiveError::Kubeconfig)?;
    // The lists retry for themselves, as they must also start again when a continue token expires.
    config.default_retry = false;
    let server = config.cluster_url.to_string();
    let session = Session::open(config).await.map_err(LiveError::Kubeconfig)?;
    Ok(Api::new(session, server, options))
}

/// How to reach the cluster, and its `proxy-url`.
fn config(options: &CaptureOptions) -> Result<(Config, Option<String>), KubeconfigError> {
    let chosen = options.context.is_some() || std::env::var_os("KUBECONFIG").is_some_and(|paths| !paths.is_empty());
    let kubeconfig = match &options.kubeconfig {
        Some(path) => Kubeconfig::read_from(path)?,
        None => match Kubeconfig::read() {
            // A pod's own cluster never stands in for one that the user named.
            Err(error @ (KubeconfigError::FindPath | KubeconfigError::ReadConfig(..))) if !chosen => {
                return Ok((Config::incluster().map_err(|_| error)?, None));
            }
            other => other?,
        },
    };
    of_context(kubeconfig, options.context.clone())
}

/// kube's own loader applies other rules for proxies, and refuses a `NO_PROXY` that kubectl accepts.
fn of_context(file: Kubeconfig, context: Option<String>) -> Result<(Config, Option<String>), KubeconfigError> {
    let name = context.or(file.current_context).ok_or(KubeconfigError::CurrentContextNotSet)?;
    let context = file.contexts.into_iter().find(|it| it.name == name).and_then(|it| it.context);
    let context = context.ok_or(KubeconfigError::LoadContext(name))?;
    let cluster = file.clusters.into_iter().find(|it| it.name == context.cluster).and_then(|it| it.cluster);
    let cluster = cluster.ok_or(KubeconfigError::LoadClusterOfContext(context.cluster))?;
    let user = file.auth_infos.into_iter().find(|it| Some(&it.name) == context.user.as_ref());
    let described = ExecAuthCluster::try_from(&cluster)?;

    let server = cluster.server.ok_or(KubeconfigError::MissingClusterUrl)?;
    let mut config = Config::new(server.parse().map_err(KubeconfigError::ParseClusterUrl)?);
    config.root_cert = described.certificate_authority_data.as_deref().map(certificates);
    config.accept_invalid_certs = cluster.insecure_skip_tls_verify.unwrap_or(false);
    config.disable_compression = cluster.disable_compression.unwrap_or(false);
    config.tls_server_name = cluster.tls_server_name;
    config.auth_info = user.and_then(|it| it.auth_info).unwrap_or_default();
    if let Some(plugin) = config.auth_info.exec.as_mut().filter(|plugin| plugin.provide_cluster_info) {
        plugin.cluster = Some(described);
    }
    Ok((config, cluster.proxy_url))
}

/// The certificates of a PEM file, as DER. One that is damaged vouches for no server.
fn certificates(pem: &[u8]) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(pem);
    let bodies = text.split("-----BEGIN CERTIFICATE-----").skip(1).filter_map(|rest| rest.split("-----").next());
    bodies.filter_map(|body| STANDARD.decode(body.split_whitespace().collect::<String>()).ok()).collect()
}

/// kube's own message for the failed command of an `auth-provider` quotes its output, which can hold a token.
pub(super) fn describe(error: &kube::Error) -> String {
    match error {
        kube::Error::Auth(AuthError::AuthExecRun { cmd, out }) => {
            let said = String::from_utf8_lossy(&out.stderr);
            format!("the credential plugin {cmd} failed ({}) {}", out.status, said.trim()).trim_end().to_owned()
        }
        other => causes(other),
    }
}
