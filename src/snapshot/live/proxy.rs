//! Which proxy leads to the API server, by the rules that Go gives kubectl.

use std::net::IpAddr;

use http::Uri;

/// The value of an environment variable.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// `stated` is the kubeconfig's `proxy-url`, which holds for any server.
pub(super) fn proxy_for(server: &Uri, stated: Option<&str>, environment: Environment) -> Result<Option<Uri>, String> {
    let set = |name: &str| environment(name).filter(|value| !value.is_empty());
    let variable = |name: &str| set(name).or_else(|| set(&name.to_lowercase()));
    let is_plain = server.scheme_str() == Some("http");
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']).to_lowercase();
    let port = server.port_u16().unwrap_or(if is_plain { 80 } else { 443 });
    let is_direct = host == "localhost"
        || address(&host).is_some_and(|address| address.is_loopback())
        || variable("NO_PROXY").is_some_and(|list| list.split(',').any(|entry| exempts(entry, &host, port)));
    let name = if is_plain { "HTTP_PROXY" } else { "HTTPS_PROXY" };
    let (source, url) = match (stated.filter(|url| !url.is_empty()), variable(name)) {
        (Some(url), _) => ("its proxy-url", url.to_owned()),
        (None, Some(url)) if !is_direct => (name, url),
        _ => return Ok(None),
    };
    let url = if url.contains("://") { url } else { format!("http://{url}") };
    // The URL can hold a password, so it is not quoted.
    match url.parse::<Uri>() {
        Ok(url) if matches!(url.scheme_str(), Some("http" | "https" | "socks5" | "socks5h")) => Ok(Some(url)),
        _ => Err(format!("{source} is not the URL of an http, https or socks5 proxy")),
    }
}

fn address(text: &str) -> Option<IpAddr> {
    text.parse().ok().map(|address: IpAddr| address.to_canonical())
}

/// Whether one entry of `NO_PROXY` covers the server. An entry that makes no sense covers nothing.
fn exempts(entry: &str, host: &str, port: u16) -> bool {
    let entry = entry.trim().to_lowercase();
    if let Some((network, length)) = entry.split_once('/') {
        let range = address(network).zip(length.parse().ok());
        return range.zip(address(host)).is_some_and(|((network, length), host)| is_within(host, network, length));
    }
    let (name, ports_agree) = match entry.rsplit_once(':').filter(|_| address(&entry).is_none()) {
        Some((name, stated)) => (name.trim_matches(['[', ']']), stated == port.to_string()),
        None => (entry.as_str(), true),
    };
    let names_agree = match (address(name), address(host)) {
        (None, None) if name.starts_with("*.") => host.ends_with(&name[1..]),
        (None, None) if name.starts_with('.') => host.ends_with(name),
        (None, None) => !name.is_empty() && (host == name || host.ends_with(&format!(".{name}"))),
        (stated, host) => stated == host,
    };
    entry == "*" || (names_agree && ports_agree)
}

fn is_within(host: IpAddr, network: IpAddr, length: u32) -> bool {
    match (host, network) {
        (IpAddr::V4(host), IpAddr::V4(network)) => (host.to_bits() ^ network.to_bits()).leading_zeros() >= length,
        (IpAddr::V6(host), IpAddr::V6(network)) => (host.to_bits() ^ network.to_bits()).leading_zeros() >= length,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(server: &str, stated: Option<&str>, variables: &[(&str, &str)]) -> Result<Option<String>, String> {
        let environment = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Ok(proxy_for(&server.parse().unwrap(), stated, &environment)?.map(|url| url.to_string()))
    }

    #[test]
    fn loopback_and_what_no_proxy_lists_are_reached_directly() {
        for (server, no_proxy, is_direct) in [
            ("localhost:6443", "", true),
            ("127.0.0.9", "", true),
            ("[::1]:6443", "", true),
            ("api.corp.example", "", false),
            ("api.corp.example", "*", true),
            ("api.corp.example", ",a b, Corp.Example ,", true),
            ("api.corp.example", "orp.example", false),
            ("api.corp.example", "*.corp.example", true),
            ("corp.example", ".corp.example", false),
            ("corp.example", "corp.example:443", true),
            ("corp.example:6443", "corp.example:443", false),
            ("192.0.2.7", "192.0.2.0/24", true),
            ("192.0.2.7", "192.0.2.8/29", false),
            ("192.0.2.7:6443", "192.0.2.7:6443", true),
            ("192.0.2.7", ".7", false),
            ("[2001:db8::1]", "2001:db8::/32", true),
            ("[2001:db8::1]", "2001:db8::1", true),
        ] {
            let proxy = chosen(&format!("https://{server}"), None, &[("https_proxy", "p:1"), ("no_proxy", no_proxy)]);
            assert_eq!(proxy, Ok((!is_direct).then(|| "http://p:1/".to_owned())), "{server} with {no_proxy}");
        }
    }

    #[test]
    fn the_scheme_chooses_the_variable_and_the_kubeconfig_overrules_both() {
        let variables = [("HTTP_PROXY", "plain:1"), ("HTTPS_PROXY", "ftp://user:secret@p")];
        assert_eq!(chosen("http://a", None, &variables), Ok(Some("http://plain:1/".into())));
        assert_eq!(chosen("https://localhost", Some("socks5://s:1"), &variables), Ok(Some("socks5://s:1/".into())));
        let refusal = chosen("https://a", None, &variables).unwrap_err();
        assert!(refusal.starts_with("HTTPS_PROXY is not") && !refusal.contains("secret"), "{refusal}");
    }
}
