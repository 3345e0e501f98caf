//! Backslash escapes, as `$'...'`, `echo -e`, `printf` and `tr` read them.

pub(in crate::plan) fn interpret(mut text: &str) -> String {
    let mut output = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        output.push_str(before);
        let (character, length) = escape(after).unwrap_or(('\\', 0));
        output.push(character);
        text = &after[length..];
    }
    output + text
}

/// The character meant by what follows a backslash, and how many bytes spell it.
fn escape(text: &str) -> Option<(char, usize)> {
    let code = |skip: usize, radix: u32, most: usize| {
        let digits = text[skip..].chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        let byte = u8::from_str_radix(&text[skip..skip + digits], radix).ok()?;
        Some((char::from(byte), skip + digits))
    };
    let plain = match text.chars().next()? {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'a' => '\x07',
        'e' | 'E' => '\x1b',
        same @ ('\\' | '\'' | '"') => same,
        'x' => return code(1, 16, 2),
        '0'..='7' => return code(0, 8, 3),
        _ => return None,
    };
    Some((plain, 1))
}
