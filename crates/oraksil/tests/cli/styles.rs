//! The style sheets as they are built.

use std::fs;

use assert_cmd::prelude::*;

use crate::support::oraksil;

/// The declarations with a length in `dvh` that nothing stands in for. Before Chrome 108, a browser
/// drops them. A custom property has no such way out, since it takes any value.
fn without_fallback(sheet: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for rule in sheet.split('}') {
        let (heads, body) = rule.rsplit_once('{').unwrap_or_default();
        let is_guarded = heads.contains("@supports") && heads.contains("dvh");
        let declarations: Vec<_> = body.split(';').collect();
        for (at, own) in declarations.iter().enumerate().filter(|(_, own)| own.contains("dvh")) {
            let stands_in = |other: &&str| other.split(':').next() == own.split(':').next();
            let falls_back = !own.contains("--") && declarations[..at].iter().any(stands_in);
            found.extend((!is_guarded && !falls_back).then_some(*own));
        }
    }
    found
}

#[test]
fn every_length_in_dvh_has_a_fallback() {
    let planted = "a{height:1vh;height:1dvh}b{top:0;height:2dvh}i{--a:3vh;--a:3dvh}";
    assert_eq!(without_fallback(planted), ["height:2dvh", "--a:3dvh"]);

    let site = tempfile::tempdir().unwrap();
    oraksil().arg("export").arg(site.path()).assert().success();
    let files = site.path().join("assets").read_dir().unwrap().map(|file| file.unwrap().path());
    let sheets = files.filter(|file| file.extension().is_some_and(|end| end == "css"));
    let sheets: String = sheets.map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(sheets.contains("dvh"));
    assert_eq!(without_fallback(&sheets), [""; 0]);
}
