//! The frame of every page: its head, its policy, the list of sections and the sections.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::chart;
use crate::util::sanitize::{one_line, sanitize_lines};

const STYLE: &str = concat!(include_str!("style.css"), include_str!("review/style.css"));
const SCRIPT: &str = include_str!("filter.js");

pub(crate) struct Page {
    /// What kind of page it is, such as `Change review`.
    pub title: String,
    /// What it was made from, a few words each.
    pub about: Vec<String>,
    /// The first screen, which starts with a [`banner`](super::banner).
    pub lead: Markup,
    pub sections: Vec<Section>,
}

pub(crate) struct Section {
    /// What links name it by: `#id`.
    pub id: &'static str,
    pub title: String,
    /// A sentence on how to read it.
    pub hint: String,
    pub body: Markup,
}

impl Section {
    pub fn new(id: &'static str, title: &str, hint: &str, body: Markup) -> Self {
        Self { id, title: title.to_owned(), hint: hint.to_owned(), body }
    }
}

impl Page {
    /// Puts a section after the one with this id, or last if the page has no such one.
    pub fn insert_after(&mut self, id: &str, section: Section) {
        let at = self.sections.iter().position(|it| it.id == id).map_or(self.sections.len(), |at| at + 1);
        self.sections.insert(at, section);
    }

    pub fn render(&self) -> String {
        // A browser hashes the script with its line ends normalised, however the source was checked out.
        let script = SCRIPT.replace('\r', "");
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; \
             base-uri 'none'; form-action 'none'",
            BASE64_STANDARD.encode(Sha256::digest(&script))
        );
        let about: Vec<_> = self.about.iter().map(|fact| one_line(fact, 120)).collect();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    title { (self.title) @if let Some(first) = about.first() { ": " (first) } }
                    // Without an icon of its own, a page that is served makes the browser ask for one.
                    link rel="icon" href="data:,";
                    style { (PreEscaped(STYLE.replace('\r', ""))) (PreEscaped(chart::theme())) }
                }
                body {
                    header { h1 { (self.title) } ul { @for fact in &about { li { (fact) } } } }
                    div #top .lead { (self.lead) }
                    (self.contents())
                    footer { "Made by kube-rehearse " (env!("CARGO_PKG_VERSION")) ". This file makes no request." }
                    script type="module" { (PreEscaped(script)) }
                }
            }
        };
        sanitize_lines(&page.into_string()) + "\n"
    }

    fn contents(&self) -> Markup {
        html! {
            nav aria-label="Sections" {
                a href="#top" { "Summary" }
                @for section in &self.sections { a href={ "#" (section.id) } { (section.title) } }
            }
            main {
                @for section in &self.sections {
                    section id=(section.id) {
                        h2 { (section.title) }
                        @if !section.hint.is_empty() { p.hint { (section.hint) } }
                        (section.body)
                    }
                }
            }
        }
    }
}
