//! Anki's text files, as its manual describes them under "Text Files": `#key:value` lines at the
//! top, and then a row for each note.

use super::cells::{Reader, Record, lines, records, tidy, without_invisibles};
use super::columns::Columns;
use super::html;

/// In the order in which one is looked for if the file names none.
const SEPARATORS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("pipe", "|"),
    ("semicolon", ";"),
    ("comma", ","),
    ("colon", ":"),
    ("space", " "),
];

/// What the lines at the top say.
#[derive(Default)]
struct Head<'a> {
    separator: Option<&'static str>,
    is_html: bool,
    /// The columns' names, with separators between them.
    names: &'a str,
    /// The columns, from 0, of a note's GUID, type, deck and tags, which are none of its fields.
    details: [Option<usize>; 4],
}

/// The notes' fields, and which of them are the cards. `None` if the text has no header of Anki's.
pub(super) fn notes(text: &str) -> Option<(Vec<Record>, Option<Columns>)> {
    let head = Head::of(text)?;
    let first_row = lines(text).map(|(_, line)| line).find(|line| !is_comment(line));
    let found = || SEPARATORS.iter().map(|it| it.1).find(|it| first_row.unwrap_or("").contains(it));
    let separator = head.separator.or_else(found).unwrap_or("\t");
    // A GUID may begin with `#`, and not every version of Anki puts it in quotes then.
    let is_skipped: fn(&str) -> bool = match (head.details[0], separator) {
        (Some(0), "\t") => |line| is_comment(line) && !has_bare_guid(line),
        _ => is_comment,
    };
    let names = records(head.names, separator).into_iter().next().unwrap_or_default();
    let named = |name: &str| names.filled.iter().find(|it| it.1.eq_ignore_ascii_case(name));
    let sides = named("front").zip(named("back")).map(|(front, back)| [front.0, back.0]);
    let is_field = |column: usize| {
        !head.details.contains(&Some(column)) && sides.is_none_or(|sides| sides.contains(&column))
    };

    let mut notes = vec![names];
    notes.extend(Reader::new(text, separator).without(is_skipped).records());
    for note in &mut notes {
        note.filled.retain(|(column, _)| is_field(*column));
        note.filled.iter_mut().for_each(|(_, field)| *field = shown(field, head.is_html));
        note.filled.retain(|(_, field)| !field.is_empty());
        open_cloze(note);
        // Anki takes a note with any number of fields.
        note.width = usize::MAX;
    }
    let columns = Columns::of(&notes);
    notes.remove(0);
    Some((notes, columns))
}

impl<'a> Head<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (mut head, mut is_ankis) = (Self::default(), false);
        for (_, line) in lines(text).take_while(|(_, line)| is_comment(line)) {
            let Some((key, value)) = line[1..].split_once(':') else { continue };
            is_ankis |= head.take(&key.trim().to_ascii_lowercase(), value).is_some();
        }
        is_ankis.then_some(head)
    }

    /// `None` if Anki has no such header.
    fn take(&mut self, key: &str, value: &'a str) -> Option<()> {
        // A spreadsheet that saves the file pads these lines with separators.
        let word = value.trim().trim_end_matches([',', ';']).to_ascii_lowercase();
        match key {
            "separator" => {
                let is_meant =
                    |(name, mark): &&(&str, &str)| word == *name || value.trim() == *mark;
                let named = SEPARATORS.iter().find(is_meant).map(|(_, mark)| *mark);
                // Padding shows what the file was last saved with, whatever this line still says.
                self.separator = [",", ";"].into_iter().find(|it| value.ends_with(it)).or(named);
            }
            "html" => self.is_html = word.parse().ok()?,
            "columns" => self.names = value,
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ => {
                let kind = key.strip_suffix(" column")?;
                let at = ["guid", "notetype", "deck", "tags"].iter().position(|it| *it == kind)?;
                self.details[at] = word.parse::<usize>().ok()?.checked_sub(1);
            }
        }
        Some(())
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#')
}

fn has_bare_guid(line: &str) -> bool {
    let Some((guid, fields)) = line.split_once('\t') else { return false };
    let is_header = guid.starts_with("#columns:") || fields.trim().is_empty();
    !is_header && !guid.contains(' ')
}

/// A field as its card shows it. Sounds and pictures cannot come along.
fn shown(field: &str, is_html: bool) -> String {
    let text = if is_html { without_invisibles(&html::text_of(field)) } else { field.to_owned() };
    tidy(&replace_between(&text, "[sound:", "]", |_| Some(String::new())))
}

/// A cloze note is a sentence with gaps, `{{c1::answer::hint}}`. Their answers make the partner.
fn open_cloze(note: &mut Record) {
    let Some((column, sentence)) = note.filled.first() else { return };
    let mut answers = Vec::new();
    let gapped = replace_between(sentence, "{{c", "}}", |gap| {
        let (_, gap) = gap.split_once("::").filter(|(number, _)| number.parse::<u16>().is_ok())?;
        let (answer, hint) = gap.split_once("::").unwrap_or((gap, "…"));
        answers.push(answer.trim().to_owned());
        Some(format!("[{hint}]"))
    });
    answers.retain(|answer| !answer.is_empty());
    if !answers.is_empty() {
        note.filled = vec![(*column, gapped), (column + 1, answers.join(", "))];
    }
}

/// Replaces each stretch from `open` to `close` for whose inside `new` gives something.
fn replace_between(
    mut text: &str,
    open: &str,
    close: &str,
    mut new: impl FnMut(&str) -> Option<String>,
) -> String {
    let mut replaced = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        replaced += before;
        replaced += &new(inside).unwrap_or_else(|| [open, inside, close].concat());
        text = after;
    }
    replaced + text
}
