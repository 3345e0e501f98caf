//! Finds the Markdown pages, and reads their links, headings and code.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::repository;

/// One Markdown file.
#[derive(Default)]
pub struct Page {
    /// From the repository's root.
    pub path: String,
    pub text: String,
    /// Where its links and images lead, as written.
    pub links: Vec<String>,
    /// The anchor that GitHub gives each heading.
    pub anchors: Vec<String>,
    pub blocks: Vec<CodeBlock>,
    pub inline_code: Vec<String>,
}

/// A fenced block, with what follows its opening fence as `info`.
pub struct CodeBlock {
    pub info: String,
    pub code: String,
}

/// The README, and every page under docs/ and at the top of a test suite.
pub fn all() -> Vec<Page> {
    let mut paths = vec!["README.md".to_owned()];
    collect("docs", 2, &mut paths);
    collect("tests", 1, &mut paths);
    paths.sort();
    paths.into_iter().map(Page::read).collect()
}

fn collect(folder: &str, levels_below: usize, paths: &mut Vec<String>) {
    for entry in fs::read_dir(repository(folder)).unwrap() {
        let path = format!("{folder}/{}", entry.unwrap().file_name().display());
        if path.ends_with(".md") {
            paths.push(path);
        } else if levels_below > 0 && Path::new(&repository(&path)).is_dir() {
            collect(&path, levels_below - 1, paths);
        }
    }
}

impl Page {
    fn read(path: String) -> Self {
        let text = fs::read_to_string(repository(&path)).unwrap();
        let mut page = Self { path, ..Self::default() };
        // The text since the latest heading or code block began.
        let mut content = String::new();
        let mut info = String::new();
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => content.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    content.clear();
                    info = if let CodeBlockKind::Fenced(info) = kind { info.into_string() } else { String::new() };
                }
                Event::Text(text) => content += &text,
                Event::Code(code) => {
                    content += &code;
                    page.inline_code.push(code.into_string());
                }
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&content),
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.push(CodeBlock { info: info.clone(), code: content.clone() });
                }
                _ => {}
            }
        }
        Self { text, ..page }
    }

    fn add_anchor(&mut self, heading: &str) {
        let mut plain = heading.to_lowercase().replace(' ', "-");
        plain.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let numbered = (1..).map(|number| format!("{plain}-{number}"));
        let anchor = [plain.clone()].into_iter().chain(numbered).find(|anchor| !self.anchors.contains(anchor));
        self.anchors.extend(anchor);
    }
}
