//! The meanings of word's answers, as they are written in `crates/web/meanings`.

use std::fs;
use std::path::Path;

pub struct Row {
    pub word: String,
    pub ko: String,
    pub en: String,
}

/// The lines of the files in a folder of `crates` whose names end so, in order of name.
pub fn lines_in(folder: &str, ending: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.to_string_lossy().ends_with(ending));
    files.sort();
    let texts: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    texts.iter().flat_map(|text| text.lines().map(String::from)).collect()
}

pub fn rows() -> Vec<Row> {
    let row = |line: &String| match line.split('\t').collect::<Vec<_>>()[..] {
        [word, ko, en] => Row { word: word.into(), ko: ko.into(), en: en.into() },
        _ => panic!("{line:?} is not a word and two glosses"),
    };
    lines_in("web/meanings", ".tsv").iter().map(row).collect()
}
