//! `[[ ... ]]`.

use super::cursor::{Parsed, Parser, ends_word};
use super::{Condition, Form, Word};

pub(in crate::plan) const BINARY_TESTS: [&str; 15] =
    ["==", "=~", "=", "!=", "<", ">", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef"];

pub(in crate::plan) fn is_unary_test(word: &str) -> bool {
    matches!(word.as_bytes(), [b'-', letter] if letter.is_ascii_alphabetic())
}

impl Parser<'_> {
    pub fn test(&mut self) -> Parsed<Form> {
        let line = self.line;
        self.eat("[[");
        let condition = self.alternatives()?;
        self.expect("]]", "[[", line).map(|()| Form::Test(condition))
    }

    fn alternatives(&mut self) -> Parsed<Condition> {
        let mut any = Vec::new();
        while any.is_empty() || self.eat("||") {
            let mut all = Vec::new();
            while all.is_empty() || self.eat("&&") {
                self.skip_gap()?;
                all.push(self.nested(Self::primary)?);
                self.skip_gap()?;
            }
            any.push(Condition::All(all));
        }
        Ok(Condition::Any(any))
    }

    fn primary(&mut self) -> Parsed<Condition> {
        if self.eat_keyword("!") {
            return Ok(Condition::Not(Box::new(self.nested(Self::primary)?)));
        }
        if self.eat("(") {
            let inner = self.alternatives()?;
            return self.expect(")", "(", self.line).map(|()| inner);
        }
        if is_unary_test(self.peek_word()) {
            let operator = self.take(2).to_owned();
            return Ok(Condition::Unary(operator, self.operand()?));
        }
        let left = self.operand()?;
        self.skip_blanks();
        let is_next =
            |sign: &&str| self.peek_word() == *sign || sign.starts_with(ends_word) && self.rest().starts_with(sign);
        let Some(operator) = BINARY_TESTS.into_iter().find(is_next) else {
            return Ok(Condition::Unary("-n".to_owned(), left));
        };
        self.eat(operator);
        let right = if operator == "=~" { self.regular_expression()? } else { self.operand()? };
        Ok(Condition::Binary(left, operator.to_owned(), right))
    }

    fn operand(&mut self) -> Parsed<Word> {
        self.skip_blanks();
        if self.peek_word() == "]]" { self.fail("this test lacks an operand") } else { self.required_word("this test") }
    }

    fn regular_expression(&mut self) -> Parsed<Word> {
        self.skip_blanks();
        let mut depth = 0_usize;
        self.word_until(false, |character| {
            match character {
                '(' => depth += 1,
                ')' if depth > 0 => depth -= 1,
                _ => return depth == 0 && character != '|' && ends_word(character),
            }
            false
        })
    }
}
