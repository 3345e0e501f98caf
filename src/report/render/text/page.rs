//! Lines of a fixed width. All text passes through here, so nothing from the input can steer a terminal.

use std::fmt::Write;

use crate::finding::Severity;
use crate::report::TextStyle;
use crate::util::sanitize::{sanitize, sanitize_script, shortened};

pub(super) const WIDTH: usize = 110;
/// A table may run wider than prose, since the only way to narrow it is to cut names.
const TABLE_WIDTH: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Plain,
    Bold,
    Faint,
    Green,
    Grade(Severity),
}

impl Ink {
    fn code(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Bold => Some("1"),
            Self::Faint => Some("2"),
            Self::Green => Some("1;32"),
            Self::Grade(Severity::Note) => Some("36"),
            Self::Grade(Severity::Risky) => Some("1;33"),
            Self::Grade(Severity::Inconclusive) => Some("1;35"),
            Self::Grade(Severity::Unsafe) => Some("1;31"),
        }
    }
}

pub(super) type Cell = (Ink, String);

pub(super) fn plain(text: impl ToString) -> Cell {
    (Ink::Plain, text.to_string())
}

pub(super) struct Page {
    style: TextStyle,
    text: String,
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// A word longer than the line stays whole, so that it can be copied.
fn wrapped(text: &str, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| width(line) + 1 + width(word) <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Page {
    pub fn new(style: TextStyle) -> Self {
        Self { style, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// The rows to show of a list, and those to sum up. One row is never summed up, as that would save nothing.
    pub fn split<'a, T>(&self, rows: &'a [T], most: usize) -> (&'a [T], &'a [T]) {
        rows.split_at(if self.style.all || rows.len() <= most + 1 { rows.len() } else { most })
    }

    pub fn shows_all(&self) -> bool {
        self.style.all
    }

    fn paint(&mut self, ink: Ink, text: &str) {
        // Writing to a string cannot fail.
        let _ = match ink.code().filter(|_| self.style.colour && !text.trim().is_empty()) {
            Some(code) => write!(self.text, "\u{1b}[{code}m{text}\u{1b}[0m"),
            None => write!(self.text, "{text}"),
        };
    }

    pub fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    pub fn heading(&mut self, ink: Ink, title: &str, rest: &str) {
        self.end_line();
        self.hanging(&[(ink, format!("{title} "))], (Ink::Plain, rest));
    }

    pub fn paragraph(&mut self, indent: usize, ink: Ink, text: &str) {
        self.hanging(&[plain(" ".repeat(indent))], (ink, text));
    }

    /// Neither wrapped nor indented, so that it can be pasted, here-documents and all.
    pub fn script(&mut self, text: &str) {
        if !text.is_empty() {
            self.text += &format!("\n{}", sanitize_script(text));
        }
    }

    /// Text that wraps to the right of a lead-in.
    pub fn hanging(&mut self, lead: &[Cell], (ink, text): (Ink, &str)) {
        let mut indent = 0;
        for (ink, text) in lead {
            let text = sanitize(text);
            indent += width(&text);
            self.paint(*ink, &text);
        }
        for (index, line) in wrapped(&sanitize(text), WIDTH.saturating_sub(indent)).iter().enumerate() {
            self.text += &" ".repeat(if index == 0 { 0 } else { indent });
            self.paint(ink, line);
            self.end_line();
        }
    }

    /// `layout` has a letter for each column: `l` left, `r` right, or `f` for the one that gives way when room is short.
    pub fn table(&mut self, indent: usize, layout: &str, rows: &[Vec<Cell>]) {
        let widest =
            |column| rows.iter().filter_map(|row| row.get(column)).map(|it: &Cell| width(&sanitize(&it.1))).max();
        let mut widths: Vec<usize> = (0..layout.len()).map(|column| widest(column).unwrap_or(0)).collect();
        let excess = (indent + widths.iter().map(|it| it + 2).sum::<usize>()).saturating_sub(TABLE_WIDTH + 2);
        if let Some(flexible) = layout.find('f').filter(|_| !self.style.all).and_then(|column| widths.get_mut(column)) {
            *flexible = flexible.saturating_sub(excess).max(24.min(*flexible));
        }
        for row in rows {
            self.text += &" ".repeat(indent);
            for (((ink, text), room), side) in row.iter().zip(&widths).zip(layout.chars()) {
                let text = shortened(&sanitize(text), *room);
                let gap = " ".repeat(room.saturating_sub(width(&text)));
                let (before, after) = if side == 'r' { (gap.as_str(), "") } else { ("", gap.as_str()) };
                self.text += before;
                self.paint(*ink, &text);
                self.text += after;
                self.text += "  ";
            }
            self.end_line();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_from_the_input_become_visible() {
        let mut page = Page::new(TextStyle::default());
        page.paragraph(0, Ink::Bold, "a\u{1b}[2J\r\nb\u{9b}\u{202e}");
        page.table(0, "l", &[vec![plain("c\u{7}")]]);
        assert_eq!(page.finish(), "a\\u{1b}[2J\\r\\nb\\u{9b}\\u{202e}\nc\\u{7}\n");
    }

    #[test]
    fn a_table_and_a_paragraph_keep_to_the_width() {
        let mut page = Page::new(TextStyle::default());
        page.table(2, "fr", &[vec![plain(format!("head{}tail", "é".repeat(200))), plain(12)]]);
        page.paragraph(4, Ink::Plain, &"word ".repeat(100));
        let text = page.finish();
        assert!(text.lines().all(|line| width(line) <= TABLE_WIDTH), "{text}");
        assert!(text.starts_with("  headé") && text.lines().next().unwrap().ends_with("étail  12"));
        assert_eq!(text.matches("word").count(), 100);
    }
}
