//! Holds generated files to their source, or rewrites them under `INSTA_UPDATE=always`.

use std::{env, fs};

use crate::support::{Sandbox, repository};

const START: &str = "<!-- Generated from here: INSTA_UPDATE=always cargo test --test docs -->\n";
const END: &str = "<!-- Generated up to here. -->\n";

/// What is outside the page's markers is written by hand, and stays.
pub fn check_section(path: &str, section: &str) {
    let page = fs::read_to_string(repository(path)).unwrap();
    let (before, rest) = page.split_once(START).expect("the first marker is gone");
    let (_, after) = rest.split_once(END).expect("the second marker is gone");
    check(path, &format!("{before}{START}{section}\n{END}{after}"));
}

pub fn check_timeline() {
    let sandbox = Sandbox::new();
    sandbox.copy("scenarios", "scenarios");
    sandbox.rehearse(&["run", "scenarios/gpu-pool-reservation.yaml", "--plot", "timeline.svg"]).exits(0);
    check("docs/timeline.svg", &sandbox.read("timeline.svg"));
}

fn check(path: &str, fresh: &str) {
    if fs::read_to_string(repository(path)).unwrap() != fresh {
        let may_update = env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
        assert!(may_update, "{path} is stale: run `INSTA_UPDATE=always cargo test --test docs`");
        fs::write(repository(path), fresh).unwrap();
    }
}
