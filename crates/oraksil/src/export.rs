//! Writes the site as static files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{output, preview, site};

/// Lists the files that an export wrote, so that the next one knows which are its own to replace.
const LIST: &str = ".oraksil-export";
/// A hundred times what an export writes there.
const MOST_LIST_BYTES: u64 = 1 << 20;
/// What a host or a file manager keeps beside an export. They are left alone.
const NEIGHBOURS: [&str; 3] = [".git", ".DS_Store", "CNAME"];

pub fn run(dir: &Path, preview: &preview::Options) -> Result<()> {
    let files = files(&preview.apply(site::EXPORTED)?);
    export(dir, &files).with_context(|| format!("cannot export to {}", dir.display()))?;
    output::report(&format!("The arcade is in {}. Put that folder on any web host.", dir.display()))
}

fn export(dir: &Path, files: &[(String, &[u8])]) -> Result<()> {
    let earlier = own_files(dir)?;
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
    for (path, bytes) in files {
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
fn files(site: &[site::File]) -> Vec<(String, &'static [u8])> {
    let mut files = vec![(".nojekyll".to_owned(), &[][..])];
    for file in site {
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
    if dir.try_exists()? {
        ensure!(dir.is_dir(), "it is a file, not a folder");
        let list = read_list(dir).unwrap_or_default();
        collect(dir, "", &list.lines().collect(), &mut found)?;
    }
    Ok(found)
}

fn read_list(dir: &Path) -> io::Result<String> {
    io::read_to_string(File::open(dir.join(LIST))?.take(MOST_LIST_BYTES))
}

/// Stops at the first file that is not listed, because the folder may be somebody's whole disk.
fn collect(dir: &Path, prefix: &str, list: &BTreeSet<&str>, found: &mut Vec<String>) -> Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        let kind = entry.file_type()?;
        if path == LIST || NEIGHBOURS.contains(&path.as_str()) {
            continue;
        } else if kind.is_dir() {
            collect(&entry.path(), &format!("{path}/"), list, found)?;
        } else {
            ensure!(
                kind.is_file() && list.contains(path.as_str()),
                "the folder is not empty: it holds {path}, which is not from an export. Nothing \
                 was changed; choose a new or empty folder"
            );
            found.push(path);
        }
    }
    Ok(())
}
