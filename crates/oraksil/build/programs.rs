//! The wasm programs: a nested cargo builds them, and wasm-bindgen gives each its glue.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

use crate::shrink::{Program, shrink};
use crate::site::Site;
use crate::{entries_of, file_stem, web, workspace};

const TARGET: &str = "wasm32-unknown-unknown";
/// While working on a page: the programs to build, joined by commas. `none` matches none.
const FILTER: &str = "ORAKSIL_PAGES";

pub fn add(site: &mut Site, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-env-changed={FILTER}");
    let mut names: Vec<_> =
        entries_of(&web("src/bin"))?.iter().map(|path| file_stem(path)).collect();
    if let Ok(wanted) = env::var(FILTER) {
        names.retain(|name| wanted.split(',').any(|wanted| wanted == name));
    }
    if names.is_empty() {
        return Ok(());
    }
    check_target()?;
    let built = compile(&names, &target_dir(out))?;
    let bound = names.par_iter().map(|name| {
        bind(&built.join(format!("{name}.wasm"))).with_context(|| format!("cannot bind {name}"))
    });
    for (name, Program { wasm, glue }) in names.iter().zip(bound.collect::<Result<Vec<_>>>()?) {
        site.add_asset(&format!("{name}.wasm"), wasm);
        site.add_asset(&format!("{name}.js"), glue.into_bytes());
    }
    Ok(())
}

fn bind(compiled: &Path) -> Result<Program> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(false).omit_default_module_path(true);
    let mut bound = bindgen.generate_output()?;
    shrink(Program { wasm: bound.wasm_mut().emit_wasm(), glue: bound.js().to_owned() })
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

fn compile(names: &[String], target_dir: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(workspace())
        .args(["build", "--locked", "--package", "oraksil-web", "--profile", "page"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .args(names.iter().flat_map(|name| ["--bin", name]))
        // The outer build's flags are for the host, and its wrapper may be clippy.
        .env("CARGO_ENCODED_RUSTFLAGS", remapped_paths())
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the pages did not compile");
    Ok(target_dir.join(TARGET).join("page"))
}

/// Keeps the builder's home folder out of the pages' panic messages.
fn remapped_paths() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| entries_of(&home.join("registry/src")).ok());
    let flag = |registry: &PathBuf| format!("--remap-path-prefix={}=", registry.display());
    registries.unwrap_or_default().iter().map(flag).collect::<Vec<_>>().join("\x1f")
}
