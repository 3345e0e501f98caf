//! Follows the relative links of every page.

use std::path::{Path, PathBuf};

use crate::page::{self, Page};
use crate::support::repository;

pub fn every_one_resolves() {
    let pages = page::all();
    let mut broken = Vec::new();
    for page in &pages {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let resolves = match (target(page, link), link.split_once('#')) {
                (None, _) => false,
                (Some(_), None) => true,
                (Some(file), Some((_, anchor))) => {
                    pages.iter().any(|other| file_of(other) == file && other.anchors.iter().any(|own| own == anchor))
                }
            };
            if !resolves {
                broken.push(format!("{}: {link}", page.path));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere: {broken:#?}");
}

pub fn the_index_has_every_page() {
    let pages = page::all();
    let index = pages.iter().find(|page| page.path == "docs/README.md").unwrap();
    let listed: Vec<_> = index.links.iter().filter_map(|link| target(index, link)).collect();
    let others = pages.iter().filter(|page| page.path.starts_with("docs/") && page.path != index.path);
    let missing: Vec<_> = others.filter(|page| !listed.contains(&file_of(page))).map(|page| &page.path).collect();
    assert!(missing.is_empty(), "docs/README.md does not link to {missing:?}");
}

fn file_of(page: &Page) -> PathBuf {
    Path::new(&repository(&page.path)).canonicalize().unwrap()
}

/// The file that a link names, if it exists within the repository.
fn target(page: &Page, link: &str) -> Option<PathBuf> {
    let file = match link.split('#').next().unwrap() {
        "" => file_of(page),
        path => file_of(page).with_file_name(path).canonicalize().ok()?,
    };
    file.starts_with(Path::new(&repository("")).canonicalize().unwrap()).then_some(file)
}
