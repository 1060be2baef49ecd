use std::path::Path;
use std::process::Command;

use assert_cmd::prelude::*;

use crate::support::Arcade;

#[test]
fn the_unpacked_archive_serves_a_class_outside_the_checkout() {
    let folder = tempfile::tempdir().unwrap();
    let mut pack = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tools/dist.sh"));
    let packed = pack.arg(env!("CARGO_BIN_EXE_oraksil")).arg(folder.path()).assert().success();
    let archive = String::from_utf8(packed.get_output().stdout.clone()).unwrap();
    Command::new("tar").args(["-xzf", archive.trim()]).current_dir(&folder).assert().success();
    let unpacked = Path::new(archive.trim().trim_end_matches(".tar.gz"));
    for file in [
        "class.sh",
        "licences/OFL.txt",
        "licences/crates.txt",
        "man/oraksil.1",
        "completions/oraksil.zsh",
    ] {
        assert!(unpacked.join(file).metadata().unwrap().len() > 100, "{file}");
    }

    let mut class = Command::new(unpacked.join("oraksil"));
    class.args([
        "class",
        "--no-open",
        "--listen",
        "127.0.0.1:0",
        "--database",
        "sqlite://class.db",
    ]);
    let arcade = Arcade::run(class.current_dir(unpacked));
    assert_eq!(arcade.visitor().get("server").is(200)["class"], true);
    assert_eq!(arcade.visitor().get("/word/").status, 200);
}
