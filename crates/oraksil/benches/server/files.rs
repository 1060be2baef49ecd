//! Requests a second for the site's files, beside nginx serving the same compressed bytes.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::support::Arcade;
use crate::support::nginx::Nginx;

const TURNS: usize = 3;

/// As a host would tune nginx. It serves `NAME.gz` for `NAME`.
const TUNING: &str = "sendfile on; tcp_nopush on; open_file_cache max=100;
    keepalive_requests 100000000; gzip_static on; gzip_vary on;";

fn rate(url: &str) -> f64 {
    let options = ["-t1", "-c64", "-d3s", "-H", "Accept-Encoding: gzip", url];
    let output = Command::new("wrk").args(options).output().expect("`./x bench` installs wrk");
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(!report.contains("Non-2xx") && !report.contains("errors"), "{report}");
    report
        .lines()
        .find_map(|line| line.strip_prefix("Requests/sec:"))
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

pub fn run() {
    let (arcade, folder) = (Arcade::start(), TempDir::new().unwrap());
    let nginx = Nginx::start(folder.path(), &format!("{TUNING} root {};", folder.path().display()));
    let page = arcade.visitor().get("/word/").text;
    let program = page
        .split('"')
        .find(|part| part.contains("/word-") && part.ends_with(".wasm") && !part.contains("maker"));

    println!(
        "{:<20}{:>10}{:>12}{:>12}{:>8}",
        "requests a second", "bytes", "oraksil", "nginx", "ratio"
    );
    for (name, path) in [("page.html", "word/"), ("program.wasm", &program.unwrap()["../".len()..])]
    {
        let request = arcade.visitor().request("GET", &format!("/{path}"));
        let bytes = request.header("Accept-Encoding", "gzip").send().unwrap().bytes().unwrap();
        fs::write(folder.path().join(format!("{name}.gz")), &bytes).unwrap();
        let urls = [format!("{}{path}", arcade.url), format!("{}{name}", nginx.url)];
        let turns = [(); TURNS].map(|()| urls.each_ref().map(|url| rate(url)));
        let [own, peer] = [0, 1].map(|side| {
            let mut rates = turns.map(|turn| turn[side]);
            rates.sort_by(f64::total_cmp);
            rates[TURNS / 2]
        });
        println!("{name:<20}{:>10}{own:>12.0}{peer:>12.0}{:>8.2}", bytes.len(), own / peer);
    }
}
