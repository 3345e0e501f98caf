//! How `rehearse snapshot` reaches a server and proves who it is. Every server and proxy here is a mock on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use serde_json::{Value, json};

use crate::mock_api::{Fault, MockApi, Request};
use crate::support::{Ran, Sandbox};

/// A proxy that leads every tunnel to one mock, whatever was asked for.
struct MockProxy {
    address: String,
    tunnels: Arc<AtomicUsize>,
}

impl MockProxy {
    fn to(api: &MockApi) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap().to_string(), tunnels: Arc::default() };
        let (tunnels, target) = (proxy.tunnels.clone(), api.url.replace("http://", ""));
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                tunnels.fetch_add(1, Ordering::SeqCst);
                let server = TcpStream::connect(&target).unwrap();
                thread::spawn(move || tunnel(client, server));
            }
        });
        proxy
    }
}

fn tunnel(mut client: TcpStream, mut server: TcpStream) -> io::Result<()> {
    BufReader::new(&client).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).for_each(drop);
    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    let (mut from, mut to) = (client.try_clone()?, server.try_clone()?);
    thread::spawn(move || io::copy(&mut from, &mut to));
    io::copy(&mut server, &mut client)?;
    client.shutdown(Shutdown::Write)
}

/// Whether a capture goes through the proxy. `PROXY` in a value stands for its address.
fn is_proxied(host: &str, proxy_url: Option<&str>, variables: &[(&str, &str)]) -> bool {
    let api = MockApi::serve(Vec::new(), |_| None);
    let proxy = MockProxy::to(&api);
    let sandbox = api.sandbox(json!({}));
    let mut config: Value = serde_json::from_str(&sandbox.read("kubeconfig").replace("127.0.0.1", host)).unwrap();
    config["clusters"][0]["cluster"]["proxy-url"] = json!(proxy_url.map(|url| url.replace("PROXY", &proxy.address)));
    let mut command = sandbox.write("kubeconfig", config.to_string()).command(&["snapshot"]);
    for name in ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    for (name, value) in variables {
        command.env(name, value.replace("PROXY", &proxy.address));
    }
    Ran::of(&mut command).exits(0);
    proxy.tunnels.load(Ordering::SeqCst) > 0
}

#[test]
fn loopback_takes_no_proxy_but_that_of_its_kubeconfig() {
    assert!(!is_proxied("127.0.0.1", None, &[("HTTP_PROXY", "http://PROXY"), ("HTTPS_PROXY", "http://PROXY")]));
    assert!(is_proxied("127.0.0.1", Some("http://PROXY"), &[("NO_PROXY", "*")]));
}

/// `127.1` is a host name by the rules for proxies, and the C library turns it into 127.0.0.1 without asking anyone.
#[cfg(target_os = "linux")]
#[test]
fn a_proxy_needs_no_scheme_and_no_proxy_exempts_a_host() {
    assert!(is_proxied("127.1", None, &[("http_proxy", "PROXY"), ("NO_PROXY", "other,,")]));
    assert!(!is_proxied("127.1", None, &[("http_proxy", "PROXY"), ("no_proxy", "other, 127.1,")]));
}

#[test]
fn every_request_says_who_is_asking() {
    let api = MockApi::serve(Vec::new(), |_| None);
    api.sandbox(json!({})).rehearse(&["snapshot"]).exits(0);
    let expected = concat!("rehearse/", env!("CARGO_PKG_VERSION"));
    assert!(api.requests().iter().all(|request| request.user_agent == expected));
}

/// Its plugin notes what it is told in the file `calls`, and issues the tokens `t1`, `t2` and so on.
fn with_plugin(api: &MockApi, mode: &str) -> Sandbox {
    let script = r#"echo "$KUBERNETES_EXEC_INFO" >> calls; echo "{\"status\": {\"token\": \"t$(grep -c . calls)\"}}""#;
    let version = "client.authentication.k8s.io/v1";
    let plugin = json!({"apiVersion": version, "command": "sh", "args": ["-c", script], "interactiveMode": mode, "provideClusterInfo": true});
    api.sandbox(json!({"exec": plugin}))
}

#[cfg(unix)]
#[test]
fn a_plugin_runs_once_and_is_not_told_of_a_terminal_that_is_not_there() {
    let api = MockApi::serve(Vec::new(), |_| None);
    let sandbox = with_plugin(&api, "IfAvailable");
    sandbox.rehearse(&["snapshot"]).exits(0);
    let told: Value = serde_json::from_str(&sandbox.read("calls")).unwrap();
    assert_eq!(told["spec"], json!({"interactive": false, "cluster": {"server": api.url}}));
    with_plugin(&api, "Always").rehearse(&["snapshot"]).is_refused(&["not a terminal"]);
}

#[cfg(unix)]
#[test]
fn a_refused_token_is_renewed_once_for_all_the_lists() {
    let expires = |request: &Request| {
        let is_expired = match request.authorization.as_str() {
            "Bearer t1" => request.path != "/version",
            "Bearer t2" => request.resource() == "nodes",
            _ => false,
        };
        is_expired.then_some(Fault::Status(401))
    };
    let sandbox = with_plugin(&MockApi::serve(Vec::new(), expires), "Never");
    sandbox.rehearse(&["snapshot"]).exits(0);
    assert_eq!(sandbox.read("calls").lines().count(), 3);

    let sandbox = with_plugin(&MockApi::serve(Vec::new(), |_| Some(Fault::Status(401))), "Never");
    sandbox.rehearse(&["snapshot"]).is_refused(&["does not accept these credentials"]);
    assert_eq!(sandbox.read("calls").lines().count(), 2);
}
