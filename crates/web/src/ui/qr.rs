//! QR codes. Only a program that calls this holds the encoder.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::prelude::*;

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The code of a text, as a square `svg.qr` with that accessible name, black on white in every
/// theme. `None` if the text is too long for any code: past 2,953 bytes.
pub fn svg(text: &str, name: Text) -> Option<View> {
    // The least correction gives the largest modules, and a screen has no smudges to correct.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let paper = html::path().attr("fill", "#fff").attr("d", format!("M0 0H{side}V{side}H0z"));
    let ink = html::path().attr("fill", "#000").attr("d", outline(&code));
    let svg = html::svg()
        .attr("class", "qr")
        .attr("viewBox", format!("0 0 {side} {side}"))
        .attr("shape-rendering", "crispEdges")
        .attr("role", "img")
        .attr("aria-label", name);
    Some(svg.children((paper, ink)).into())
}

/// A square for each dark module.
fn outline(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect()
}
