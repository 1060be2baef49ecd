use oraksil_rules::Rng;

use crate::prelude::*;

/// One burst over the whole page. It ends by itself, and reduced motion leaves it out.
pub fn confetti() -> View {
    let mut rng = Rng::new("", "confetti");
    let scraps = (0..60).map(|_| {
        let [across, drift, delay] = [(); 3].map(|()| rng.below(100).to_string());
        html::i().var("--across", &across).var("--drift", &drift).var("--delay", &delay).into()
    });
    ui::div("confetti", scraps.collect::<Vec<View>>()).attr("aria-hidden", "true").into()
}
