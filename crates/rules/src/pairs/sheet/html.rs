//! The words of a field that its file declares to be HTML.

/// Elements that stand apart from the words beside them.
const BLOCKS: &str = "br div p li ul ol dd dt hr tr td th table blockquote pre h1 h2 h3 h4 h5 h6";
/// Elements whose content is not part of the running text.
const UNREAD: &str = "style script rt rp";

pub(super) fn text_of(mut html: &str) -> String {
    let (mut text, mut is_read) = (String::new(), true);
    loop {
        let (words, tag, rest) = first_tag(html);
        if is_read {
            html_escape::decode_html_entities_to_string(words, &mut text);
        }
        let Some(tag) = tag else { return text };
        let name = tag.trim_start_matches('/').split(|it: char| !it.is_ascii_alphanumeric()).next();
        let is_among = |names: &str| {
            name.is_some_and(|name| names.split(' ').any(|own| own.eq_ignore_ascii_case(name)))
        };
        if is_among(UNREAD) {
            is_read = tag.starts_with('/');
        } else if is_among(BLOCKS) {
            text.push(' ');
        }
        html = rest;
    }
}

/// What stands before the first tag, inside its brackets, and after it. In `a < b` there is none.
fn first_tag(html: &str) -> (&str, Option<&str>, &str) {
    let opens = |letter: char| letter.is_ascii_alphabetic() || matches!(letter, '/' | '!');
    let tag = || {
        let (at, _) = html.match_indices('<').find(|(at, _)| html[at + 1..].starts_with(opens))?;
        let inside = &html[at + 1..];
        let (tag, rest) =
            if inside.starts_with("!--") { inside.split_once("-->")? } else { close(inside)? };
        Some((&html[..at], Some(tag), rest))
    };
    tag().unwrap_or((html, None, ""))
}

/// Splits at the first `>` that is in no attribute's quotes.
fn close(inside: &str) -> Option<(&str, &str)> {
    let (mut quote, mut last) = (None, ' ');
    for (at, letter) in inside.char_indices() {
        match (quote, letter) {
            (None, '>') => return Some((&inside[..at], &inside[at + 1..])),
            (None, '"' | '\'') if last == '=' => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
        last = letter;
    }
    None
}
