//! A table that can be filtered, and whose size has a bound.

use maud::{Markup, PreEscaped, Render, html};

use crate::util::sanitize::sanitize_lines;

/// With a dozen tables to a page, this keeps it under 5 MB.
const MOST_BYTES: usize = 240_000;

/// A heading. The cells of a `Number` column are `td.n`.
#[derive(Clone, Copy)]
pub(crate) enum Column<'a> {
    Text(&'a str),
    Number(&'a str),
    /// A heading that is more than a word, such as a time axis.
    Drawn(&'a Markup),
}

impl Render for Column<'_> {
    fn render(&self) -> Markup {
        match self {
            Self::Text(title) => html! { th scope="col" { (title) } },
            Self::Number(title) => html! { th.n scope="col" { (title) } },
            Self::Drawn(markup) => html! { th.drawn scope="col" { (markup) } },
        }
    }
}

/// `row` makes the `tr` of an item. Put the items that matter most first: the tail of a huge table is left out.
pub(crate) fn table<T>(columns: &[Column<'_>], items: &[T], row: impl FnMut(&T) -> Markup) -> Markup {
    table_within(MOST_BYTES, columns, items, row)
}

/// As it is written, which is longer where it holds control characters.
pub(super) fn size_of_row(row: &Markup) -> usize {
    sanitize_lines(&row.0).len()
}

pub(super) fn table_within<T>(
    most_bytes: usize,
    columns: &[Column<'_>],
    items: &[T],
    row: impl FnMut(&T) -> Markup,
) -> Markup {
    let (mut rows, mut kept, mut bytes) = (String::new(), 0, 0);
    for row in items.iter().map(row) {
        bytes += size_of_row(&row);
        if bytes > most_bytes {
            break;
        }
        rows += &row.0;
        kept += 1;
    }
    html! {
        div.table {
            @if kept > 1 { input type="search" placeholder="Filter" aria-label="Filter this table" hidden; }
            div.scroll { table {
                thead { tr { @for column in columns { (column) } } }
                tbody { (PreEscaped(rows)) }
            } }
            p.rows {
                output {}
                button type="button" hidden { "Show all" }
                @if kept < items.len() {
                    span { "This page holds the first " (kept) " of " (items.len()) " rows, and the filter searches \
                            only those. " code { "-o json" } " has the whole result." }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_table_keeps_its_first_rows_and_says_how_many_there_were() {
        let items: Vec<_> = (0..100_000).collect();
        let table = table(&[Column::Number("n")], &items, |item| html! { tr { td { (item) } } }).0;
        assert!(table.len() < MOST_BYTES + 1000 && table.contains("<td>0</td>") && !table.contains("<td>99999</td>"));
        assert!(table.contains(&format!("the first {} of 100000 rows", table.matches("<td>").count())));
    }
}
