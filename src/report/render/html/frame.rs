//! The frame of every page: its head, its policy, its script and the list of its sections.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::chart;
use crate::util::sanitize::{one_line, sanitize_lines};

const STYLE: &str = concat!(include_str!("style.css"), include_str!("review.css"));
const SCRIPT: &str = include_str!("filter.js");

/// `lead` is the first screen, and `contents` has the id and the title of each section in `main`.
pub(super) fn page(title: &str, about: &[String], lead: &Markup, contents: &[(String, &str)], main: &Markup) -> String {
    // A browser hashes the script with its line ends normalised, however the source was checked out.
    let script = SCRIPT.replace('\r', "");
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; \
         base-uri 'none'; form-action 'none'",
        BASE64_STANDARD.encode(Sha256::digest(&script))
    );
    let about: Vec<_> = about.iter().map(|fact| one_line(fact, 120)).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) @if let Some(first) = about.first() { ": " (first) } }
                // Without an icon of its own, a page that is served makes the browser ask for one.
                link rel="icon" href="data:,";
                style { (PreEscaped(STYLE.replace('\r', ""))) (PreEscaped(chart::theme())) }
            }
            body {
                header { h1 { (title) } ul { @for fact in &about { li { (fact) } } } }
                div #top .lead { (lead) }
                nav aria-label="Sections" {
                    a href="#top" { "Summary" }
                    @for (id, title) in contents { a href={ "#" (id) } { (title) } }
                }
                main { (main) }
                footer { "Made by kube-rehearse " (env!("CARGO_PKG_VERSION")) ". This file makes no request." }
                script type="module" { (PreEscaped(script)) }
            }
        }
    };
    sanitize_lines(&page.into_string()) + "\n"
}
