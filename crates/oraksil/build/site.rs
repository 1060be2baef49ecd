//! The files of the site: named by their hashes, compressed, and written out as a Rust table.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::programs::are_drafts;

#[derive(Clone, Default)]
pub struct Site {
    /// By path.
    files: BTreeMap<String, Arc<File>>,
    /// From `word.wasm` to `word-0123456789.wasm`.
    assets: BTreeMap<String, String>,
}

struct File {
    hash: String,
    bytes: Vec<u8>,
}

impl File {
    fn new(bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { hash: hash(&bytes), bytes })
    }
}

impl Site {
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        self.files.insert(path.to_owned(), File::new(bytes));
    }

    /// Adds a file under `assets/`, whose name changes with its content.
    pub fn add_asset(&mut self, name: &str, bytes: Vec<u8>) {
        let file = File::new(bytes);
        let hashed = name.replacen('.', &format!("-{}.", file.hash), 1);
        self.files.insert(format!("assets/{hashed}"), file);
        self.assets.insert(name.to_owned(), hashed);
    }

    /// Takes out the assets of those stems: `club` stands for `club.wasm`, `club.js` and `club.css`.
    pub fn remove_assets(&mut self, stems: &[&str]) {
        let is_named = |name: &String, _: &mut String| {
            name.split_once('.').is_some_and(|(stem, _)| stems.contains(&stem))
        };
        for (_, hashed) in self.assets.extract_if(.., is_named) {
            self.files.remove(&format!("assets/{hashed}"));
        }
    }

    pub fn asset_names(&self) -> impl Iterator<Item = (&String, &String)> {
        self.assets.iter()
    }

    /// The path of an asset within the site.
    pub fn asset(&self, name: &str) -> Option<String> {
        self.assets.get(name).map(|hashed| format!("assets/{hashed}"))
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.files.keys()
    }

    /// Changes with any file.
    pub fn version(&self) -> String {
        hash(self.files.values().map(|file| file.hash.as_str()).collect::<String>().as_bytes())
    }

    /// Writes the files below `out`, and returns the rows that `src/site.rs` includes for them.
    pub fn rows(&self, out: &Path) -> Result<String> {
        let blobs = out.join("blobs");
        fs::create_dir_all(&blobs)?;
        self.files.par_iter().map(|(path, file)| row(path, file, &blobs)).collect()
    }
}

fn row(path: &str, File { hash, bytes }: &File, blobs: &Path) -> Result<String> {
    let blob = |extension, make: fn(&[u8]) -> Result<Vec<u8>>| -> Result<(PathBuf, u64)> {
        let file = blobs.join(hash).with_extension(extension);
        // Its name is its content's, so one from an earlier build is still good.
        if !file.exists() {
            let partial = blobs.join(path.replace('/', "-"));
            fs::write(&partial, make(bytes)?)?;
            fs::rename(partial, &file)?;
        }
        Ok((file.clone(), file.metadata()?.len()))
    };
    let if_smaller = |(file, size): (PathBuf, u64)| match size * 20 < bytes.len() as u64 * 19 {
        true => format!("Some(include_bytes!({file:?}))"),
        false => "None".to_owned(),
    };
    let (plain, _) = blob("plain", |bytes| Ok(bytes.to_vec()))?;
    let (brotli, gzip) = match are_drafts() && path.ends_with(".wasm") {
        true => ("None".into(), "None".into()),
        false => (if_smaller(blob("br", brotli)?), if_smaller(blob("gz", gzip)?)),
    };
    Ok(format!(
        "File {{ path: {path:?}, hash: {hash:?}, plain: include_bytes!({plain:?}), \
         brotli: {brotli}, gzip: {gzip} }},\n"
    ))
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let best = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 22, ..Default::default() };
    brotli::BrotliCompress(&mut &*bytes, &mut packed, &best)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    // More rounds take seconds for each program, and gain a few hundred bytes.
    let once = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(once, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}
