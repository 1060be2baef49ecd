//! The files by which the arcade is released and deployed. Their tools do not run here, so these
//! tests hold what the files say, and give the binary what the files would give it.

use std::fs;

use crate::support::{Arcade, serve};

fn file(path: &str) -> String {
    fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What follows that key, on each line of YAML that has it.
fn values<'a>(yaml: &'a str, key: &str) -> Vec<&'a str> {
    let value = |line: &'a str| line.trim_start_matches([' ', '-']).strip_prefix(key);
    yaml.lines().filter_map(|line| value(line)?.strip_prefix(": ")).collect()
}

#[test]
fn a_release_has_both_macs_and_a_linux_and_windows_that_need_no_library() {
    let workflow = file(".github/workflows/release.yml");
    let builds = values(&workflow, "target").into_iter().zip(values(&workflow, "os"));
    assert_eq!(
        builds.collect::<Vec<_>>(),
        [
            ("x86_64-unknown-linux-musl", "ubuntu-latest"),
            ("aarch64-apple-darwin", "macos-latest"),
            ("x86_64-apple-darwin", "macos-15-intel"),
            ("x86_64-pc-windows-msvc", "windows-latest"),
        ]
    );
    assert!(values(&workflow, "run").contains(&"./x dist ${{ matrix.target }}"));
    let static_runtime = "[target.x86_64-pc-windows-msvc]\n\
                          rustflags = [\"-C\", \"target-feature=+crt-static\"]";
    assert!(file(".cargo/config.toml").contains(static_runtime));
    assert!(!workflow.contains("RUSTFLAGS"), "it would replace the flags of .cargo/config.toml");
}

#[test]
fn compose_trusts_its_own_network_and_sets_the_time_zone() {
    let compose = file("compose.yaml");
    let proxies = values(&compose, "ORAKSIL_TRUSTED_PROXY");
    assert_eq!(proxies.len(), 1);
    assert_eq!(proxies, values(&compose, "subnet"));
    assert_eq!(values(&compose, "TZ"), ["${TZ:-Asia/Seoul}"]);
    assert!(file("Dockerfile").contains("tzdata"));

    let folder = tempfile::tempdir().unwrap();
    let mut command = serve("sqlite://arcade.db");
    command.current_dir(&folder).env("ORAKSIL_TRUSTED_PROXY", proxies[0]);
    Arcade::run(&mut command).visitor().get("/readyz").is(200);
}

#[test]
fn the_pages_workflow_exports_for_the_address_that_github_gives() {
    let workflow = file(".github/workflows/pages.yml");
    assert!(workflow.contains("- id: pages\n        uses: actions/configure-pages@"));
    assert_eq!(values(&workflow, "PAGES_URL"), ["${{ steps.pages.outputs.base_url }}"]);
    assert_eq!(values(&workflow, "run"), [r#"./x run export site --public-url "$PAGES_URL""#]);
}
