//! A static web host with an export under a sub-path, as on GitHub Pages.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::prelude::*;
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;

use crate::support::oraksil;

const SUB_PATH: &str = "class/arcade";

/// It stops when it is dropped.
pub struct Host {
    pub url: String,
    _runtime: Runtime,
    folder: TempDir,
}

impl Host {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        oraksil().arg("export").arg(folder.path().join(SUB_PATH)).assert().success();
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/{SUB_PATH}/", listener.local_addr().unwrap());
        let files = axum::Router::new().fallback_service(ServeDir::new(folder.path()));
        runtime.spawn(axum::serve(listener, files).into_future());
        Self { url, _runtime: runtime, folder }
    }

    /// Stands in for the next build: every asset gets another name, and the old ones are gone.
    pub fn publish_next(&self) {
        let site = self.folder.path().join(SUB_PATH);
        for file in files(&site) {
            let name = file.file_name().unwrap().to_str().unwrap();
            if ["index.html", "sw.js", "manifest.webmanifest"].contains(&name) {
                let text = fs::read_to_string(&file).unwrap().replace("assets/", "assets/next-");
                let text = text.replace("assets/next-marquee", "assets/marquee");
                let text = text.replace("\"assets/next-\"", "\"assets/\"");
                fs::write(&file, text.replace("VERSION = \"", "VERSION = \"next")).unwrap();
                // The host tells versions apart by their time, in whole seconds.
                let later = file.metadata().unwrap().modified().unwrap()
                    + std::time::Duration::from_secs(5);
                fs::File::options().write(true).open(&file).unwrap().set_modified(later).unwrap();
            } else if file.parent() == Some(&site.join("assets")) && !name.starts_with("marquee") {
                fs::rename(&file, file.with_file_name(format!("next-{name}"))).unwrap();
            }
        }
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
