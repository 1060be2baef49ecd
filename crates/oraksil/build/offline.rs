//! What makes the site work with no network, and lets it be installed.

use anyhow::Result;
use oraksil_web::text::Lang;
use oraksil_web::text::site::{NAME, TAGLINE};
use serde_json::json;

use crate::site::Site;
use crate::{pages, script};

/// Call it last: the service worker lists every file.
pub fn add(site: &mut Site) -> Result<()> {
    site.add("manifest.webmanifest", manifest(site).into_bytes());
    let files: Vec<_> = site.paths().map(|path| path.trim_end_matches("index.html")).collect();
    let head = format!("const VERSION = {}, FILES = {};\n", json!(site.version()), json!(files));
    site.add("sw.js", (head + &script("sw.js")?).into_bytes());
    Ok(())
}

fn manifest(site: &Site) -> String {
    let icon = |side: u32, purpose: &str| {
        let source = site.asset(&format!("icon-{side}.png"));
        json!({ "src": source, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose })
    };
    json!({
        "name": format!("{} {}", NAME.of(Lang::Ko), NAME.of(Lang::En)),
        "short_name": NAME.of(Lang::Ko),
        "description": pages::bilingual(TAGLINE),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf4e6",
        "theme_color": "#faf4e6",
        "categories": ["games", "education"],
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    })
    .to_string()
}
