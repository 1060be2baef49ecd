//! Writes the site as static files.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::site;

/// Lists the files that an export wrote, so that the next one knows which are its own to replace.
const LIST: &str = ".oraksil-export";
/// What a host or a file manager keeps beside an export. They are left alone.
const NEIGHBOURS: [&str; 3] = [".git", ".DS_Store", "CNAME"];

pub fn run(dir: &Path) -> Result<()> {
    export(dir).with_context(|| format!("cannot export to {}", dir.display()))?;
    println!("The arcade is in {}. Put that folder on any web host.", dir.display());
    Ok(())
}

fn export(dir: &Path) -> Result<()> {
    let earlier = own_files(dir)?;
    let files = files();
    let list = |paths: BTreeSet<&str>| {
        fs::write(
            dir.join(LIST),
            paths.into_iter().map(|path| format!("{path}\n")).collect::<String>(),
        )
    };
    let wanted: BTreeSet<_> = files.iter().map(|(path, _)| path.as_str()).collect();

    // Listed before they are written, so that an export that was cut off can be run again.
    fs::create_dir_all(dir)?;
    list(earlier.iter().map(String::as_str).chain(wanted.clone()).collect())?;
    for (path, bytes) in &files {
        let file = dir.join(path);
        fs::create_dir_all(file.parent().unwrap_or(dir))?;
        fs::write(&file, bytes).with_context(|| format!("cannot write {path}"))?;
    }
    for stale in earlier.iter().filter(|path| !wanted.contains(path.as_str())) {
        fs::remove_file(dir.join(stale))?;
    }
    Ok(list(wanted)?)
}

/// With compressed twins, for a host that serves those, and the file that stops GitHub Pages from
/// treating the folder as a blog.
fn files() -> Vec<(String, &'static [u8])> {
    let mut files = vec![(".nojekyll".to_owned(), &[][..])];
    for file in site::EXPORTED {
        let forms = [("", Some(file.plain)), (".br", file.brotli), (".gz", file.gzip)];
        files.extend(
            forms.iter().filter_map(|&(end, bytes)| Some((file.path.to_owned() + end, bytes?))),
        );
    }
    files
}

/// What an earlier export left in the folder. It is an error if anything else is there.
fn own_files(dir: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    match collect(dir, "", &mut found) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(found),
        Err(error) if error.kind() == ErrorKind::NotADirectory => {
            bail!("it is a file, not a folder")
        }
        listed => listed?,
    }
    let list = fs::read_to_string(dir.join(LIST)).unwrap_or_default();
    let is_own =
        |path: &String| list.lines().any(|own| own == path) && !dir.join(path).is_symlink();
    match found.iter().find(|path| !is_own(path)) {
        Some(other) => bail!(
            "the folder is not empty: it holds {other}, which is not from an export. Nothing was \
             changed; choose a new or empty folder"
        ),
        None => Ok(found),
    }
}

fn collect(dir: &Path, prefix: &str, found: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if path == LIST || NEIGHBOURS.contains(&path.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{path}/"), found)?;
        } else {
            found.push(path);
        }
    }
    Ok(())
}
