//! Builds the site that the binary embeds: the wasm programs of `crates/web`, their styles, font
//! and dictionaries, and the HTML around them. It needs cargo and the wasm target, and nothing else.

mod arrange;
mod font;
mod meanings;
mod offline;
mod pages;
mod programs;
mod shrink;
mod site;
mod styles;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use oraksil_rules::GameId;

use site::Site;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let crates =
        ["coach", "protocol", "room", "rules", "workbook"].map(|name| format!("crates/{name}/src"));
    for input in
        ["Cargo.toml", "Cargo.lock", "crates/web"].map(String::from).into_iter().chain(crates)
    {
        println!("cargo::rerun-if-changed={}", workspace().join(input).display());
    }

    let mut site = Site::default();
    let glyphs = programs::add(&mut site, &out)?;
    font::add(&mut site, &glyphs)?;
    for (name, bytes) in GameId::ALL.iter().flat_map(|game| game.dictionaries()) {
        site.add_asset(&format!("{name}.words"), bytes);
    }
    meanings::add(&mut site)?;
    for picture in gathered("art")? {
        site.add_asset(&file_name(&picture), fs::read(&picture)?);
    }
    styles::add(&mut site)?;
    for name in ["alone.js", "offline.js", "worker.js"] {
        site.add_asset(name, script(name)?.into_bytes());
    }

    let mut table = format!("pub const POLICY: &str = {:?};\n", pages::policy()?);
    table += &format!("pub const NOT_FOUND: &str = {:?};\n", pages::not_found(&site)?);
    for (name, edition) in [("SERVED", Edition::Served), ("EXPORTED", Edition::Exported)] {
        let mut site = site.clone();
        if edition == Edition::Exported {
            site.remove_assets(&["boards", "club", "ranking", "online"]);
        }
        pages::add(&mut site, edition)?;
        offline::add(&mut site)?;
        // After the service worker's list is made: only messengers fetch it.
        site.add("preview.png", fs::read(web("preview.png"))?);
        table += &format!("pub static {name}: &[File] = &[\n{}];\n", site.rows(&out)?);
    }
    fs::write(out.join("site.rs"), table).context("cannot write the site's table")
}

/// An export has no server behind it, and so leaves out what needs one.
#[derive(Clone, Copy, PartialEq)]
enum Edition {
    Served,
    Exported,
}

fn script(name: &str) -> Result<String> {
    Ok(shrink::without_layout(&read_text(&web("js").join(name))?))
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned()
}

fn web(path: &str) -> PathBuf {
    workspace().join("crates/web").join(path)
}

fn game_folder(game: GameId) -> PathBuf {
    web("src/games").join(game.name())
}

/// What the shared folder of that name holds, and then each game's own.
fn gathered(folder: &str) -> Result<Vec<PathBuf>> {
    let mut entries = entries_of(&web(folder))?;
    for &game in GameId::ALL {
        entries.extend(entries_of(&game_folder(game).join(folder))?);
    }
    Ok(entries)
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// What a folder holds, in order of name, with hidden files left out.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// Every file at or below a path.
fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let files =
        entries_of(path)?.iter().map(|entry| files_in(entry)).collect::<Result<Vec<_>>>()?;
    Ok(files.concat())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
