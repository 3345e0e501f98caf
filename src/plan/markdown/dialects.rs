//! Takes out what site generators add to Markdown, and keeps every line in its place: front matter, admonitions,
//! tabs, shortcodes and HTML comments.

use std::ops::Range;

use regex_lite::Captures;

use crate::plan::format::pattern;

/// A page as CommonMark.
#[derive(Debug, Default)]
pub(super) struct PlainPage {
    pub text: String,
    pub tabs: Vec<Tab>,
    /// Each `<!-- rehearse: ... -->` as a shell comment, with its line.
    pub directives: Vec<(usize, String)>,
}

/// One of several ways to do a step, of which the reader follows one.
#[derive(Debug)]
pub(super) struct Tab {
    pub title: String,
    pub lines: Range<usize>,
    /// The first line of the first tab of its set.
    pub set: usize,
}

pattern!(FENCE = r"^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)*(`{3,}|~{3,})([^`]*)$");
pattern!(ADMONITION = r"^\s*(!!!|\?\?\?\+?)\s");
pattern!(
    TAB = r#"^\s*(?:===[!+]*\s+"([^"]*)"|(?:\{\{[<%]|\{%)\s*tab\s[^"]*"([^"]*)"|<Tab(?:Item)?\s[^"]*"([^"]*)""#,
    r"|#+\s*\[([^\]]*)\]\(#tab/)"
);
pattern!(TAB_END = r"^\s*(\{\{[<%]\s*/\s*tab\s*[%>]|\{%\s*endtab\s|</Tab(Item)?>)");
pattern!(CODE_START = r"^(\s*)(?:\{\{?[<%]-?\s*highlight\s+(\w+).*|<pre[^>]*>\s*(?:<code[^>]*>)?\s*)$");
pattern!(CODE_END = r"^(\s*)(?:\{\{?[<%]-?\s*(?:/\s*|end)highlight.*|(?:</code>)?\s*</pre>\s*)$");
pattern!(
    WRAPPER = r"^\s*(:::.*|\{\{[<%][^{}]*[%>]\}\}|\{%[^{}]*%\}|(</?[A-Za-z][^<>]*>\s*)+|<summary>.*</summary>)\s*$"
);
pattern!(CODE_TAG = r"<code>([^`]*?)</code>");
pattern!(DIRECTIVE = r"^\s*<!--\s*(rehearse:.*?)\s*-->\s*$");

/// The run of backticks or tildes of a line that opens or closes a block, and what follows it.
pub(in crate::plan) fn fence(line: &str) -> Option<(&str, &str)> {
    if !line.contains("```") && !line.contains("~~~") {
        return None;
    }
    let found = FENCE.captures(line)?;
    Some((found.get(1)?.as_str(), found.get(2)?.as_str().trim()))
}

/// What is open at a line of the page.
#[derive(Default)]
struct Reader {
    page: PlainPage,
    fence: Option<String>,
    is_in_comment: bool,
    /// The indentation of each marker whose body is indented by four more.
    bodies: Vec<usize>,
    /// The open tabs: each one's index, and how it ends.
    tabs: Vec<(usize, TabEnd)>,
    /// The tab that ended last, if nothing has been written since.
    last_tab: Option<usize>,
}

/// What ends a tab.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TabEnd {
    Marker,
    /// The indented body at this depth ends.
    Body(usize),
    RuleOrHeading,
}

pub(super) fn plain(text: &str) -> PlainPage {
    let mut reader = Reader::default();
    let skipped = front_matter(text);
    for (number, line) in (1..).zip(text.lines()) {
        let line = if number <= skipped { String::new() } else { reader.read(number, line) };
        if !line.trim().is_empty() {
            reader.last_tab = None;
        }
        reader.page.text += &line;
        reader.page.text.push('\n');
    }
    reader.page
}

/// The number of its last line, or 0.
fn front_matter(text: &str) -> usize {
    let mut lines = (1..).zip(text.lines().map(str::trim_end)).skip_while(|(_, line)| line.is_empty());
    let Some((_, marker @ ("---" | "+++"))) = lines.next() else { return 0 };
    let mut within = lines.take_while(|(_, line)| fence(line).is_none());
    within.find(|(_, line)| *line == marker).map_or(0, |(number, _)| number)
}

impl Reader {
    fn read(&mut self, number: usize, written: &str) -> String {
        let indent = written.len() - written.trim_start_matches([' ', '\t']).len();
        let width = indent + 3 * written[..indent].matches('\t').count();
        while self.fence.is_none() && indent < written.len() && self.bodies.last().is_some_and(|at| width < at + 4) {
            self.end_tab(number, TabEnd::Body(self.bodies.len()));
            self.bodies.pop();
        }
        let mut line = match self.bodies.len() {
            0 => written.to_owned(),
            depth => " ".repeat(width.saturating_sub(4 * depth)) + &written[indent..],
        };
        if let Some(open) = &self.fence {
            if CODE_END.is_match(&line) && open == "````" {
                line = CODE_END.replace(&line, "$1````").into_owned();
            }
            if fence(&line).is_some_and(|(run, rest)| run.starts_with(open.as_str()) && rest.is_empty()) {
                self.fence = None;
            }
            return line;
        }
        if let Some(directive) = DIRECTIVE.captures(&line) {
            self.page.directives.push((number, format!("# {}", &directive[1])));
        }
        let line = self.without_comments(&line);
        let line = CODE_START.replace(&line, "$1````$2").into_owned();
        if let Some((run, _)) = fence(&line) {
            self.fence = Some(run.to_owned());
            return line;
        }
        if line.starts_with('#') || line.trim() == "---" {
            self.end_tab(number, TabEnd::RuleOrHeading);
        }
        if let Some(tab) = TAB.captures(&line) {
            let end = if tab.get(1).is_some() {
                self.bodies.push(width);
                TabEnd::Body(self.bodies.len())
            } else if tab.get(4).is_some() {
                TabEnd::RuleOrHeading
            } else {
                TabEnd::Marker
            };
            let title = tab.iter().skip(1).flatten().next().map_or("", |title| title.as_str()).to_owned();
            let set = self.last_tab.take().map_or(number, |last| self.page.tabs[last].set);
            self.tabs.push((self.page.tabs.len(), end));
            self.page.tabs.push(Tab { title, lines: number..usize::MAX, set });
        } else if TAB_END.is_match(&line) {
            self.end_tab(number, TabEnd::Marker);
        } else if ADMONITION.is_match(&line) {
            self.bodies.push(width);
        } else if !WRAPPER.is_match(&line) {
            return CODE_TAG
                .replace_all(&line, |code: &Captures| {
                    format!("`{}`", code[1].replace("&lt;", "<").replace("&gt;", ">"))
                })
                .into_owned();
        }
        String::new()
    }

    fn end_tab(&mut self, line: usize, how: TabEnd) {
        if let Some((index, _)) = self.tabs.pop_if(|(_, end)| *end == how) {
            self.page.tabs[index].lines.end = line;
            self.last_tab = Some(index);
        }
    }

    fn without_comments(&mut self, mut line: &str) -> String {
        let mut kept = String::new();
        loop {
            let Some((before, after)) = line.split_once(if self.is_in_comment { "-->" } else { "<!--" }) else {
                return if self.is_in_comment { kept } else { kept + line };
            };
            if !self.is_in_comment {
                // One that starts after other text and does not end on its line is likelier to be quoted.
                if !before.trim().is_empty() && !after.contains("-->") {
                    return kept + line;
                }
                kept += before;
            }
            self.is_in_comment = !self.is_in_comment;
            line = after;
        }
    }
}
