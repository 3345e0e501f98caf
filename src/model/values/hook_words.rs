//! Cuts the shell script of a container's hook into words and operators. Nothing is expanded.

use std::iter::Peekable;
use std::str::Chars;

/// A word without its quotes, or an operator. The end of a line is a `;`.
#[derive(PartialEq)]
pub(super) enum Token {
    Word(String),
    Operator(&'static str),
}

/// Comments and redirections are left out. Only bash takes a number of several digits before `>` for a descriptor.
pub(super) fn tokens(script: &str, is_bash: bool) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut chars = script.chars().peekable();
    let mut is_target = false;
    while let Some(first) = chars.next() {
        let operator = match first {
            ' ' | '\t' | '\r' => continue,
            '\\' if chars.next_if_eq(&'\n').is_some() => continue,
            '#' => {
                while chars.next_if(|next| *next != '\n').is_some() {}
                continue;
            }
            '&' if chars.peek() == Some(&'>') => continue,
            '<' | '>' => {
                while chars.next_if(|next| "<>&|".contains(*next)).is_some() {}
                is_target = true;
                continue;
            }
            '&' if chars.next_if_eq(&'&').is_some() => "&&",
            '|' if chars.next_if_eq(&'|').is_some() => "||",
            '&' => "&",
            '|' => "|",
            '(' => "(",
            ')' => ")",
            ';' | '\n' => ";",
            _ => {
                let word = word(first, &mut chars);
                let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && (is_bash || word.len() == 1);
                let is_descriptor = is_number && matches!(chars.peek(), Some('<' | '>'));
                if !std::mem::take(&mut is_target) && !is_descriptor {
                    tokens.push(Token::Word(word));
                }
                continue;
            }
        };
        is_target = false;
        tokens.push(Token::Operator(operator));
    }
    tokens
}

fn word(first: char, chars: &mut Peekable<Chars<'_>>) -> String {
    let mut word = String::new();
    let mut quote = None;
    // How many parentheses of a `$(...)` are open.
    let mut open = 0_usize;
    let mut next = Some(first);
    while let Some(letter) = next {
        match (letter, quote) {
            (_, Some(closing)) if letter == closing => quote = None,
            ('\\', None | Some('"')) => word.extend(chars.next().filter(|escaped| *escaped != '\n')),
            ('\'' | '"', None) => quote = Some(letter),
            ('`', None) => {
                quote = Some(letter);
                word.push(letter);
            }
            ('(', None) => open += 1,
            (')', None) => open = open.saturating_sub(1),
            _ => word.push(letter),
        }
        let is_enclosed = quote.is_some() || open > 0;
        next = chars.next_if(|it| is_enclosed || (letter, *it) == ('$', '(') || !" \t\r\n;&|<>()".contains(*it));
    }
    word
}
