//! Runs a kubeconfig's credential plugin, as kubectl does.
//!
//! Left to itself, kube would run it three times for one client, and tell it of a terminal that is not there.

use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kube::config::{AuthInfo, ExecConfig, ExecInteractiveMode};
use serde_json::{Value, json};

use crate::snapshot::decode::yaml;

/// Replaces the user's plugin by the credentials that it issues. It blocks until the plugin ends.
pub(super) fn resolve(user: &mut AuthInfo) -> Result<(), String> {
    let has_own = user.token.is_some()
        || user.token_file.is_some()
        || user.username.is_some()
        || user.client_certificate.is_some()
        || user.client_certificate_data.is_some();
    let Some(plugin) = user.exec.take().filter(|_| !has_own) else { return Ok(()) };
    let name = plugin.command.as_deref().ok_or("its credential plugin has no command")?;
    let fault = |cause: &str| format!("the credential plugin {name} {cause}");
    let credential = run(name, &plugin).map_err(|cause| fault(&cause))?;
    let issued = |key: &str| credential["status"][key].as_str().filter(|text| !text.is_empty());
    user.token = issued("token").map(|token| token.to_owned().into());
    match issued("clientCertificateData").zip(issued("clientKeyData")) {
        Some((certificate, key)) => {
            user.client_certificate_data = Some(STANDARD.encode(certificate));
            user.client_key_data = Some(STANDARD.encode(key).into());
        }
        None if user.token.is_none() => return Err(fault("printed no ExecCredential with a token or a certificate")),
        None => {}
    }
    Ok(())
}

/// What the plugin prints. An error quotes neither that nor its arguments, as both can hold a token.
fn run(name: &str, plugin: &ExecConfig) -> Result<Value, String> {
    let interactive = match (&plugin.interactive_mode, io::stdin().is_terminal()) {
        (Some(ExecInteractiveMode::Never), _) => false,
        (Some(ExecInteractiveMode::Always), false) => {
            return Err("has interactiveMode: Always, and standard input is not a terminal".to_owned());
        }
        (_, has_terminal) => has_terminal,
    };
    let mut request =
        json!({"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": {"interactive": interactive}});
    if let Some(cluster) = &plugin.cluster {
        request["spec"]["cluster"] = json!(cluster);
    }
    let variables = plugin.env.iter().flatten().filter_map(|entry| entry.get("name").zip(entry.get("value")));
    let output = Command::new(name)
        .args(plugin.args.iter().flatten())
        .envs(variables)
        .env("KUBERNETES_EXEC_INFO", request.to_string())
        .stdin(if interactive { Stdio::inherit() } else { Stdio::null() })
        // A login that needs no terminal still shows its code or its link there.
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| match &plugin.install_hint {
            Some(hint) => format!("cannot be run: {error}\n{}", hint.trim_end()),
            None => format!("cannot be run: {error}"),
        })?;
    if !output.status.success() {
        return Err(format!("failed ({})", output.status));
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(serde_json::from_str(&printed).ok().or_else(|| yaml::parse(&printed).ok()).unwrap_or_default())
}
