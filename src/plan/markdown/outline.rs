//! A page's headings, blocks of code and sentences, each with its line.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::dialects::fence;

/// Pages inside blocks inside pages.
const MOST_DEPTH: usize = 4;

/// What a page holds, in its order.
#[derive(Debug, Default)]
pub(super) struct Outline {
    pub headings: Vec<Heading>,
    pub parts: Vec<Part>,
}

/// A heading, and the section that it opens.
#[derive(Debug)]
pub(super) struct Heading {
    pub title: String,
    /// From its own line, with its sub-sections.
    pub lines: Range<usize>,
    level: usize,
}

/// A piece of a page's body.
#[derive(Debug)]
pub(super) enum Part {
    Block(Block),
    Sentence(Sentence),
    /// A heading, which ends what the sentence before it introduces.
    Break,
}

/// A fenced or indented block.
#[derive(Debug)]
pub(super) struct Block {
    /// Of its first line of content.
    pub line: usize,
    /// In lower case. It is empty if none is given.
    pub language: String,
    pub text: String,
}

/// A sentence of prose, a list item or a table cell.
#[derive(Debug, Default)]
pub(super) struct Sentence {
    pub line: usize,
    /// Without markup, but for the backticks of code.
    pub text: String,
    pub spans: Vec<Span>,
}

/// Code inside a sentence.
#[derive(Debug)]
pub(super) struct Span {
    pub line: usize,
    pub text: String,
    /// Where it starts in the sentence's text.
    pub at: usize,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        outline.read(text, 1, 0);
        let mut open: Vec<usize> = Vec::new();
        for index in 0..outline.headings.len() {
            let (level, line) = (outline.headings[index].level, outline.headings[index].lines.start);
            while let Some(ended) = open.pop_if(|other| outline.headings[*other].level >= level) {
                outline.headings[ended].lines.end = line;
            }
            open.push(index);
        }
        outline
    }

    fn read(&mut self, text: &str, first_line: usize, depth: usize) {
        let breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let mut sentence = Sentence::default();
        let mut block: Option<Block> = None;
        let mut heading: Option<Heading> = None;
        for (event, range) in
            Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS).into_offset_iter()
        {
            let line = first_line + breaks.partition_point(|at| *at < range.start);
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    self.end_sentence(&mut sentence);
                    let (line, language) = match kind {
                        CodeBlockKind::Fenced(info) => (line + 1, language(&info)),
                        CodeBlockKind::Indented => (line, String::new()),
                    };
                    block = Some(Block { line, language, text: String::new() });
                }
                Event::End(TagEnd::CodeBlock) => self.end_block(block.take(), depth),
                Event::Start(Tag::Heading { level, .. }) => {
                    self.end_sentence(&mut sentence);
                    heading = Some(Heading { title: String::new(), lines: line..usize::MAX, level: level as usize });
                }
                Event::End(TagEnd::Heading(_)) => {
                    self.headings.extend(heading.take());
                    self.parts.push(Part::Break);
                }
                Event::Text(words) | Event::InlineHtml(words) => match (&mut block, &mut heading) {
                    (Some(block), _) => block.text += &words,
                    (_, Some(heading)) => heading.title += &words,
                    _ => self.add_words(&mut sentence, line, &words),
                },
                Event::Code(code) => match &mut heading {
                    Some(heading) => heading.title += &code,
                    None => {
                        sentence.spans.push(Span { line, text: code.trim().to_owned(), at: sentence.text.len() });
                        sentence.push(line, &format!("`{code}`"));
                    }
                },
                Event::SoftBreak | Event::HardBreak => self.add_words(&mut sentence, line, " "),
                Event::Start(Tag::Paragraph | Tag::Item)
                | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => self.end_sentence(&mut sentence),
                _ => {}
            }
        }
    }

    fn add_words(&mut self, sentence: &mut Sentence, line: usize, words: &str) {
        for piece in words.split_inclusive(' ') {
            sentence.push(line, piece);
            let text = &sentence.text;
            let is_short_form = ["e.g. ", "i.e. ", "etc. ", "vs. "].iter().any(|form| text.ends_with(form));
            if [". ", "! ", "? "].iter().any(|end| text.ends_with(end)) && !is_short_form {
                self.end_sentence(sentence);
            }
        }
    }

    fn end_sentence(&mut self, sentence: &mut Sentence) {
        let ended = std::mem::take(sentence);
        if !ended.text.trim().is_empty() {
            self.parts.push(Part::Sentence(ended));
        }
    }

    /// A block can itself be Markdown: MyST's admonitions, and a fence that is indented too far for its list.
    fn end_block(&mut self, block: Option<Block>, depth: usize) {
        let Some(block) = block else { return };
        let is_prose = matches!(
            block.language.as_str(),
            "note" | "warning" | "tip" | "important" | "caution" | "admonition" | "tab-item" | "tab-set" | "dropdown"
        );
        let holds_fence = block.language.is_empty() && block.text.lines().any(|line| fence(line).is_some());
        if (is_prose || holds_fence) && depth < MOST_DEPTH {
            self.read(&block.text, block.line, depth + 1);
        } else {
            self.parts.push(Part::Block(block));
        }
    }
}

impl Sentence {
    fn push(&mut self, line: usize, words: &str) {
        if self.text.trim().is_empty() {
            self.line = line;
        }
        self.text += words;
    }
}

/// From `bash title="x"`, `{.sh}` or `{code-block} bash`.
fn language(info: &str) -> String {
    let words = info.split(|each: char| !each.is_alphanumeric() && !"-_=+".contains(each));
    let mut words = words.filter(|word| !matches!(*word, "" | "code" | "code-block" | "code-cell"));
    words.next().filter(|word| !word.contains('=')).unwrap_or_default().to_lowercase()
}
