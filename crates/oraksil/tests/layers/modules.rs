//! Which file of a crate uses which, read from the paths in its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each file's code by its module's path, such as `clubs::round`. The crate's root is the empty one.
pub struct Modules(BTreeMap<String, String>);

impl Modules {
    pub fn of(package: &str) -> Self {
        let mut modules = Self(BTreeMap::new());
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        modules.read(&crates.join(package).join("src"), "");
        assert!(modules.0.len() > 1, "{package} has no modules");
        modules
    }

    fn read(&mut self, folder: &Path, module: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            if path.is_dir() {
                self.read(&path, &join(module, name));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let is_folders = ["lib", "mod"].contains(&name);
                let own = if is_folders { module.to_owned() } else { join(module, name) };
                self.0.insert(own, code(&fs::read_to_string(&path).unwrap()));
            }
        }
    }

    /// The modules whose code holds that text.
    pub fn holding(&self, text: &str) -> Vec<&str> {
        self.0.iter().filter(|(_, code)| code.contains(text)).map(|(name, _)| &name[..]).collect()
    }

    /// Every use that does not point down, and every top module that the table leaves out.
    pub fn against(&self, layers: &[&[&str]]) -> Vec<String> {
        let top = |module: &'_ str| module.split("::").next().unwrap().to_owned();
        let layer = |module| layers.iter().position(|layer| layer.contains(&&*top(module)));
        let mut faults = Vec::new();
        for module in self.0.keys().filter(|module| !module.is_empty()) {
            let Some(own) = layer(module) else {
                faults.push(format!("{module} is in no layer"));
                continue;
            };
            for used in self.used_by(module) {
                if top(used) != top(module) && layer(used).is_none_or(|other| other >= own) {
                    faults.push(format!("{module} uses crate::{used}"));
                }
            }
        }
        faults
    }

    /// The modules that use themselves by way of others.
    pub fn in_cycles(&self) -> Vec<&str> {
        let uses: BTreeMap<_, _> = self.0.keys().map(|it| (&it[..], self.used_by(it))).collect();
        let reaches_itself = |module: &&str| {
            let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&uses[module]));
            while let Some(used) = next.pop() {
                if reached.insert(used) {
                    next.extend(&uses[used]);
                }
            }
            reached.contains(module)
        };
        uses.keys().copied().filter(reaches_itself).collect()
    }

    fn used_by(&self, module: &str) -> BTreeSet<&str> {
        let used = paths(&self.0[module]).into_iter().map(|path| self.file_of(&path, module));
        used.filter(|&used| used != module).collect()
    }

    /// The deepest file that a path passes through. For another crate's path that is `from` itself.
    fn file_of(&self, path: &[&str], from: &str) -> &str {
        let mut module = from.to_owned();
        for &step in path {
            match step {
                "crate" => module.clear(),
                "super" => module.truncate(module.rfind("::").unwrap_or(0)),
                "self" => {}
                child if self.0.contains_key(&join(&module, child)) => {
                    module = join(&module, child)
                }
                _ => break,
            }
        }
        self.0.get_key_value(&module).map_or("", |(name, _)| name)
    }
}

fn join(module: &str, child: &str) -> String {
    if module.is_empty() { child.to_owned() } else { format!("{module}::{child}") }
}

/// Without its comments and its tests.
fn code(source: &str) -> String {
    let lines = source.lines().take_while(|line| !line.starts_with("mod tests {"));
    lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Every path of two steps or more, with `a::{b, c}` read as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut paths, mut path, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    let mut rest = code;
    while let Some(letter) = rest.chars().next() {
        let length = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length.max(letter.len_utf8()));
        rest = after;
        if letter == '}' {
            groups.pop();
            path = groups.last().cloned().unwrap_or_default();
        } else if is_word(letter) || letter == '*' {
            path.push(word);
            if let Some(inside) = rest.strip_prefix("::{") {
                groups.push(path.clone());
                rest = inside;
            } else if let Some(step) = rest.strip_prefix("::").filter(|it| !it.starts_with('<')) {
                rest = step;
            } else {
                paths
                    .push(std::mem::replace(&mut path, groups.last().cloned().unwrap_or_default()));
            }
        }
    }
    paths.retain(|path| path.len() > 1);
    paths
}

#[test]
fn an_arrow_that_points_back_is_found_however_it_is_written() {
    let uses =
        ["crate::top::go()", "use crate::{low, top::{self, Thing}};", "use super::super::top::*;"];
    for code in uses {
        let files = [
            ("", ""),
            ("top", "crate::low::Thing"),
            ("low", "pub use part::Thing;"),
            ("low::part", code),
        ];
        let modules = Modules(files.map(|(name, code)| (name.to_owned(), code.to_owned())).into());
        assert_eq!(modules.against(&[&["low"], &["top"]]), ["low::part uses crate::top"]);
        assert_eq!(modules.in_cycles(), ["low", "low::part", "top"]);
        assert_eq!(modules.against(&[&["top"]])[0], "low is in no layer");
    }
}
