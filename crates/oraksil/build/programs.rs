//! The wasm programs: a nested cargo builds them, and wasm-bindgen gives each its glue.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use oraksil_rules::GameId;
use rayon::prelude::*;
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::shrink::{Program, shrink};
use crate::site::Site;
use crate::{entries_of, file_stem, workspace};

const TARGET: &str = "wasm32-unknown-unknown";
/// While working on a page: the programs to build as drafts, joined by commas, or `all` or `none`.
const DRAFTS: &str = "ORAKSIL_PAGES";
/// The custom section in which `pixel!` notes its texts.
const GLYPHS: &str = "glyphs";

/// Its libraries use in earnest some of the code that shrinking takes for a panic's.
const UNSHRUNK: &str = "-workbook";

pub fn are_drafts() -> bool {
    env::var_os(DRAFTS).is_some()
}

/// Gives the texts that the programs show in the pixel font.
pub fn add(site: &mut Site, out: &Path) -> Result<String> {
    println!("cargo::rerun-if-env-changed={DRAFTS}");
    let wanted = match env::var(DRAFTS).as_deref() {
        Ok("none") => return Ok(String::new()),
        Ok("all") | Err(_) => vec!["--bins".to_owned()],
        Ok(names) => {
            // A game comes with its second program.
            let later = |name| GameId::from_name(name).map(|_| format!("{name}-later"));
            let programs = names.split(',').flat_map(|name| [Some(name.to_owned()), later(name)]);
            programs.flatten().map(|name| format!("--bin={name}")).collect()
        }
    };
    check_target()?;
    let compiled = compile(&wanted, &target_dir(out))?;
    let bound = compiled
        .par_iter()
        .map(|file| bound(file, out).with_context(|| format!("cannot bind {}", file.display())));
    let mut glyphs = Vec::new();
    for (file, [wasm, glue, own]) in compiled.iter().zip(bound.collect::<Result<Vec<_>>>()?) {
        site.add_asset(&format!("{}.wasm", file_stem(file)), wasm);
        site.add_asset(&format!("{}.js", file_stem(file)), glue);
        glyphs.extend(own);
    }
    Ok(String::from_utf8(glyphs)?)
}

/// A program's wasm, glue and glyphs. They are kept below `out` until it or this script changes.
fn bound(compiled: &Path, out: &Path) -> Result<[Vec<u8>; 3]> {
    let folder = out.join(profile());
    let kept =
        ["wasm", "js", GLYPHS].map(|end| folder.join(file_stem(compiled)).with_extension(end));
    let changed = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
    let inputs = changed(compiled).max(changed(&env::current_exe()?));
    if kept.iter().any(|file| changed(file) <= inputs) {
        fs::create_dir_all(folder)?;
        kept.iter().zip(bind(compiled)?).try_for_each(|(file, bytes)| fs::write(file, bytes))?;
    }
    let [wasm, glue, glyphs] = kept.map(fs::read);
    Ok([wasm?, glue?, glyphs?])
}

fn bind(compiled: &Path) -> Result<[Vec<u8>; 3]> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(false).omit_default_module_path(true);
    let mut bound = bindgen.generate_output()?;
    let glyphs = bound.wasm_mut().customs.remove_raw(GLYPHS).map(|section| section.data);
    let program = Program { wasm: bound.wasm_mut().emit_wasm(), glue: bound.js().to_owned() };
    // A draft keeps the names of its functions, which tell where it panicked.
    let is_whole = are_drafts() || file_stem(compiled).ends_with(UNSHRUNK);
    let Program { wasm, glue } = if is_whole { program } else { shrink(program)? };
    Ok([wasm, glue.into_bytes(), glyphs.unwrap_or_default()])
}

fn profile() -> &'static str {
    if are_drafts() { "draft" } else { "page" }
}

fn check_target() -> Result<()> {
    let asked = ["--print", "target-libdir", "--target", TARGET];
    let answer = Command::new(env::var("RUSTC")?).args(asked).output()?;
    ensure!(
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir(),
        "this Rust has no {TARGET} target, which the pages need.\n\
         Install it with `rustup target add {TARGET}`, or build with `./x build`, which finds one."
    );
    Ok(())
}

/// Beside `debug` and `release`, so that lints, tests and releases share one build of the pages.
fn target_dir(out: &Path) -> PathBuf {
    // `out` is TARGET/PROFILE/build/CRATE/out.
    out.ancestors().nth(4).unwrap_or(out).join("wasm")
}

/// Gives the files that it made, in order of name.
fn compile(wanted: &[String], target_dir: &Path) -> Result<Vec<PathBuf>> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(workspace())
        .args(["build", "--locked", "--package", "oraksil-web", "--profile", profile()])
        .arg("--message-format=json-render-diagnostics")
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .args(wanted)
        .stderr(Stdio::inherit())
        // The outer build's flags are for the host, and its wrapper may be clippy.
        .env("CARGO_ENCODED_RUSTFLAGS", remapped_paths())
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    let done = cargo.output().context("cannot run cargo")?;
    ensure!(done.status.success(), "the pages did not compile");
    let mut files = Vec::new();
    for message in serde_json::Deserializer::from_slice(&done.stdout).into_iter::<Value>() {
        files.extend(message?["executable"].as_str().map(PathBuf::from));
    }
    files.sort();
    Ok(files)
}

/// Keeps the builder's home folder out of the pages' panic messages.
fn remapped_paths() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| entries_of(&home.join("registry/src")).ok());
    let flag = |registry: &PathBuf| format!("--remap-path-prefix={}=", registry.display());
    registries.unwrap_or_default().iter().map(flag).collect::<Vec<_>>().join("\x1f")
}
