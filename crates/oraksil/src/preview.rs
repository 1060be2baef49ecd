//! Link previews. A messenger needs whole addresses for a page and its picture, and only the host
//! knows those, so they are put into the built pages when the arcade is served or exported.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use url::Url;

use crate::site::File;

/// The build script writes this, then the way to the site's root, then the picture's name.
const PICTURE_TAG: &str = r#"<meta property="og:image" content=""#;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The lobby's address as visitors see it, for link previews: https://example.org/arcade/
    #[arg(long, value_name = "URL", env = "ORAKSIL_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
}

/// Ends in a slash.
#[derive(Clone)]
struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context("a public address looks like https://example.org/arcade/")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "every page shows this address, so leave out the user and the password"
        );
        ensure!(
            url.query().is_none() && url.fragment().is_none(),
            "give the lobby's address, with no ? or # after it"
        );
        Ok(Self(format!("{}/", url.as_str().trim_end_matches('/'))))
    }
}

impl Options {
    /// The same files, in the same order. Those that change are kept until the program ends.
    pub fn apply(&self, files: &[File]) -> Result<Vec<File>> {
        let apply = |&file: &File| match file.path.strip_suffix("index.html") {
            Some(folder) if self.public_url.is_some() => {
                repack(file.path, self.page(str::from_utf8(file.plain)?, folder))
            }
            _ => Ok(file),
        };
        files.iter().map(apply).collect()
    }

    /// The HTML of the page that stands in that folder of the site.
    pub fn page(&self, html: &str, folder: &str) -> String {
        let (Some(PublicUrl(root)), Some((before, tag))) =
            (&self.public_url, html.split_once(PICTURE_TAG))
        else {
            return html.to_owned();
        };
        let (picture, after) = tag.split_once('"').unwrap_or_default();
        let picture = picture.rsplit('/').next().unwrap_or_default().trim_start_matches("{root}");
        // The service worker takes each `assets/` in a page for a file that it must have.
        let root = root.replace('&', "&amp;").replace('"', "&quot;");
        let root = root.replace("assets/", "assets&#47;");
        format!(
            r#"{before}<meta property="og:url" content="{root}{folder}">{PICTURE_TAG}{root}{picture}"{after}"#
        )
    }
}

/// With a hash of its own, so that no cache takes it for the page at another address.
fn repack(path: &'static str, html: String) -> Result<File> {
    let mut hasher = DefaultHasher::new();
    html.hash(&mut hasher);
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut html.as_bytes(), &mut brotli, &Default::default())?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(html.as_bytes())?;
    Ok(File {
        path,
        hash: format!("{:016x}", hasher.finish()).leak(),
        plain: html.into_bytes().leak(),
        brotli: Some(brotli.leak()),
        gzip: Some(gzip.finish()?.leak()),
    })
}
