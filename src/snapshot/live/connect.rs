//! Finds the cluster and the credentials, as kubectl does.

use kube::client::AuthError;
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::{Client, Config};

use super::list::Api;
use super::{CaptureOptions, LiveError, causes};

pub(super) async fn connect(options: &CaptureOptions) -> Result<Api, LiveError> {
    // Past its first line a parse error quotes the file, tokens and all.
    let first_line = |error: KubeconfigError| causes(&error).lines().next().unwrap_or_default().to_owned();
    let mut config = config(options).await.map_err(first_line).map_err(LiveError::Kubeconfig)?;
    // The lists retry for themselves, as they must also start again when a continue token expires.
    config.default_retry = false;
    let server = config.cluster_url.to_string();
    // Making the client runs the credential plugin, which blocks.
    let client = tokio::task::spawn_blocking(|| Client::try_from(config).map_err(|error| describe(&error))).await;
    let client = client.map_err(|error| causes(&error)).flatten().map_err(LiveError::Kubeconfig)?;
    Ok(Api::new(client, server, options))
}

async fn config(options: &CaptureOptions) -> Result<Config, KubeconfigError> {
    let chosen = options.context.is_some() || std::env::var_os("KUBECONFIG").is_some_and(|paths| !paths.is_empty());
    let kubeconfig = match &options.kubeconfig {
        Some(path) => Kubeconfig::read_from(path)?,
        None => match Kubeconfig::read() {
            // A pod's own cluster never stands in for one that the user named.
            Err(error @ (KubeconfigError::FindPath | KubeconfigError::ReadConfig(..))) if !chosen => {
                return Config::incluster().map_err(|_| error);
            }
            other => other?,
        },
    };
    let context = KubeConfigOptions { context: options.context.clone(), ..KubeConfigOptions::default() };
    Config::from_custom_kubeconfig(kubeconfig, &context).await
}

/// kube's own message for a failed plugin quotes its output, which can hold a token.
pub(super) fn describe(error: &kube::Error) -> String {
    match error {
        kube::Error::Auth(AuthError::AuthExecRun { cmd, out }) => {
            let said = String::from_utf8_lossy(&out.stderr);
            format!("the credential plugin {cmd} failed ({}) {}", out.status, said.trim()).trim_end().to_owned()
        }
        kube::Error::Auth(AuthError::AuthExecParse(_)) => "the credential plugin printed no ExecCredential".to_owned(),
        other => causes(other),
    }
}
