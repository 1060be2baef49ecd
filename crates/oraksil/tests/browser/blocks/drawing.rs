//! What a frame draws, and what it leaves alone.

use serde_json::json;

use super::{browser, practise, start};

const PICTURES: &str = "$$('.board canvas').map((canvas) => canvas.toDataURL()).join()";

#[test]
fn a_move_draws_only_its_own_cells_and_leaves_the_picture_that_a_fresh_drawing_gives() {
    let browser = browser();
    // The page's clock moves only with its frames, so that no stall skips the fall of the rows.
    browser.before_load(
        "{ let now = 0; const frame = requestAnimationFrame;
           performance.now = () => now;
           window.requestAnimationFrame = (ring) => frame(() => ring(now += 17));
           const later = setTimeout;
           window.setTimeout = (ring, wait = 0) => later(() => { if (wait < 50) now += wait; ring(); }, wait); }",
    );
    practise(&browser, "das=300", "IIOTSZ");
    let left = "'ArrowLeft', 'ArrowLeft', 'ArrowLeft'";
    let right = left.replace("Left", "Right");
    for keys in [format!("{left},"), format!("{right},"), String::new(), "'KeyC', 'KeyX',".into()] {
        let began = browser.eval(&format!("tap({keys} 'Space'), performance.now()"));
        browser.until(&format!("performance.now() >= {began} + 160"));
    }
    assert_eq!(browser.text("[data-lines]"), "1");

    let tiles = "(() => {
        const pen = CanvasRenderingContext2D.prototype, draw = pen.drawImage;
        let tiles = 0;
        pen.drawImage = function (...given) { tiles++; draw.apply(this, given); };
        tap('ArrowLeft');
        return tiles;
    })()";
    let tiles = browser.eval(tiles).as_u64().unwrap();
    assert!((1..=8).contains(&tiles), "{tiles} tiles for a piece and its ghost");

    // A pause wipes every canvas.
    let same = format!("[{PICTURES}, (tap('Escape'), {PICTURES}), (tap('Escape'), {PICTURES})]");
    let is_same = format!("{same}.map((picture, _, [first]) => picture === first)");
    assert_eq!(browser.eval(&is_same), json!([true, false, true]));
}

#[test]
fn a_key_that_only_steers_changes_no_figure() {
    let browser = browser();
    start(&browser, "mode=classic&das=300");
    let changed = "(() => {
        tap('Space');
        const figures = () => $$('.tally dd:not([data-timer], [data-pace])').map((dd) => dd.textContent).join();
        const before = figures();
        tap('ArrowLeft', 'KeyX');
        const steered = figures();
        tap('Space');
        return [steered !== before, figures() !== before];
    })()";
    assert_eq!(browser.eval(changed), json!([false, true]));
}
