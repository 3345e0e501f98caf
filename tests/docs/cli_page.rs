//! Makes the generated part of docs/reference/cli.md from `--help`.

use std::collections::BTreeMap;

use crate::help;

/// A group of flags that several commands share is given once, under the first of them.
pub fn section() -> String {
    let mut section = format!("\n## `rehearse`\n\n```text\n{}```\n", help::text(&[]));
    let mut first_with: BTreeMap<String, String> = BTreeMap::new();
    for command in help::commands() {
        let help = help::text(&[&command]);
        let mut own = Vec::new();
        let mut shared: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for paragraph in help.trim_end().split("\n\n") {
            let Some(group) = shareable_group(paragraph) else {
                own.push(paragraph);
                continue;
            };
            let first = first_with.entry(paragraph.to_owned()).or_insert_with(|| command.clone());
            if *first == command {
                own.push(paragraph);
            } else {
                shared.entry(first.clone()).or_default().push(format!("*{group}*"));
            }
        }
        section += &format!("\n## `rehearse {command}`\n\n```text\n{}\n```\n", own.join("\n\n"));
        for (first, groups) in shared {
            let groups = groups.join(", ");
            section +=
                &format!("\nIt also takes these groups of flags from [`{first}`](#rehearse-{first}): {groups}.\n");
        }
    }
    section
}

/// The heading of a paragraph of flags. Those that tell commands apart are always worth their room.
fn shareable_group(paragraph: &str) -> Option<&str> {
    let heading = paragraph.lines().next()?.strip_suffix(':')?;
    (!["Arguments", "Options", "Output"].contains(&heading)).then_some(heading)
}
